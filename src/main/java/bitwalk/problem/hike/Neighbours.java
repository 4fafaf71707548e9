package bitwalk.problem.hike;

import bitwalk.search.Budget;
import java.util.Arrays;

/** For each colour and vertex, the mask of the vertices joined to it in that colour. Reused from case to case. */
final class Neighbours {
    private static final int COLOURS = 128;

    private final Budget budget;
    private long[] masks = new long[0];
    private int n;
    private int dirtyFrom;
    private int dirtyTo;

    Neighbours(Budget budget) {
        this.budget = budget;
    }

    /** How many longs hold a mask of n vertices. */
    static int words(int n) {
        return (n + Long.SIZE - 1) / Long.SIZE;
    }

    /** Loads the vertices that have an edge to each vertex. In a symmetric matrix those are its neighbours. */
    void load(ColourMatrix matrix) {
        clear(matrix.size());
        int someBits = 0;
        int allBits = COLOURS - 1;
        for (int from = 0; from < n; from++) {
            int plane = (from / Long.SIZE) * COLOURS * n;
            long bit = 1L << from;
            for (int to = 0; to < n; to++) {
                int colour = matrix.colour(from, to);
                masks[plane + colour * n + to] |= bit;
                someBits |= colour;
                allBits &= colour;
            }
        }
        // The AND of all colours is at most the lowest, and their OR at least the highest. Only that range needs
        // clearing.
        dirtyFrom = allBits * n;
        dirtyTo = ((words(n) - 1) * COLOURS + someBits + 1) * n;
    }

    /** One word of a mask. */
    long of(int colour, int vertex, int word) {
        return masks[(word * COLOURS + colour) * n + vertex];
    }

    private void clear(int vertices) {
        Arrays.fill(masks, dirtyFrom, dirtyTo, 0);
        n = vertices;
        masks = budget.atLeast(masks, words(n) * COLOURS * n);
    }
}
