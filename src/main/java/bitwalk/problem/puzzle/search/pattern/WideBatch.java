package bitwalk.problem.puzzle.search.pattern;

import java.util.List;
import java.util.stream.Stream;

/** The nodes of a {@link WideSearch}. Their {@code ways} are states of a {@link WalkAutomaton}. */
final class WideBatch extends Batch {
    private static final int VERTEX_MASK = (1 << WalkAutomaton.VERTEX_BITS) - 1;

    /** For each node, the piece that has moved. */
    final int[] moved = new int[CAPACITY];

    /** For each {@link WideHeuristic}, its row for each node. */
    final long[][] rows;

    /** For each node, the piece on each vertex but the empty one. */
    final byte[] pieces;

    private final int vertices;

    WideBatch(int vertices, List<WideHeuristic> heuristics) {
        this.vertices = vertices;
        this.pieces = new byte[CAPACITY * vertices];
        this.rows = heuristics.stream()
                .map(each -> new long[CAPACITY * each.width()])
                .toArray(long[][]::new);
    }

    long bytes() {
        return pieces.length
                + 6L * Integer.BYTES * CAPACITY
                + Long.BYTES * Stream.of(rows).mapToLong(each -> each.length).sum();
    }

    /** Takes the moves of the next few nodes above. To spare a mispredicted jump, it writes four for each even if there are fewer. */
    void expand(WideBatch above, WalkAutomaton automaton) {
        int made = 0;
        while (made < FULL && above.hasUnexpanded()) {
            int parent = above.alive[above.expanded++];
            int row = above.ways[parent] * (1 + WalkAutomaton.WAYS);
            for (int way = 0; way < WalkAutomaton.WAYS; way++) {
                int move = automaton.rows[row + 1 + way];
                set(made + way, parent, move & VERTEX_MASK);
                ways[made + way] = move >>> WalkAutomaton.VERTEX_BITS;
            }
            made += automaton.rows[row];
        }
        for (int node = 0; node < made; node++) {
            moved[node] = above.pieces[parents[node] * vertices + empties[node]];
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

    /** Makes the moves of the living nodes. */
    void slide(WideBatch above) {
        for (int i = 0; i < count; i++) {
            int node = alive[i];
            System.arraycopy(above.pieces, parents[node] * vertices, pieces, node * vertices, vertices);
            pieces[node * vertices + above.empties[parents[node]]] = (byte) moved[node];
        }
    }
}
