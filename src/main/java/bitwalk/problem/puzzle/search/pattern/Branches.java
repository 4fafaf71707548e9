package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;

/**
 * A batch of the positions at one depth of a {@link DeepeningSearch}, in the order of their paths. Each step of the search is a
 * short loop over a batch, whose iterations the processor can overlap. A branch that is cut stays in its place, and only leaves
 * the list of those that are {@link #alive}.
 */
final class Branches {
    /** It takes the moves of further positions until it has so many. */
    private static final int FULL = 128;

    static final int CAPACITY = FULL + PuzzleCase.MAX_VERTICES;

    /** For each branch, the one that it comes from, at the depth before. */
    final int[] parents = new int[CAPACITY];

    final int[] empties = new int[CAPACITY];
    final long[] positions = new long[CAPACITY];

    /** For each {@link Bound}, its two words for each branch. */
    final long[][] words;

    final int[] alive = new int[CAPACITY];
    int count;

    /** For each place in {@link #alive}, what {@link #keepNegative} goes by. */
    final int[] margins = new int[CAPACITY];

    /** For each branch, the vertices from which a piece may slide next. */
    private final int[] ways = new int[CAPACITY];

    /** How many of the living branches have had their moves taken. */
    private int expanded;

    Branches(int bounds) {
        words = new long[bounds][2 * CAPACITY];
    }

    static long bytes(int bounds) {
        return CAPACITY * (5L * Integer.BYTES + (1 + 2L * bounds) * Long.BYTES);
    }

    /** Makes a start the only branch. */
    void plant(Graph graph, long start) {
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

    /** 1 if the living branch in this place has several ways on, and otherwise 0. */
    int forks(int place) {
        return (1 - Integer.bitCount(ways[alive[place]])) >>> 31;
    }

    /** Takes the moves of the next few branches above. To spare a mispredicted jump, it writes three for each even if there are fewer. */
    void sprout(Branches above) {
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
     * Cuts the branches whose margin is not negative. It is a loop of its own so that the loops which find the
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

    /** Makes the moves of the living branches. No next move will undo one. */
    void slide(Graph graph, Branches above) {
        for (int i = 0; i < count; i++) {
            int branch = alive[i];
            int before = above.empties[parents[branch]];
            positions[branch] = Position.slide(above.positions[parents[branch]], empties[branch], before);
            ways[branch] = graph.neighbours(empties[branch]) & ~(1 << before);
        }
    }

    private void set(int branch, int parent, int vertices) {
        parents[branch] = parent;
        empties[branch] = Graph.lowest(vertices);
        alive[branch] = branch;
    }
}
