package bitwalk.problem.hike;

import bitwalk.search.Budget;
import java.util.Arrays;

/**
 * A set of states on any number of vertices. For each piece and each place of the other two it keeps a mask, of several
 * words, of where that piece has been seen. Where the pieces are alike, states are sorted and share one set of masks.
 */
final class SeenTriples {
    private final Budget budget;
    private long[] masks = new long[0];
    private int wordsInUse;
    private int n;
    private int words;
    private boolean alike;

    SeenTriples(Budget budget) {
        this.budget = budget;
    }

    /** Makes room for a graph. The set must be empty. */
    void begin(int vertices, boolean piecesAlike) {
        n = vertices;
        words = Neighbours.words(n);
        alike = piecesAlike;
        wordsInUse = (alike ? 1 : 3) * n * n * words;
        masks = budget.atLeast(masks, wordsInUse);
    }

    /** Adds a triple, and returns it as a state. */
    long add(long triple) {
        long state = alike ? Triple.sorted(triple) : triple;
        for (int piece = 0; piece < 3; piece++) {
            int vertex = Triple.vertex(state, piece);
            masks[maskOf(state, piece) + vertex / Long.SIZE] |= 1L << vertex;
        }
        return state;
    }

    /** The index of the first word of a piece's mask. */
    int maskOf(long state, int piece) {
        int view = alike ? 0 : piece;
        return ((view * n + Triple.firstOther(state, piece)) * n + Triple.secondOther(state, piece)) * words;
    }

    long word(int index) {
        return masks[index];
    }

    /** Whether it is quicker to {@link #clearAround} each of so many states than to {@link #clear} all. */
    boolean isSparse(int states) {
        return states <= wordsInUse / 32;
    }

    /** Removes a state by clearing whole words, which may remove other states too. */
    void clearAround(long state) {
        for (int piece = 0; piece < 3; piece++) {
            masks[maskOf(state, piece) + Triple.vertex(state, piece) / Long.SIZE] = 0;
        }
    }

    void clear() {
        Arrays.fill(masks, 0, wordsInUse, 0);
    }
}
