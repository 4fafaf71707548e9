package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;

/**
 * A batch of the positions at one depth of an {@link IdaStarSearch}, in the order of their paths. Each step of the search is a
 * short loop over a batch, whose iterations the processor can overlap. A node that is cut stays in its place, and only leaves
 * the list of those that are {@link #alive}.
 */
final class NodeBatch {
    /** It takes the moves of further positions until it has so many. */
    private static final int FULL = 128;

    static final int CAPACITY = FULL + PuzzleCase.MAX_VERTICES;

    /** For each node, the one that it comes from, at the depth before. */
    final int[] parents = new int[CAPACITY];

    final int[] empties = new int[CAPACITY];
    final long[] positions = new long[CAPACITY];

    /** For each {@link PatternHeuristic}, its two words for each node. */
    final long[][] words;

    final int[] alive = new int[CAPACITY];
    int count;

    /** For each place in {@link #alive}, what {@link #keepNegative} goes by. */
    final int[] margins = new int[CAPACITY];

    /** For each node, the vertices from which a piece may slide next. */
    private final int[] ways = new int[CAPACITY];

    /** How many of the living nodes have had their moves taken. */
    private int expanded;

    NodeBatch(int heuristics) {
        words = new long[heuristics][2 * CAPACITY];
    }

    static long bytes(int heuristics) {
        return CAPACITY * (5L * Integer.BYTES + (1 + 2L * heuristics) * Long.BYTES);
    }

    /** Makes a start the only node. */
    void setRoot(Graph graph, long start) {
        positions[0] = start;
        empties[0] = Position.emptyOf(start);
        ways[0] = graph.neighbours(empties[0]);
        alive[0] = 0;
        count = 1;
        expanded = 0;
    }

    boolean hasUnexpanded() {
        return expanded < count;
    }

    /** 1 if the living node in this place has several moves, and otherwise 0. */
    int forks(int place) {
        return (1 - Integer.bitCount(ways[alive[place]])) >>> 31;
    }

    /** Takes the moves of the next few nodes above. To spare a mispredicted jump, it writes three for each even if there are fewer. */
    void expand(NodeBatch above) {
        int made = 0;
        while (made < FULL && above.hasUnexpanded()) {
            int parent = above.alive[above.expanded++];
            int first = above.ways[parent];
            int second = first & (first - 1);
            int third = second & (second - 1);
            set(made, parent, first);
            set(made + 1, parent, second);
            set(made + 2, parent, third);
            int at = made + 3;
            for (int rest = third & (third - 1); rest != 0; rest &= rest - 1) {
                set(at++, parent, rest);
            }
            made += Integer.bitCount(first);
        }
        count = made;
        expanded = 0;
    }

    /**
     * Cuts the nodes whose margin is not negative. It is a loop of its own so that the loops which find the
     * margins needn't wait for them.
     */
    void keepNegative() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            alive[kept] = alive[i];
            kept += margins[i] >>> 31;
        }
        count = kept;
    }

    /** Makes the moves of the living nodes. No next move will undo one. */
    void slide(Graph graph, NodeBatch above) {
        for (int i = 0; i < count; i++) {
            int node = alive[i];
            int before = above.empties[parents[node]];
            positions[node] = Position.slide(above.positions[parents[node]], empties[node], before);
            ways[node] = graph.neighbours(empties[node]) & ~(1 << before);
        }
    }

    private void set(int node, int parent, int vertices) {
        parents[node] = parent;
        empties[node] = Graph.lowest(vertices);
        alive[node] = node;
    }
}
