package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.PuzzleCase;

/**
 * Some of the nodes at one depth of a {@link BatchedSearch}, in the order of their paths. A node that is cut stays in its place, and only
 * leaves the list of those that are {@link #alive}.
 */
abstract class Batch {
    /** It takes the moves of further nodes until it has so many. */
    static final int FULL = 128;

    static final int CAPACITY = FULL + PuzzleCase.MAX_VERTICES;

    /** For each node, the one that it comes from, at the depth before. */
    final int[] parents = new int[CAPACITY];

    final int[] empties = new int[CAPACITY];
    final int[] alive = new int[CAPACITY];
    int count;

    /** For each place in {@link #alive}, what {@link #keepNegative} goes by. */
    final int[] margins = new int[CAPACITY];

    /** For each node, what says which moves it may make. */
    final int[] ways = new int[CAPACITY];

    /** How many of the living nodes have had their moves taken. */
    int expanded;

    /** Makes the first node the only one, with all its moves to come. */
    final void keepRoot() {
        alive[0] = 0;
        count = 1;
        expanded = 0;
    }

    final boolean hasUnexpanded() {
        return expanded < count;
    }

    /** Cuts the nodes whose margin is not negative. It is a loop of its own so that the loops which find the margins needn't wait for them. */
    final void keepNegative() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            alive[kept] = alive[i];
            kept += margins[i] >>> 31;
        }
        count = kept;
    }

    final void set(int node, int parent, int empty) {
        parents[node] = parent;
        empties[node] = empty;
        alive[node] = node;
    }
}
