package bitwalk.search;

/** A search needs more memory or time than it may take. How much more is unknown, since it stopped there. */
public sealed class TooLargeException extends RuntimeException permits OutOfBudgetException {
    private static final long serialVersionUID = 1L;

    TooLargeException(String cause, int proved, String remedy) {
        super(cause + (proved > 1 ? "; a solution has at least " + proved + " moves; " : "; ") + remedy);
    }

    static TooLargeException pastTime(String seconds, int proved) {
        return new TooLargeException(
                "the search needs more than " + seconds + " s", proved, "give it a larger --case-limit");
    }

    /** For a case that is refused by its size alone. */
    public static TooLargeException pastSize(String cause, String limit) {
        return new TooLargeException(cause, 0, limit);
    }
}
