package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import java.nio.LongBuffer;

/**
 * For each of the {@link Placements} of a group of pieces, the fewest moves of those pieces that bring them home. A {@link
 * PatternSweep} fills it, after which it never changes.
 *
 * <p>A move changes that distance by 1 at most. So the table holds it only modulo 3, in two bits (Cooperman and
 * Finkelstein), and a search follows it from move to move. An <em>entry</em> is a placement's order, above the two
 * bits of its code.
 *
 * <p>Cost: O(1) for a move. The distance itself takes a walk to the goal.
 */
final class PatternTable {
    /** The codes of the distances 0, 1 and 2, and so on in turn, are 1, 2 and 3. */
    private static final int UNREACHED = 0;

    private static final int CODE_BITS = 2;

    /** For each old and new code, one more than the change in distance, in two bits. */
    private static final int RISES = rises();

    private final Placements placements;
    private final Orders orders;
    private final int homes;
    private final int wordsPerFootprint;

    /** For every 64 orders of each footprint, a word with the low bits of their codes and one with the high bits. */
    private final LongBuffer codes;

    /** The group's pieces are those that belong on {@code homes}. The {@code codes} are on the heap or mapped from a file. */
    PatternTable(Placements placements, int homes, LongBuffer codes) {
        this.placements = placements;
        this.orders = placements.orders();
        this.homes = homes;
        this.wordsPerFootprint = placements.orders().words();
        this.codes = codes;
    }

    /** How much the distance rises with a move from one entry to another. */
    static int rise(int entry, int next) {
        return ((RISES >>> (8 * (entry & 3) + 2 * (next & 3))) & 3) - 1;
    }

    /** Gives a distance to those of a word's 64 placements that have none, and returns them. */
    static long settle(long[] codes, int word, long reached, int distance) {
        long fresh = reached & ~(codes[2 * word] | codes[2 * word + 1]);
        int code = 1 + distance % 3;
        codes[2 * word] |= fresh & -(code & 1L);
        codes[2 * word + 1] |= fresh & -(long) (code >>> 1);
        return fresh;
    }

    /** How many words its codes take. */
    static int words(Placements placements) {
        return 2 * placements.footprints() * placements.orders().words();
    }

    LongBuffer codes() {
        return codes;
    }

    /** The vertices on which the group's pieces stand. Here and below, {@code vertices} has that of each piece, and first the empty one. */
    int setOf(int[] vertices) {
        int set = 0;
        for (int rest = homes; rest != 0; rest &= rest - 1) {
            set |= 1 << vertices[Graph.lowest(rest) + 1];
        }
        return set;
    }

    int entryOf(int[] vertices) {
        int set = setOf(vertices);
        long places = 0;
        for (int rest = homes; rest != 0; rest &= rest - 1) {
            int vertex = vertices[Graph.lowest(rest) + 1];
            places |= (long) Integer.bitCount(set & ((1 << vertex) - 1)) << (4 * Integer.bitCount(homes ^ rest));
        }
        return entryAt(set, vertices[0], orders.orderOf(places));
    }

    /** The order after one of the pieces on {@code set} has slid to the empty vertex. */
    int orderAfter(int set, int entry, int from, int empty) {
        return orders.rotated(orders.rotation(set, from, empty), entry >>> CODE_BITS);
    }

    /** Where a placement's code is. */
    int wordOf(int set, int empty, int order) {
        return 2 * (placements.footprintOf(set, empty) * wordsPerFootprint + (order >>> 6));
    }

    long fetch(int word) {
        return codes.get(word);
    }

    private int entryAt(int set, int empty, int order) {
        int word = wordOf(set, empty, order);
        return entryIn(fetch(word), fetch(word + 1), order);
    }

    /** From the two words that hold its code. */
    static int entryIn(long low, long high, int order) {
        return (order << CODE_BITS) | (int) (((low >>> order) & 1) | (((high >>> order) & 1) << 1));
    }

    /** The position must be solvable. */
    int distanceOf(int[] vertices) {
        int entry = entryOf(vertices);
        if ((entry & 3) == UNREACHED) {
            throw new IllegalStateException("a solvable position has no distance");
        }
        return walkHome(setOf(vertices), vertices[0], entry);
    }

    /** Returns the number of moves, each of which leads to a placement that is nearer home. Only home has no such move. */
    private int walkHome(int set, int empty, int entry) {
        int region = placements.regionOf(placements.footprintOf(set, empty));
        for (int pieces = set; pieces != 0; pieces &= pieces - 1) {
            int from = Graph.lowest(pieces);
            for (int rest = placements.graph().neighbours(from) & region; rest != 0; rest &= rest - 1) {
                int nextSet = set ^ (1 << from) ^ Integer.lowestOneBit(rest);
                int next = entryAt(nextSet, from, orderAfter(set, entry, from, Graph.lowest(rest)));
                if (rise(entry, next) < 0) {
                    return 1 + walkHome(nextSet, from, next);
                }
            }
        }
        return 0;
    }

    private static int rises() {
        int rises = 0;
        for (int oldCode = 1; oldCode <= 3; oldCode++) {
            for (int newCode = 1; newCode <= 3; newCode++) {
                rises |= Math.floorMod(newCode - oldCode + 1, 3) << (8 * oldCode + 2 * newCode);
            }
        }
        return rises;
    }
}
