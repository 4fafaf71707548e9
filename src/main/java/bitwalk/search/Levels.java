package bitwalk.search;

import java.util.Arrays;

/**
 * The states that one side of a search has reached, in one array, level after level. The newest level is the
 * frontier.
 *
 * <p>Old levels serve to retrace a path and to clear only what was touched. When no path is wanted and they grow
 * large, they are dropped.
 */
public final class Levels {
    private static final int INITIAL_CAPACITY = 1 << 12;
    private static final int DROP_ABOVE = 1 << 20;

    private final Memory memory;
    private long[] states;
    private int[] starts = new int[256];
    private int size;
    private int depth;
    private boolean keepAll;
    private boolean whole = true;

    /** Whether one move of this side leads from a state to another. */
    public interface MoveRule {
        boolean leads(long from, long to);
    }

    public Levels(Memory memory) {
        this.memory = memory;
        this.states = memory.allocate(INITIAL_CAPACITY);
    }

    /** Empties this, leaving level 0 open. With {@code keepAll} no level is ever dropped. */
    public void reset(boolean keepAll) {
        if (states.length > DROP_ABOVE) {
            memory.release(states);
            states = memory.allocate(INITIAL_CAPACITY);
        }
        this.keepAll = keepAll;
        size = 0;
        depth = 0;
        starts[0] = 0;
        whole = true;
    }

    /** Opens the next level. Indexes taken before this call no longer hold. */
    public void advance() {
        int frontierStart = starts[depth];
        if (!keepAll && frontierStart > 0 && size > DROP_ABOVE) {
            size -= frontierStart;
            System.arraycopy(states, frontierStart, states, 0, size);
            starts[depth] = 0;
            whole = false;
        }
        if (++depth == starts.length) {
            starts = Arrays.copyOf(starts, 2 * depth);
        }
        starts[depth] = size;
    }

    /** Makes room for {@code more} states. */
    public void reserve(int more) {
        if (size + more > states.length) {
            long[] larger = memory.allocate(Math.max(size + more, size + size / 2));
            System.arraycopy(states, 0, larger, 0, size);
            memory.release(states);
            states = larger;
        }
    }

    public void add(long state) {
        reserve(1);
        states[size++] = state;
    }

    /** Writes into reserved room. A hot loop keeps its own count and ends with {@link #resize}. */
    public void set(int index, long state) {
        states[index] = state;
    }

    public void resize(int newSize) {
        size = newSize;
    }

    public long get(int index) {
        return states[index];
    }

    /** The number of the frontier's level. */
    public int depth() {
        return depth;
    }

    /** The index of a level's first state. Holds for the last two levels, and for all if none was dropped. */
    public int start(int level) {
        return starts[level];
    }

    /** The index after a level's last state. */
    public int end(int level) {
        return level == depth ? size : starts[level + 1];
    }

    public int size() {
        return size;
    }

    public int frontierSize() {
        return size - starts[depth];
    }

    /** Whether every state added since the reset is still here. */
    public boolean isWhole() {
        return whole;
    }

    /** The states of a shortest way from level 0 to one that is so many moves away, both ends included. No state stores its parent, so this scans the levels. */
    public long[] trailTo(long state, int moves, MoveRule rule) {
        long[] trail = new long[moves + 1];
        trail[moves] = state;
        for (int level = moves - 1; level >= 0; level--) {
            int index = start(level);
            while (!rule.leads(states[index], trail[level + 1])) {
                if (++index == end(level)) {
                    throw new IllegalStateException("level " + level + " has no such state");
                }
            }
            trail[level] = states[index];
        }
        return trail;
    }
}
