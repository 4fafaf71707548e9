package bitwalk.search;

import java.util.function.IntFunction;

/**
 * The memory that one thread's searches may take. Large arrays come from here, so that a case too large for its task is refused instead of taking
 * the JVM down, with the other tasks in it.
 *
 * <p>Whoever makes a charge gives it back, unless the memory was {@linkplain #lend lent} to it.
 */
public final class Memory {
    /** The old generation is two thirds of the heap, and Spark keeps a little of that. */
    private static final double HEAP_SHARE = 0.6;

    private final long taskBytes;
    private final long limit;
    private long used;

    public Memory(long bytes) {
        this(bytes, bytes);
    }

    private Memory(long taskBytes, long limit) {
        this.taskBytes = taskBytes;
        this.limit = limit;
    }

    /** The bytes that each of {@code tasks} searches running side by side in this JVM may take. */
    public static long shareOfHeap(int tasks) {
        return (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE / tasks);
    }

    /** What is left of this one, which is not charged for it. The borrower must drop its buffers before this one is used again. */
    public Memory lend() {
        return new Memory(taskBytes, limit - used);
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
            throw new OutOfBudgetException(taskBytes);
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
            throw new OutOfBudgetException(taskBytes);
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
}
