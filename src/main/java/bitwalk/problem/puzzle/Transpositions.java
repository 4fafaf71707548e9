package bitwalk.problem.puzzle;

import bitwalk.search.Budget;
import java.util.Arrays;

/**
 * Positions that a {@link DeepeningSearch} has met, each with the moves that it had left there. A slot holds one position, and
 * a new one takes its place, so it forgets some.
 *
 * <p>A position's hash is a bijection. Its high bits choose the slot, which holds all the others above the moves left. So one
 * position is never taken for another.
 */
final class Transpositions {
    private static final int LEAST_BITS = 12;
    private static final int MOST_BITS = 20;

    private final Budget budget;
    private long[] slots = new long[0];
    private final long[] hashes = new long[Branches.CAPACITY];

    /** Loading the slots in a short loop first lets their cache misses overlap. */
    private final long[] held = new long[Branches.CAPACITY];

    private int bits;

    Transpositions(Budget budget) {
        this.budget = budget;
    }

    /** Forgets all, and takes a size that suits a search of so many moves, or what there is room for. */
    void reset(long moves) {
        bits = Math.max(LEAST_BITS, Math.min(MOST_BITS, Long.SIZE - Long.numberOfLeadingZeros(moves)));
        if (slots.length == 1 << bits) {
            Arrays.fill(slots, 0);
            return;
        }
        budget.release(slots);
        // It leaves as much again for the search's batches.
        while (bits > LEAST_BITS && !budget.fits((2L * Long.BYTES) << bits)) {
            bits--;
        }
        slots = budget.allocate(1L << bits);
    }

    /** Cuts the branches whose positions have been met with at least as many moves left, and notes the others. */
    void cut(Branches batch, int left) {
        if (left == 0 || left >= 1 << bits) {
            return;
        }

        for (int i = 0; i < batch.count; i++) {
            hashes[i] = Position.hash(batch.positions[batch.alive[i]]);
            held[i] = slots[(int) (hashes[i] >>> -bits)];
        }
        for (int i = 0; i < batch.count; i++) {
            int slot = (int) (hashes[i] >>> -bits);
            long mark = (hashes[i] << bits) | left;
            long other = (slots[slot] ^ mark) >>> bits;
            long isNew = (-other | (slots[slot] - mark)) >> 63;
            slots[slot] ^= (slots[slot] ^ mark) & isNew;
            batch.verdicts[i] = (int) isNew;
        }
        batch.keepNegative();
    }
}
