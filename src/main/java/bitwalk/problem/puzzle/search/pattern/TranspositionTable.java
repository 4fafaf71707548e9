package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.Memory;

/**
 * Positions that an {@link IdaStar} has met, each with the most moves that it had left there. A slot holds one position,
 * and a new one takes its place, so it forgets some.
 *
 * <p>Entries stay when the length grows. One with at least as many moves left as a node has was reached by a way that is no
 * longer, so that node is cut.
 *
 * <p>A position's hash is a bijection. Its high bits choose the slot, which holds the other bits. So one position is never
 * taken for another.
 *
 * <pre>
 * hash  | slot's index: bits | rest: 64 - bits  |
 * slot  | rest: 64 - bits    | moves left: bits |
 * </pre>
 */
final class TranspositionTable {
    private static final int LEAST_BITS = 12;
    private static final int MOST_BITS = 25;

    private final Memory memory;
    private final int[] asked = new int[Batch.CAPACITY];
    private final long[] hashes = new long[Batch.CAPACITY];

    /** Loading the slots in a short loop first lets their cache misses overlap. */
    private final long[] held = new long[Batch.CAPACITY];

    private long[] slots;
    private int bits = LEAST_BITS;
    private long noted;

    TranspositionTable(Memory memory) {
        this.memory = memory;
        this.slots = memory.allocate(1 << bits);
    }

    /** Lowers each entry by one, so that a search that starts its length again doesn't cut the positions that it left unfinished. */
    void lowerEntries() {
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] -= Long.signum(slots[slot] & (slots.length - 1));
        }
    }

    /** Doubles if it is half full, up to 256 MB and a quarter of the memory. */
    void makeRoom() {
        long bytes = 2L * Long.BYTES * slots.length;
        if (noted < slots.length / 2 || bits == MOST_BITS || bytes > memory.limit() / 4 || !memory.fits(bytes)) {
            return;
        }
        long[] larger = memory.allocate(2L * slots.length);
        for (int slot = 0; slot < slots.length; slot++) {
            long left = slots[slot] & (slots.length - 1);
            larger[2 * slot + (int) (slots[slot] >>> 63)] = ((slots[slot] - left) << 1) | left;
        }
        memory.release(slots);
        slots = larger;
        bits++;
    }

    /**
     * Cuts the nodes whose positions have been met with at least as many moves left, and notes the others. It passes over
     * those that have only one move, since a node with several soon follows.
     */
    void cut(Batch batch, WalkAutomaton automaton, int left) {
        if (left == 0 || left >= slots.length) {
            return;
        }
        int count = 0;
        for (int i = 0; i < batch.count; i++) {
            batch.margins[i] = -1;
            asked[count] = i;
            count += (1 - automaton.rows[batch.walks[batch.alive[i]] * automaton.stride]) >>> 31;
        }
        for (int i = 0; i < count; i++) {
            hashes[i] = Position.hash(batch.positions[batch.alive[asked[i]]]);
            held[i] = slots[(int) (hashes[i] >>> -bits)];
        }
        for (int i = 0; i < count; i++) {
            int slot = (int) (hashes[i] >>> -bits);
            long mark = (hashes[i] << bits) | left;
            long isOther = -((slots[slot] ^ mark) >>> bits) >> 63;
            long isNew = isOther | ((slots[slot] - mark) >> 63);
            slots[slot] ^= (slots[slot] ^ mark) & isNew;
            batch.margins[asked[i]] = (int) isNew;
            noted -= isOther;
        }
        batch.keepNegative();
    }
}
