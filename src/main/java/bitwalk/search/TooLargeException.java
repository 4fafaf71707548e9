package bitwalk.search;

/** A search needs more memory or time than it may take. How much more is unknown, since it stopped there. */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean lacksMemory;

    private TooLargeException(String cause, int proved, String remedy, boolean lacksMemory) {
        super(cause + (proved > 1 ? "; a solution has at least " + proved + " moves; " : "; ") + remedy);
        this.lacksMemory = lacksMemory;
    }

    static TooLargeException pastMemory(long bytes, int proved) {
        return new TooLargeException(
                "the search needs more memory than the " + (bytes >> 20) + " MB that its task has",
                proved,
                "give it a larger heap, or fewer cores for the same heap",
                true);
    }

    static TooLargeException pastTime(String seconds, int proved) {
        return new TooLargeException(
                "the search needs more than " + seconds + " s", proved, "give it a larger --case-limit", false);
    }

    /** For a case that is refused by its size alone. */
    public static TooLargeException pastSize(String cause, String limit) {
        return new TooLargeException(cause, 0, limit, false);
    }

    /** If so, a search that takes less memory may still solve the case. */
    public boolean lacksMemory() {
        return lacksMemory;
    }
}
