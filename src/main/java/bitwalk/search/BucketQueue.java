package bitwalk.search;

import java.util.Arrays;

/**
 * A priority queue as in Dial's algorithm. A key that is added must be at least the current key, and at most 7 above
 * it. Each key has a stack of states, and every operation takes constant time.
 */
public final class BucketQueue {
    private static final int BUCKETS = 8;
    private static final int NONE = 0;

    private final Memory memory;
    private final int[] tops = new int[BUCKETS];

    /** Two longs for each state added: the state, and the index of the one below it. */
    private long[] entries = new long[0];

    private int end;
    private int size;
    private int key;

    public BucketQueue(Memory memory) {
        this.memory = memory;
    }

    /** Starts again with one state, and room to add {@code capacity} in all. */
    public void reset(long first, int firstKey, int capacity) {
        entries = memory.atLeast(entries, 2 * (capacity + 1));
        Arrays.fill(tops, NONE);
        end = 2;
        size = 0;
        key = firstKey;
        add(first, 0);
    }

    public int size() {
        return size;
    }

    /** The current key. No state has a lower one. */
    public int key() {
        return key;
    }

    /** Adds a state whose key is {@code rise} above the current one. */
    public void add(long state, int rise) {
        int bucket = (key + rise) & (BUCKETS - 1);
        entries[end] = state;
        entries[end + 1] = tops[bucket];
        tops[bucket] = end;
        end += 2;
        size++;
    }

    /** Whether a state has the current key. */
    public boolean hasCurrent() {
        return tops[key & (BUCKETS - 1)] != NONE;
    }

    /** Takes the newest state with the current key. There must be one. */
    public long take() {
        int top = tops[key & (BUCKETS - 1)];
        tops[key & (BUCKETS - 1)] = (int) entries[top + 1];
        size--;
        return entries[top];
    }

    /** Makes the least key the current one, if there is any. */
    public void advance() {
        while (size > 0 && !hasCurrent()) {
            key++;
        }
    }
}
