package bitwalk.search;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * What one thread's searches may spend: memory, and the time of a case.
 *
 * <p>Large arrays are taken from here, so that a case too large for its task is refused instead of taking the JVM down,
 * with the other tasks in it. A search reports its work with {@link #spend}, and the clock is read only once in many
 * steps, so a short search never reads it.
 */
public final class Budget {
    public static final long NO_TIME_LIMIT = Long.MAX_VALUE;

    /** The old generation is two thirds of the heap, and Spark keeps a little of that. */
    private static final double HEAP_SHARE = 0.6;

    /** About a millisecond of work. */
    private static final long STEPS_PER_CHECK = 1 << 16;

    /** What a budget shares with those that it {@linkplain #lend lends}. */
    private static final class Shared {
        final long taskBytes;
        final CaseLimit caseLimit;
        final BooleanSupplier cancelled;
        long tableNanos;
        boolean buildsLargeTables = true;

        // The rest is about the case in hand.
        long limitNanos = NO_TIME_LIMIT;
        long divideAfterNanos = NO_TIME_LIMIT;
        int mostMoves = Integer.MAX_VALUE;
        long stepsLeft = STEPS_PER_CHECK;
        boolean started;
        int patience;
        long start;
        int proved;

        Shared(long taskBytes, CaseLimit caseLimit, BooleanSupplier cancelled) {
            this.taskBytes = taskBytes;
            this.caseLimit = caseLimit;
            this.cancelled = cancelled;
        }
    }

    private final long limit;
    private final Shared shared;
    private long used;

    /** Outside any task, with the default limit on time. */
    public Budget(long limitBytes) {
        this(limitBytes, CaseLimit.DEFAULT);
    }

    /** Outside any task. */
    public Budget(long limitBytes, CaseLimit caseLimit) {
        this(limitBytes, caseLimit, () -> false);
    }

    public Budget(long limitBytes, CaseLimit caseLimit, BooleanSupplier cancelled) {
        this(limitBytes, new Shared(limitBytes, caseLimit, cancelled));
    }

    private Budget(long limit, Shared shared) {
        this.limit = limit;
        this.shared = shared;
    }

    /** The bytes that each of {@code tasks} searches running side by side in this JVM may take. */
    public static long shareOfHeap(int tasks) {
        return (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE / tasks);
    }

    /** A budget of the memory that is left in this one, which is not charged for it. The borrower must drop its buffers before this one is used again. */
    public Budget lend() {
        return new Budget(limit - used, shared);
    }

    public long limit() {
        return limit;
    }

    public boolean fits(long bytes) {
        return used + bytes <= limit;
    }

    /** Throws unless {@code bytes} more would fit. */
    public void require(long bytes) {
        if (!fits(bytes)) {
            throw new OutOfBudgetException(shared.taskBytes, shared.proved);
        }
    }

    /** Charges memory that the caller allocates itself, until its {@link #refund}. Throws unless it fits. */
    public void charge(long bytes) {
        require(bytes);
        used += bytes;
    }

    public void refund(long bytes) {
        used -= bytes;
    }

    /** A new array of zeros, charged until it is released. */
    public long[] allocate(long length) {
        return allocate(length, Long.BYTES, long[]::new);
    }

    /** A new array of zeros, charged until its {@link #refund}. */
    public char[] allocateChars(long length) {
        return allocate(length, Character.BYTES, char[]::new);
    }

    private <T> T allocate(long length, int bytesEach, IntFunction<T> maker) {
        require(length * bytesEach);
        try {
            T array = maker.apply((int) Math.min(length, Integer.MAX_VALUE));
            used += length * bytesEach;
            return array;
        } catch (OutOfMemoryError e) {
            // Only this allocation failed, so the JVM is sound. No JVM makes an array of Integer.MAX_VALUE elements.
            throw new OutOfBudgetException(shared.taskBytes, shared.proved);
        }
    }

    /** The same array if it is long enough, or else a new one of zeros in its place. */
    public long[] atLeast(long[] array, int length) {
        if (array.length >= length) {
            return array;
        }
        release(array);
        return allocate(length);
    }

    public void release(long[] array) {
        refund((long) array.length * Long.BYTES);
    }

    /** Forgets every charge; for a solver that has dropped all its buffers. */
    public void releaseAll() {
        used = 0;
    }

    /** Turns to a new case, which has the case limit, but at most {@code mostNanos}. Its time counts from the first {@link #check}. */
    public void beginCase(boolean mayTakeLong, long mostNanos) {
        shared.limitNanos = Math.min(mostNanos, shared.caseLimit.nanosFor(mayTakeLong));
        shared.stepsLeft = STEPS_PER_CHECK;
        shared.divideAfterNanos = NO_TIME_LIMIT;
        shared.mostMoves = Integer.MAX_VALUE;
        shared.started = false;
        shared.patience = 0;
        shared.proved = 0;
    }

    /** If its search could be divided, the case in hand is given up after so long, with {@link TooLargeException.ToBeDivided}. */
    public void divideAfter(long nanos) {
        shared.divideAfterNanos = nanos;
    }

    /** The case in hand is given up soon after it is proved to need more moves. */
    public void giveUpPast(int moves) {
        shared.mostMoves = moves;
    }

    /** Notes that the case has come to a search that several threads could share, once it has taken so many times {@link #divideAfter}. */
    public void allowDividing(int patience) {
        shared.patience = patience;
    }

    /** For one of many searches that get their large tables from a single builder. */
    public void leaveLargeTablesToOthers() {
        shared.buildsLargeTables = false;
    }

    public boolean buildsLargeTables() {
        return shared.buildsLargeTables;
    }

    /** Notes that no solution of the case has fewer moves. */
    public void prove(int moves) {
        shared.proved = Math.max(shared.proved, moves);
    }

    /** The most that has been {@link #prove proved} of this case. */
    public int proved() {
        return shared.proved;
    }

    /** Counts steps of a few nanoseconds each, such as moves, and now and then makes a {@link #check}. */
    public void spend(long steps) {
        shared.stepsLeft -= steps;
        if (shared.stepsLeft < 0) {
            check();
        }
    }

    /** Throws {@link TooLargeException} past the case's time, and {@link CancellationException} in a cancelled task. */
    private void check() {
        shared.stepsLeft = STEPS_PER_CHECK;
        if (shared.cancelled.getAsBoolean()) {
            throw new CancellationException("the task was cancelled");
        }
        if (shared.proved > shared.mostMoves) {
            throw TooLargeException.pastSize("the case needs more moves", "the limit is " + shared.mostMoves);
        }
        if (!shared.started) {
            shared.started = true;
            shared.start = System.nanoTime();
        } else if (System.nanoTime() - shared.start > shared.limitNanos) {
            throw TooLargeException.pastTime(shared.limitNanos, shared.proved);
        } else if (shared.patience > 0
                && (System.nanoTime() - shared.start) / shared.patience > shared.divideAfterNanos) {
            throw new TooLargeException.ToBeDivided();
        }
    }

    /** Counts the time since a reading of {@link System#nanoTime} as spent on a table that serves many cases. */
    public void builtTableSince(long start) {
        shared.tableNanos += System.nanoTime() - start;
    }

    /** All the wall time spent on such tables so far. No case's timing includes it. */
    public long tableNanos() {
        return shared.tableNanos;
    }
}
