package bitwalk.problem;

/** Finds shortest solutions. A solver reuses its buffers from case to case, so it belongs to one thread. */
public interface Solver {
    /**
     * Throws {@link bitwalk.search.TooLargeException} past its budget's memory or time, and {@link
     * java.util.concurrent.CancellationException} once its task is cancelled. It can still be used afterwards.
     */
    SearchResult solve(Case posed, boolean withPath);

    /** Lets go of large buffers, because another solver is about to need the memory. */
    default void trim() {}
}
