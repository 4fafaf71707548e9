package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.PermutationRank;
import java.util.stream.LongStream;

/**
 * Numbers the ways in which k pieces and the empty vertex can stand on a connected graph, when the other pieces all look
 * alike and move for free.
 *
 * <p>The k pieces take a set of vertices, and cut the rest into regions. The empty vertex roams its region for free. A
 * <em>footprint</em> is such a set with one of its regions. A placement is a footprint and one of the {@link Orders}. Which moves are
 * possible depends on the footprint alone, and so does what each does to the order.
 *
 * <p>Cost: O(n) for each of the C(n, k) sets to build, and O(1) for each question.
 */
final class Placements {
    /** The most vertices of a graph. */
    static final int MAX_VERTICES = 25;

    private static final int LOW_BITS = 12;
    private static final int LOW_MASK = (1 << LOW_BITS) - 1;
    private static final int FIRST_SHIFT = 4 * (MAX_VERTICES - 16);

    /** For each set of the lowest vertices, how many smaller sets have as many members. */
    private static final char[] LOW_RANK = lowRanks();

    private final Graph graph;
    private final int pieces;
    private final Orders orders;
    private final int side;

    /** For each set of the other vertices, the number of the first set of k with these. */
    private final int[] firstSet;

    /**
     * Two words for each set. They have the number of each vertex's region among those of the set, and of the set's first footprint.
     *
     * <pre>
     * first   | vertex 15 | ... | vertex 0 |                               4 bits each
     * second  | first footprint: 28 bits | vertex 24 | ... | vertex 16 |
     * </pre>
     */
    private final long[] regionNumbers;

    /** For each footprint, its set above its region, 32 bits each. */
    private final long[] footprints;

    Placements(Graph graph, int pieces) {
        this.graph = graph;
        this.pieces = pieces;
        this.orders = Orders.of(pieces);
        this.side = graph.sideOf(0, graph.vertexSet());
        int sets = (int) (count(graph.size(), pieces) / PermutationRank.factorial(pieces));
        this.firstSet = new int[1 + (graph.vertexSet() >>> LOW_BITS)];
        this.regionNumbers = new long[2 * sets];
        this.footprints = listFootprints();
    }

    /** In how many ways k different pieces can stand on n vertices. */
    static long count(int n, int k) {
        return k == 0 ? 1 : n * count(n - 1, k - 1);
    }

    Graph graph() {
        return graph;
    }

    /** Every move takes a piece onto these vertices or off them. It is 0 if the graph has no such set. */
    int side() {
        return side;
    }

    /** The size of a bitset of all placements. */
    int words() {
        return footprints.length * orders.words();
    }

    int footprints() {
        return footprints.length;
    }

    Orders orders() {
        return orders;
    }

    int setOf(int footprint) {
        return (int) (footprints[footprint] >>> Integer.SIZE);
    }

    int regionOf(int footprint) {
        return (int) footprints[footprint];
    }

    int footprintOf(int set, int empty) {
        int at = 2 * (firstSet[set >>> LOW_BITS] + LOW_RANK[set & LOW_MASK]);
        return (int) (regionNumbers[at + 1] >>> FIRST_SHIFT)
                + PermutationRank.digit(regionNumbers[at + (empty >>> 4)], empty & 15);
    }

    private long[] listFootprints() {
        LongStream.Builder listed = LongStream.builder();
        long count = 0;
        int set = (1 << pieces) - 1;
        for (int at = 0; at < regionNumbers.length; at += 2, set = nextSet(set)) {
            firstSet[set >>> LOW_BITS] = at / 2 - LOW_RANK[set & LOW_MASK];
            regionNumbers[at + 1] = count << FIRST_SHIFT;
            for (int free = graph.vertexSet() & ~set, number = 0; free != 0; count++, number++) {
                int region = graph.region(Graph.lowest(free), free);
                for (int rest = region; rest != 0; rest &= rest - 1) {
                    regionNumbers[at + (Graph.lowest(rest) >>> 4)] |= (long) number << (4 * (Graph.lowest(rest) & 15));
                }
                listed.add(((long) set << Integer.SIZE) | region);
                free &= ~region;
            }
        }
        return listed.build().toArray();
    }

    /** The least larger set with as many members, by Gosper's method. */
    private static int nextSet(int set) {
        int carried = set + Integer.lowestOneBit(set);
        return carried | ((set ^ carried) >>> (2 + Graph.lowest(set)));
    }

    private static char[] lowRanks() {
        char[] ranks = new char[1 << LOW_BITS];
        char[] counts = new char[LOW_BITS + 1];
        for (int set = 0; set < ranks.length; set++) {
            ranks[set] = counts[Integer.bitCount(set)]++;
        }
        return ranks;
    }
}
