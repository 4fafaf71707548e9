package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.Memory;
import java.util.Arrays;

/**
 * One level of a {@link FrontierSearch}: a hash set of positions. With each it keeps the vertices that were empty a move
 * before. The next level makes no move back to those, and so needs no memory of earlier levels (Korf's frontier search).
 */
final class Frontier {
    private static final int BYTES_PER_SLOT = Long.BYTES + Character.BYTES;

    private final Memory memory;

    /** No position is 0, which marks a free slot. */
    private long[] positions = new long[0];

    private char[] cameFrom = new char[0];
    private int slots;
    private int size;

    /** Keeps the loads of {@link #prefetch} from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    Frontier(Memory memory) {
        this.memory = memory;
    }

    /** Empties this, and makes room for so many positions. */
    void reset(long room) {
        long wanted = 2 * room + 1;
        if (wanted > positions.length) {
            memory.refund((long) BYTES_PER_SLOT * positions.length);
            positions = new long[0];
            cameFrom = new char[0];
            long length = wanted + wanted / 4;
            positions = memory.allocate(length);
            cameFrom = memory.allocateChars(length);
        } else {
            Arrays.fill(positions, 0, (int) wanted, 0);
            Arrays.fill(cameFrom, 0, (int) wanted, (char) 0);
        }
        slots = (int) wanted;
        size = 0;
    }

    int size() {
        return size;
    }

    int slots() {
        return slots;
    }

    /** 0 if the slot is free. */
    long position(int slot) {
        return positions[slot];
    }

    int cameFrom(int slot) {
        return cameFrom[slot];
    }

    /** Loads the slots of some positions in a loop without branches, so that their cache misses overlap. */
    void prefetch(long[] batch, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += positions[home(batch[i])];
        }
        fetched = sum;
    }

    /** {@code from} is a set of vertices. */
    void add(long position, int from) {
        int slot = slotOf(position);
        size += positions[slot] == 0 ? 1 : 0;
        positions[slot] = position;
        cameFrom[slot] |= (char) from;
    }

    boolean contains(long position) {
        return positions[slotOf(position)] != 0;
    }

    private int slotOf(long position) {
        int slot = home(position);
        while (positions[slot] != 0 && positions[slot] != position) {
            slot = slot + 1 == slots ? 0 : slot + 1;
        }
        return slot;
    }

    private int home(long position) {
        return (int) (((Position.hash(position) >>> Integer.SIZE) * slots) >>> Integer.SIZE);
    }
}
