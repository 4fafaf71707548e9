package bitwalk.search;

import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Ends a search whose case has taken too long, or whose task has been cancelled. A search reports its work with {@link
 * #spend}, and the clock is read only once in many steps. So a short search never reads it.
 */
public final class Watch {
    public static final long NO_LIMIT = Long.MAX_VALUE;

    /** About a millisecond of work. */
    private static final long STEPS_PER_CHECK = 1 << 16;

    private final BooleanSupplier cancelled;
    private final CaseLimit caseLimit;
    private long tableNanos;
    private long limitNanos = NO_LIMIT;
    private long stepsLeft = STEPS_PER_CHECK;
    private boolean started;
    private long start;
    private int proved;

    public Watch(CaseLimit caseLimit, BooleanSupplier cancelled) {
        this.caseLimit = caseLimit;
        this.cancelled = cancelled;
    }

    public CaseLimit caseLimit() {
        return caseLimit;
    }

    /** Counts the time since a reading of {@link System#nanoTime} as spent on a table that serves many cases. */
    public void builtTableSince(long start) {
        tableNanos += System.nanoTime() - start;
    }

    /** All the wall time spent on such tables so far. No case's timing includes it. */
    public long tableNanos() {
        return tableNanos;
    }

    /** Turns to a new case. Its time counts from the first {@link #check}. */
    public void begin(long limitNanos) {
        this.limitNanos = limitNanos;
        stepsLeft = STEPS_PER_CHECK;
        started = false;
        proved = 0;
    }

    /** Notes that no solution of the case has fewer moves. */
    public void prove(int moves) {
        proved = Math.max(proved, moves);
    }

    /** The most that has been {@link #prove proved} of this case. */
    public int proved() {
        return proved;
    }

    /** Counts steps of a few nanoseconds each, such as moves, and now and then makes a {@link #check}. */
    public void spend(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            check();
        }
    }

    /** Throws {@link TooLargeException} past the limit, and {@link CancellationException} in a cancelled task. */
    public void check() {
        stepsLeft = STEPS_PER_CHECK;
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("the task was cancelled");
        }
        if (!started) {
            started = true;
            start = System.nanoTime();
        } else if (System.nanoTime() - start > limitNanos) {
            throw TooLargeException.pastTime(
                    BigDecimal.valueOf(limitNanos, 9).stripTrailingZeros().toPlainString(), proved);
        }
    }
}
