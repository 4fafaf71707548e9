package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Some of the nodes at one depth of an {@link IdaStar}, in the order of their paths. A node that is cut stays in its place, and only
 * leaves the list of those that are {@link #alive}.
 */
final class Batch {
    /** It takes the moves of further nodes until it has so many. */
    static final int FULL = 128;

    static final int CAPACITY = FULL + PuzzleCase.MAX_VERTICES;

    private static final int VERTEX_MASK = (1 << WalkAutomaton.VERTEX_BITS) - 1;

    /** For each node, the one that it comes from, at the depth before. */
    final int[] parents = new int[CAPACITY];

    final int[] empties = new int[CAPACITY];

    /** For each node, the piece that has moved. */
    final int[] moved = new int[CAPACITY];

    /** For each node, its state in the {@link WalkAutomaton}. */
    final int[] walks = new int[CAPACITY];

    final int[] alive = new int[CAPACITY];
    int count;

    /** For each place in {@link #alive}, what {@link #keepNegative} goes by. */
    final int[] margins = new int[CAPACITY];

    /** For each {@link Heuristic}, its row for each node. */
    final long[][] rows;

    /** For each node, the piece on each vertex: on up to 16 as a {@link Position}, and otherwise in a byte each. */
    final long[] positions;

    private final int pieceBits;
    private final int words;

    /** How many of the living nodes have had their moves taken. */
    private int expanded;

    Batch(int vertices, List<Heuristic> heuristics) {
        this.pieceBits = vertices <= PuzzleCase.MAX_VERTICES ? 4 : 8;
        this.words = (vertices * pieceBits + Long.SIZE - 1) / Long.SIZE;
        this.positions = new long[CAPACITY * words];
        this.rows = heuristics.stream()
                .map(each -> new long[CAPACITY * each.width()])
                .toArray(long[][]::new);
    }

    long bytes() {
        return 6L * Integer.BYTES * CAPACITY
                + Long.BYTES
                        * (positions.length
                                + Stream.of(rows).mapToLong(each -> each.length).sum());
    }

    /** Makes the start the first node of a new batch. */
    void setRoot(int[] pieces) {
        for (int vertex = 0; vertex < pieces.length; vertex++) {
            toggle(0, vertex, pieces[vertex]);
        }
        empties[0] = ArrayUtils.indexOf(pieces, 0);
        walks[0] = empties[0];
    }

    /** Makes the first node the only one, with all its moves to come. */
    void keepRoot() {
        alive[0] = 0;
        count = 1;
        expanded = 0;
    }

    boolean hasUnexpanded() {
        return expanded < count;
    }

    /** Takes the moves of the next few nodes above. To spare a mispredicted jump, it writes three for each even if there are fewer. */
    void expand(Batch above, WalkAutomaton automaton) {
        int[] moves = automaton.rows;
        int made = 0;
        while (made < FULL && above.hasUnexpanded()) {
            int parent = above.alive[above.expanded++];
            int row = above.walks[parent] * automaton.stride;
            set(made, parent, moves[row + 1]);
            set(made + 1, parent, moves[row + 2]);
            set(made + 2, parent, moves[row + 3]);
            for (int way = WalkAutomaton.LEAST_WAYS; way < moves[row]; way++) {
                set(made + way, parent, moves[row + 1 + way]);
            }
            made += moves[row];
        }
        for (int node = 0; node < made; node++) {
            int bit = empties[node] * pieceBits;
            moved[node] = (int) (above.positions[parents[node] * words + (bit >>> 6)] >>> bit) & ((1 << pieceBits) - 1);
        }
        count = made;
        expanded = 0;
    }

    /** Cuts the nodes that have another empty vertex. */
    void keep(int empty) {
        for (int i = 0; i < count; i++) {
            margins[i] = empties[alive[i]] == empty ? -1 : 0;
        }
        keepNegative();
    }

    /** Cuts the nodes whose margin is not negative. It is a loop of its own so that the loops which find the margins needn't wait for them. */
    void keepNegative() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            alive[kept] = alive[i];
            kept += margins[i] >>> 31;
        }
        count = kept;
    }

    /** Makes the moves of the living nodes. */
    void slide(Batch above) {
        for (int i = 0; i < count; i++) {
            int node = alive[i];
            copy(above.positions, parents[node] * words, positions, node * words, words);
            toggle(node, empties[node], moved[node]);
            toggle(node, above.empties[parents[node]], moved[node]);
        }
    }

    /** Most rows are so short that a call to copy them would take longer. */
    static void copy(long[] from, int first, long[] to, int place, int length) {
        if (length > 2) {
            System.arraycopy(from, first, to, place, length);
        } else {
            to[place] = from[first];
            to[place + length - 1] = from[first + length - 1];
        }
    }

    private void toggle(int node, int vertex, int piece) {
        positions[node * words + ((vertex * pieceBits) >>> 6)] ^= (long) piece << (vertex * pieceBits);
    }

    private void set(int node, int parent, int move) {
        parents[node] = parent;
        empties[node] = move & VERTEX_MASK;
        walks[node] = move >>> WalkAutomaton.VERTEX_BITS;
        alive[node] = node;
    }
}
