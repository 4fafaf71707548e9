package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.PermutationRank;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers the ways in which k pieces and the empty vertex can stand on a connected graph, when the other pieces all look
 * alike and move for free.
 *
 * <p>The k pieces take a set of vertices, and cut the rest into regions. The empty vertex roams its region for free. A
 * <em>footprint</em> is such a set with one of its regions. An <em>order</em> is the rank of the permutation that says which
 * piece stands on the set's lowest vertex, which on the next, and so on. Which moves are possible depends on the footprint
 * alone, and so does what each does to the order.
 *
 * <p>Cost: O(n) for each of the C(n, k) sets and O(k^3) for each order to build, and O(1) for each question.
 */
final class Placements {
    /** For each set of the lowest 8 vertices, how many smaller sets have as many members. */
    private static final int[] LOW_RANK = lowRanks();

    private final Graph graph;
    private final int pieces;
    private final int orders;

    /** For each set of the highest 8 vertices, the number of the first set of k with these. */
    private final int[] firstSet = new int[1 << Byte.SIZE];

    /** For each set, the number of its first footprint. */
    private final int[] firstFootprint;

    /** For each set, the number of each vertex's region among those of the set, four bits each. */
    private final long[] regionNumbers;

    /** For each footprint, its set above its region, 16 bits each. */
    private final int[] footprints;

    /** For each place that a piece leaves, each that it takes, and each order: the new order. */
    private final char[] reordered;

    Placements(Graph graph, int pieces) {
        this.graph = graph;
        this.pieces = pieces;
        this.orders = PermutationRank.factorial(pieces);
        int sets = (int) (count(graph.size(), pieces) / orders);
        this.firstFootprint = new int[sets];
        this.regionNumbers = new long[sets];
        this.footprints = listFootprints();
        this.reordered = listReorderings();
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

    int orders() {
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

    /** Stands for what happens to the orders of a set when its piece on one vertex goes to another. */
    int reordering(int set, int from, int to) {
        int left = Integer.bitCount(set & ((1 << from) - 1));
        int taken = Integer.bitCount((set ^ (1 << from)) & ((1 << to) - 1));
        return (left * pieces + taken) * orders;
    }

    /** Whether that leaves every order as it is, because no piece stands on a vertex in between. */
    static boolean keepsOrders(int set, int from, int to) {
        return (set & ~(1 << from) & (((1 << from) - 1) ^ ((1 << to) - 1))) == 0;
    }

    int reordered(int reordering, int order) {
        return reordered[reordering + order];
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

    /** A piece gets to a far place by changing places with each piece on the way. */
    private char[] listReorderings() {
        char[] table = new char[pieces * pieces * orders];
        for (int order = 0; order < orders; order++) {
            long permutation = PermutationRank.unrank(order, pieces);
            for (int left = 0; left < pieces; left++) {
                for (int step = -1; step <= 1; step += 2) {
                    long moved = permutation;
                    for (int taken = left; taken >= 0 && taken < pieces; taken += step) {
                        moved = taken == left ? moved : Position.swapped(moved, taken, taken - step);
                        table[(left * pieces + taken) * orders + order] = (char) PermutationRank.of(moved, pieces);
                    }
                }
            }
        }
        return table;
    }

    private static int[] lowRanks() {
        int[] ranks = new int[1 << Byte.SIZE];
        int[] counts = new int[Byte.SIZE + 1];
        Arrays.setAll(ranks, set -> counts[Integer.bitCount(set)]++);
        return ranks;
    }
}
