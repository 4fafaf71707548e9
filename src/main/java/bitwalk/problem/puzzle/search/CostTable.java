package bitwalk.problem.puzzle.search;

import bitwalk.search.Memory;

/**
 * For each position that an {@link AStarSearch} has reached, its cost: the fewest moves found so far from each end. It is
 * a hash table with these slots:
 *
 * <pre>
 * | position: 48 bits | 255 - moves from the goal: 8 | 255 - moves from the start: 8 |
 * </pre>
 */
final class CostTable {
    /**
     * The cost of a position that a side has not reached. A cost is stored as its difference from this, so an empty
     * slot is 0.
     */
    static final int UNREACHED = 255;

    private static final int POSITION_SHIFT = 2 * Byte.SIZE;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Memory memory;
    private long[] slots = new long[0];

    /** The slot of each cost that was lowered, so that only those need clearing. */
    private long[] touched = new long[0];

    private int count;
    private int hashShift;

    CostTable(Memory memory) {
        this.memory = memory;
    }

    /**
     * Empties this, and makes room for costs to be lowered {@code 1 << bits} times. The table then stays three
     * quarters empty, since each collision costs a mispredicted branch.
     */
    void reset(int bits) {
        for (int i = 0; i < count; i++) {
            slots[(int) touched[i]] = 0;
        }
        count = 0;
        hashShift = Long.SIZE - bits - 2;
        slots = memory.atLeast(slots, 4 << bits);
        touched = memory.atLeast(touched, 1 << bits);
    }

    /** How many times a cost has been lowered. */
    int count() {
        return count;
    }

    /** The slot that holds a position, or else the one where it belongs. */
    int slotOf(long position) {
        int slot = (int) ((position * GOLDEN_RATIO) >>> hashShift);
        while (holdsAnother(slots[slot], position)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    int moves(int slot, int side) {
        return UNREACHED - (((int) slots[slot] >>> (Byte.SIZE * side)) & UNREACHED);
    }

    /** Lowers a side's cost to {@code moves}. Returns 1, or 0 if it was as low already. */
    int lower(int slot, long position, int side, int moves) {
        int gain = Math.max(0, moves(slot, side) - moves);
        int lowered = -gain >>> 31;
        slots[slot] = (slots[slot] | (position << POSITION_SHIFT)) + (gain << (Byte.SIZE * side));
        touched[count] = slot;
        count += lowered;
        return lowered;
    }

    /**
     * Whether the slot holds some other position. It is one test, since separate tests for an empty slot and for this
     * position would often be mispredicted.
     */
    private static boolean holdsAnother(long slot, long position) {
        long difference = (slot >>> POSITION_SHIFT) ^ position;
        return (slot & (-difference >> 63)) != 0;
    }
}
