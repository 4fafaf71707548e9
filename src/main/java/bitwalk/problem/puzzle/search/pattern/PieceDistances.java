package bitwalk.problem.puzzle.search.pattern;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The sum of each piece's own distance from home. On a board that is the Manhattan distance. */
final class PieceDistances implements Heuristic {
    /** By piece and vertex. */
    private final int[][] distances;

    PieceDistances(int vertices, IntBinaryOperator distance) {
        distances = new int[vertices][vertices];
        for (int piece = 1; piece < vertices; piece++) {
            int home = piece - 1;
            Arrays.setAll(distances[piece], vertex -> distance.applyAsInt(home, vertex));
        }
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public int setRoot(int[] vertices, long[] row) {
        row[0] = IntStream.range(1, vertices.length)
                .map(piece -> distances[piece][vertices[piece]])
                .sum();
        return (int) row[0];
    }

    @Override
    public void cut(Batch above, Batch batch, int index, int left) {
        long[] before = above.rows[index];
        long[] after = batch.rows[index];
        for (int i = 0; i < batch.count; i++) {
            int node = batch.alive[i];
            int parent = batch.parents[node];
            int[] own = distances[batch.moved[node]];
            after[node] = before[parent] + own[above.empties[parent]] - own[batch.empties[node]];
            batch.margins[i] = (int) after[node] - left - 1;
        }
        batch.keepNegative();
    }
}
