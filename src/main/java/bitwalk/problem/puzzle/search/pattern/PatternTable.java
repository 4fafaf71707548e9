package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import java.nio.LongBuffer;

/**
 * For each of the {@link Placements} of a group of pieces, the fewest moves of those pieces that bring them home. A {@link
 * PatternSweep} fills it, after which it never changes.
 *
 * <p>A move changes that distance by 1 at most. So the table holds only its code, the distance modulo 4, and a search follows it from
 * move to move. On a bipartite graph the code's low bit follows from where the pieces stand, and isn't stored (Clausecker and
 * Reinefeld, "Zero-aware pattern databases with 1-bit compression", 2019). An <em>entry</em> is a placement's order, above its code.
 *
 * <p>Cost: O(1) for a move. The distance itself takes a walk to the goal.
 */
final class PatternTable {
    private static final int CODE_BITS = 2;

    private final Placements placements;
    private final Orders orders;
    private final int homes;
    private final int side;
    private final int storedBits;
    private final int wordsPerFootprint;

    /** For every 64 orders of each footprint, a word with the high bits of their codes, and then one with the low bits if those are stored. */
    private final LongBuffer codes;

    /** The group's pieces are those that belong on {@code homes}. The {@code codes} are on the heap or mapped from a file. */
    PatternTable(Placements placements, int homes, LongBuffer codes) {
        this.placements = placements;
        this.orders = placements.orders();
        this.homes = homes;
        this.side = placements.side();
        this.storedBits = storedBits(placements);
        this.wordsPerFootprint = placements.orders().words();
        this.codes = codes;
    }

    /** How much the distance rises with a move from one entry to another. */
    static int rise(int entry, int next) {
        return ((next - entry + 1) & 3) - 1;
    }

    /** Gives a distance to some of a word's 64 placements. */
    static void settle(Placements placements, long[] codes, int word, long fresh, int distance) {
        int bits = storedBits(placements);
        for (int bit = 0; bit < bits; bit++) {
            codes[bits * word + bit] |= fresh & -((distance >>> (1 - bit)) & 1L);
        }
    }

    /** How many words its codes take. */
    static int words(Placements placements) {
        return storedBits(placements) * placements.words();
    }

    private static int storedBits(Placements placements) {
        return placements.side() == 0 ? CODE_BITS : 1;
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
        return storedBits * (placements.footprintOf(set, empty) * wordsPerFootprint + (order >>> 6));
    }

    long highBits(int word) {
        return codes.get(word);
    }

    long lowBits(int word, int set) {
        return side == 0 ? codes.get(word + 1) : -(Integer.bitCount((set ^ homes) & side) & 1L);
    }

    private int entryAt(int set, int empty, int order) {
        int word = wordOf(set, empty, order);
        return entryIn(lowBits(word, set), highBits(word), order);
    }

    /** From the two words that hold its code. */
    static int entryIn(long low, long high, int order) {
        return (order << CODE_BITS) | (int) (((low >>> order) & 1) | (((high >>> order) & 1) << 1));
    }

    /** The position must be solvable. */
    int distanceOf(int[] vertices) {
        return walkHome(setOf(vertices), vertices[0], entryOf(vertices));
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
        if (set != homes || entry != 0) {
            throw new IllegalStateException("a solvable position has no distance");
        }
        return 0;
    }
}
