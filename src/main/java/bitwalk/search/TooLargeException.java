package bitwalk.search;

import java.math.BigDecimal;

/** A search needs more memory or time than it may take. How much more is unknown, since it stopped there. */
public sealed class TooLargeException extends RuntimeException
        permits OutOfBudgetException, TooLargeException.OutOfReach {
    private static final long serialVersionUID = 1L;

    private final String what;
    private final String remedy;

    public TooLargeException(String what, String remedy) {
        super(what + "; " + remedy);
        this.what = what;
        this.remedy = remedy;
    }

    /** Its message, for a case of which the search has proved that it needs so many moves. */
    public String describe(int proved) {
        return what + (proved > 1 ? "; a solution has at least " + proved + " moves; " : "; ") + remedy;
    }

    /** A reference solver has given up, and tells what it knows. */
    public static final class OutOfReach extends TooLargeException {
        private static final long serialVersionUID = 1L;

        private final int least;
        private final boolean solvable;

        /** {@code solvable} is false if that is unknown. */
        public OutOfReach(int least, boolean solvable) {
            super("the case is out of the reference solver's reach", "it can only be cross-checked");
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

    public static TooLargeException pastTime(long nanos) {
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        return new TooLargeException("the search needs more than " + seconds + " s", "give it a larger --case-limit");
    }
}
