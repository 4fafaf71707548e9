package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.PermutationRank;
import java.util.Arrays;
import java.util.stream.IntStream;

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
    /** For each set of the lowest 8 vertices, how many smaller sets have as many members. */
    private static final int[] LOW_RANK = lowRanks();

    private final Graph graph;
    private final int pieces;
    private final Orders orders;

    /** For each set of the highest 8 vertices, the number of the first set of k with these. */
    private final int[] firstSet = new int[1 << Byte.SIZE];

    /** For each set, the number of its first footprint. */
    private final int[] firstFootprint;

    /** For each set, the number of each vertex's region among those of the set, four bits each. */
    private final long[] regionNumbers;

    /** For each footprint, its set above its region, 16 bits each. */
    private final int[] footprints;

    Placements(Graph graph, int pieces) {
        this.graph = graph;
        this.pieces = pieces;
        this.orders = Orders.of(pieces);
        int sets = (int) (count(graph.size(), pieces) / PermutationRank.factorial(pieces));
        this.firstFootprint = new int[sets];
        this.regionNumbers = new long[sets];
        this.footprints = listFootprints();
    }

    /** In how many ways k different pieces can stand on n vertices. */
    static long count(int n, int k) {
        return k == 0 ? 1 : n * count(n - 1, k - 1);
    }

    Graph graph() {
        return graph;
    }

    int footprints() {
        return footprints.length;
    }

    Orders orders() {
        return orders;
    }

    int setOf(int footprint) {
        return footprints[footprint] >>> Character.SIZE;
    }

    int regionOf(int footprint) {
        return (char) footprints[footprint];
    }

    int footprintOf(int set, int empty) {
        int number = firstSet[set >>> Byte.SIZE] + LOW_RANK[set & 0xFF];
        return firstFootprint[number] + PermutationRank.digit(regionNumbers[number], empty);
    }

    private int[] listFootprints() {
        IntStream.Builder listed = IntStream.builder();
        int count = 0;
        int set = (1 << pieces) - 1;
        for (int number = 0; number < firstFootprint.length; number++, set = nextSet(set)) {
            firstSet[set >>> Byte.SIZE] = number - LOW_RANK[set & 0xFF];
            firstFootprint[number] = count;
            for (int free = graph.vertices() & ~set; free != 0; count++) {
                int region = graph.region(Graph.lowest(free), free);
                for (int rest = region; rest != 0; rest &= rest - 1) {
                    regionNumbers[number] |= (long) (count - firstFootprint[number]) << (4 * Graph.lowest(rest));
                }
                listed.add((set << Character.SIZE) | region);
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

    private static int[] lowRanks() {
        int[] ranks = new int[1 << Byte.SIZE];
        int[] counts = new int[Byte.SIZE + 1];
        Arrays.setAll(ranks, set -> counts[Integer.bitCount(set)]++);
        return ranks;
    }
}
