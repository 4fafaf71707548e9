package bitwalk.search;

import java.util.function.IntFunction;

/**
 * What one thread's searches may spend: memory, and the time on its {@link Watch}. Large arrays are taken from here, so that a case
 * too large for its task is refused instead of taking the JVM down, with the other tasks in it.
 */
public final class Budget {
    /** The old generation is two thirds of the heap, and Spark keeps a little of that. */
    private static final double HEAP_SHARE = 0.6;

    private final long limit;

    /** What messages name: the limit of the first lender. */
    private final long taskLimit;

    private final Watch watch;
    private long used;

    /** Outside any task, with the default limit on time. */
    public Budget(long limitBytes) {
        this(limitBytes, CaseLimit.DEFAULT);
    }

    /** Outside any task. */
    public Budget(long limitBytes, CaseLimit caseLimit) {
        this(limitBytes, new Watch(caseLimit, () -> false));
    }

    public Budget(long limitBytes, Watch watch) {
        this(limitBytes, limitBytes, watch);
    }

    private Budget(long limit, long taskLimit, Watch watch) {
        this.limit = limit;
        this.taskLimit = taskLimit;
        this.watch = watch;
    }

    /** The bytes that each of {@code tasks} searches running side by side in this JVM may take. */
    public static long shareOfHeap(int tasks) {
        return (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE / tasks);
    }

    /** Throws unless {@code bytes} more would fit. */
    public void require(long bytes) {
        if (!fits(bytes)) {
            throw new OutOfBudgetException(taskLimit, watch.proved());
        }
    }

    public boolean fits(long bytes) {
        return used + bytes <= limit;
    }

    public Watch watch() {
        return watch;
    }

    public long limit() {
        return limit;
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
            // Only this one allocation failed, so the JVM is sound. No JVM makes an array of Integer.MAX_VALUE
            // elements.
            throw new OutOfBudgetException(taskLimit, watch.proved());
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

    /**
     * A separate budget of what is left in this one, which is not charged for it. The borrower must drop its buffers
     * before this budget is used again.
     */
    public Budget lend() {
        return new Budget(limit - used, taskLimit, watch);
    }

    /** A separate budget of so many bytes, with the same watch. */
    public Budget withMemory(long bytes) {
        return new Budget(bytes, watch);
    }

    /** Forgets every charge; for a solver that has dropped all its buffers. */
    public void releaseAll() {
        used = 0;
    }
}
