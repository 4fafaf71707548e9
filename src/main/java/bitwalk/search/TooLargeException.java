package bitwalk.search;

import java.math.BigDecimal;

/** A search needs more memory or time than it may take. How much more is unknown, since it stopped there. */
public sealed class TooLargeException extends RuntimeException
        permits OutOfBudgetException, TooLargeException.ToBeDivided, TooLargeException.OutOfReach {
    private static final long serialVersionUID = 1L;

    TooLargeException(String cause, int proved, String remedy) {
        super(cause + (proved > 1 ? "; a solution has at least " + proved + " moves; " : "; ") + remedy);
    }

    /** The case is too long for one thread. */
    public static final class ToBeDivided extends TooLargeException {
        private static final long serialVersionUID = 1L;

        ToBeDivided() {
            super("the search is long", 0, "it will be divided");
        }
    }

    /** A reference solver has given up, and tells what it knows. */
    public static final class OutOfReach extends TooLargeException {
        private static final long serialVersionUID = 1L;

        private final int least;
        private final boolean solvable;

        /** {@code solvable} is false if that is unknown. */
        public OutOfReach(int least, boolean solvable) {
            super("the case is out of the reference solver's reach", least, "it can only be cross-checked");
            this.least = least;
            this.solvable = solvable;
        }

        public boolean allows(int moves) {
            return moves < 0 ? !solvable : moves >= least;
        }

        /** No solution has fewer moves. */
        public int least() {
            return least;
        }
    }

    public static TooLargeException pastTime(long nanos, int proved) {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return new TooLargeException(
                "the search needs more than " + seconds + " s", proved, "give it a larger --case-limit");
    }

    /** For a case that is refused by its size alone. */
    public static TooLargeException pastSize(String cause, String limit) {
        return new TooLargeException(cause, 0, limit);
    }
}
