package bitwalk.search;

import java.util.Arrays;

/**
 * An array of longs, all zero at first, whose memory follows the elements that have been written. They are kept in a hash
 * table with linear probing, until that would be as large as the plain array, which then takes its place.
 *
 * <p>Cost: O(1) for each operation, amortised. Hashed, an element takes 21 to 43 bytes, and 64 while the table doubles.
 */
public final class SparseArray {
    /** A slot of the hash table is two longs: an index plus one, and then its element. An empty slot is two zeros. */
    private static final int SLOT = 2;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Budget budget;
    private final int firstLength;
    private long[] table = new long[0];
    private int length;
    private boolean hashed;
    private int freeSlots;

    private SparseArray(Budget budget, int firstLength) {
        this.budget = budget;
        this.firstLength = firstLength;
    }

    /** One that takes its memory as it is written. */
    public static SparseArray growing(Budget budget) {
        return new SparseArray(budget, 4 * SLOT);
    }

    /** One that is a plain array from the start, which is quicker to use. */
    public static SparseArray plain(Budget budget) {
        return new SparseArray(budget, Integer.MAX_VALUE);
    }

    /** Takes a new length. Every element must be zero. */
    public void begin(int newLength) {
        if (hashed) {
            // The slots still hold their indexes.
            clear();
        }
        length = newLength;
        hashed = firstLength < length;
        if (hashed) {
            replaceTable(firstLength);
            freeSlots = mostSlotsInUse();
        } else {
            table = budget.memory().atLeast(table, length);
        }
    }

    public int length() {
        return length;
    }

    /** The element's AND with {@code bits}. */
    public long and(int index, long bits) {
        if (!hashed) {
            return bits & table[index];
        }
        return bits == 0 ? 0 : bits & table[slotOf(index) + 1];
    }

    /** Sets these bits in an element. After an exception the array is of no more use. */
    public void setBits(int index, long bits) {
        if (hashed) {
            setHashed(index, bits);
        } else {
            table[index] |= bits;
        }
    }

    public void clear(int index) {
        table[hashed ? slotOf(index) + 1 : index] = 0;
    }

    /** Makes every element zero. {@link #begin} must come next. */
    public void clear() {
        Arrays.fill(table, 0, hashed ? table.length : length, 0);
    }

    private void setHashed(int index, long bits) {
        int slot = slotOf(index);
        table[slot + 1] |= bits;
        if (table[slot] == 0) {
            table[slot] = index + 1L;
            if (--freeSlots == 0) {
                grow();
            }
        }
    }

    /** The slot that has the index, or else the empty one where it belongs. */
    private int slotOf(int index) {
        int last = table.length - SLOT;
        int slot = (int) ((index * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(last)) & last;
        while (table[slot] != 0 && table[slot] != index + 1L) {
            slot = (slot + SLOT) & last;
        }
        return slot;
    }

    private void grow() {
        long[] old = table;
        replaceTable((int) Math.min(2L * old.length, length));
        hashed = table.length < length;
        freeSlots = mostSlotsInUse();
        for (int slot = 0; slot < old.length; slot += SLOT) {
            budget.deadline().spend(1);
            if (old[slot] != 0) {
                setBits((int) old[slot] - 1, old[slot + 1]);
            }
        }
    }

    private void replaceTable(int newLength) {
        long[] empty = budget.memory().allocate(newLength);
        budget.memory().release(table);
        table = empty;
    }

    private int mostSlotsInUse() {
        return table.length / SLOT / 4 * 3;
    }
}
