package bitwalk.search;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * When one thread's search of a case must stop, and how far it had got. A search reports its work with {@link #spend}, and the clock is read only
 * once in many steps, so a short search never reads it.
 */
public final class Deadline {
    public static final long NO_TIME_LIMIT = Long.MAX_VALUE;

    /** About a millisecond of work. */
    private static final long STEPS_PER_CHECK = 1 << 16;

    private final CaseLimit caseLimit;
    private final BooleanSupplier cancelled;
    private long tableNanos;

    // The rest is about the case in hand.
    private long limitNanos = NO_TIME_LIMIT;
    private long divideAfterNanos = NO_TIME_LIMIT;
    private int mostMoves = Integer.MAX_VALUE;
    private long stepsLeft = STEPS_PER_CHECK;
    private boolean started;
    private long start;
    private int proved;

    Deadline(CaseLimit caseLimit, BooleanSupplier cancelled) {
        this.caseLimit = caseLimit;
        this.cancelled = cancelled;
    }

    /** Turns to a new case, which has the case limit, but at most {@code mostNanos}. Its time counts from the first {@link #check}. */
    public void beginCase(boolean mayTakeLong, long mostNanos) {
        limitNanos = Math.min(mostNanos, caseLimit.nanosFor(mayTakeLong));
        divideAfterNanos = NO_TIME_LIMIT;
        mostMoves = Integer.MAX_VALUE;
        stepsLeft = STEPS_PER_CHECK;
        started = false;
        proved = 0;
    }

    /** A search that several threads could share may return unfinished after so long. */
    public void divideAfter(long nanos) {
        divideAfterNanos = nanos;
    }

    /** Whether the case has taken so many times as long as that. */
    public boolean isTimeToDivide(int patience) {
        return started && (System.nanoTime() - start) / patience > divideAfterNanos;
    }

    /** The case is given up soon after it is proved to need more moves. */
    public void giveUpPast(int moves) {
        mostMoves = moves;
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

    /** Throws {@link TooLargeException} past the case's time, and {@link CancellationException} in a cancelled task. */
    private void check() {
        stepsLeft = STEPS_PER_CHECK;
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("the task was cancelled");
        }
        if (proved > mostMoves) {
            throw new TooLargeException("the case needs more moves", "the limit is " + mostMoves);
        }
        if (!started) {
            started = true;
            start = System.nanoTime();
        } else if (System.nanoTime() - start > limitNanos) {
            throw TooLargeException.pastTime(limitNanos);
        }
    }

    /** Counts the time since a reading of {@link System#nanoTime} as spent on a table that serves many cases. */
    public void builtTableSince(long begun) {
        tableNanos += System.nanoTime() - begun;
    }

    /** All the wall time spent on such tables so far. No case's timing includes it. */
    public long tableNanos() {
        return tableNanos;
    }
}
