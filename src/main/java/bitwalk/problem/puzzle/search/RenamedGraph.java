package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.RefinedOrder;
import bitwalk.search.PermutationRank;

/**
 * A graph of up to 9 vertices under the names of its {@link RefinedOrder}. The goal's empty vertex becomes the last of 9. What
 * that vertex can't reach loses its edges, since no piece moves there.
 *
 * @param edges a bit for each pair of new names
 * @param names the new name of each vertex, four bits each
 */
record RenamedGraph(long edges, long names) {
    private static final int SIZE = PuzzleCase.CONTEST_VERTICES;

    static RenamedGraph of(Graph graph) {
        int[] pairs = graph.packedEdges();
        RefinedOrder naming = RefinedOrder.of(graph, pairs);
        long names = 0;
        for (int place = 0; place < graph.size(); place++) {
            names |= (long) (SIZE - 1 - place) << (4 * naming.order()[place]);
        }
        long edges = 0;
        for (int pair : pairs) {
            long isReached = ((long) naming.reached() >>> Graph.low(pair)) & 1;
            edges |= isReached
                    << bit(
                            PermutationRank.digit(names, Graph.low(pair)),
                            PermutationRank.digit(names, Graph.high(pair)));
        }
        return new RenamedGraph(edges, names);
    }

    /** The renamed graph, which has 9 vertices. */
    Graph graph() {
        return Graph.of(SIZE, (u, v) -> ((edges >>> bit(u, v)) & 1) != 0);
    }

    /** A position of n vertices under the new names. Each piece is named after its home, so the goal stays the goal. */
    long renamed(long position, int n) {
        long renamed = Position.goal(SIZE - n + 1);
        for (int vertex = 0; vertex < n; vertex++) {
            int piece = Position.pieceOn(position, vertex);
            renamed |= Position.placed(piece == 0 ? 0 : nameOf(piece - 1) + 1, nameOf(vertex));
        }
        return renamed;
    }

    int nameOf(int vertex) {
        return PermutationRank.digit(names, vertex);
    }

    /** Each vertex but the first has a byte for its lower neighbours. */
    private static int bit(int u, int v) {
        return Byte.SIZE * (Math.max(u, v) - 1) + Math.min(u, v);
    }
}
