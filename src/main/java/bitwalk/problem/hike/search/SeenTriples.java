package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Levels;
import bitwalk.search.SparseArray;

/**
 * A set of states on any number of vertices. For each piece and each place of the other two it keeps a mask, of several
 * words, of where that piece has been seen. Where the pieces are alike, states are sorted and share one set of masks.
 */
final class SeenTriples {
    private final SparseArray masks;
    private int n;
    private int words;
    private boolean alike;

    SeenTriples(SparseArray masks) {
        this.masks = masks;
    }

    /** How many words all masks have together. On 2,048 vertices that is still an int. */
    static int wordsFor(int n, boolean piecesAlike) {
        return (piecesAlike ? 1 : 3) * n * n * Neighbours.words(n);
    }

    /** Makes room for a graph. The set must be empty. */
    void begin(int vertices, boolean piecesAlike) {
        n = vertices;
        words = Neighbours.words(n);
        alike = piecesAlike;
        masks.begin(wordsFor(n, alike));
    }

    /** Adds a triple, and returns it as a state. */
    long add(long triple) {
        long state = alike ? Triple.sorted(triple) : triple;
        for (int piece = 0; piece < 3; piece++) {
            int vertex = Triple.vertex(state, piece);
            masks.setBits(maskOf(state, piece) + vertex / Long.SIZE, 1L << vertex);
        }
        return state;
    }

    /** The index of the first word of a piece's mask. */
    int maskOf(long state, int piece) {
        int view = alike ? 0 : piece;
        return ((view * n + Triple.firstOther(state, piece)) * n + Triple.secondOther(state, piece)) * words;
    }

    /** Those of the vertices that one word of a mask has. */
    long among(long vertices, int index) {
        return masks.and(index, vertices);
    }

    /** Those of the vertices that one word of a mask lacks. */
    long missing(long vertices, int index) {
        return vertices ^ among(vertices, index);
    }

    /** Empties the set, to which these states were added. If they are few, it clears only their words. */
    void clear(Levels added) {
        if (!added.isWhole() || added.size() > masks.length() / 32) {
            masks.clear();
            return;
        }
        for (int i = 0; i < added.size(); i++) {
            for (int piece = 0; piece < 3; piece++) {
                masks.clear(maskOf(added.get(i), piece) + Triple.vertex(added.get(i), piece) / Long.SIZE);
            }
        }
    }
}
