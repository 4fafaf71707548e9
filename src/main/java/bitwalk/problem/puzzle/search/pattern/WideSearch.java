package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.Move;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * IDA* for a grid with more vertices than a {@link Position} holds. It starts on {@link WideDistances}, so a case near its goal builds
 * nothing. Up to 25 vertices, one that takes longer goes on with {@link WidePatterns}.
 */
public final class WideSearch extends BatchedSearch<WideBatch> {
    /** About what the smallest tables that help take to build. */
    private static final int MOVES_WITHOUT_TABLES = 1 << 25;

    /** A search for so long a path seldom ends without them. */
    private static final int FAR = 50;

    private final int[][] neighbours;
    private final int[] pieces;
    private final int parity;
    private WalkAutomaton automaton;
    private boolean isLong;
    private List<WideHeuristic> heuristics;
    private @Nullable PatternDatabaseSelector selector;

    /** {@code pieces} has the one on each vertex, and is solvable. */
    public WideSearch(int[] pieces, IntBinaryOperator distance, Function<int[], List<Move>> moves, Budget budget) {
        super(moves, budget);
        int n = pieces.length;
        this.neighbours = IntStream.range(0, n)
                .mapToObj(at -> IntStream.range(0, n)
                        .filter(next -> distance.applyAsInt(at, next) == 1)
                        .toArray())
                .toArray(int[][]::new);
        this.automaton = WalkAutomaton.of(neighbours, 2);
        this.pieces = pieces;
        this.heuristics = List.of(new WideDistances(n, distance));
        this.parity = distance.applyAsInt(empty(), n - 1) % 2;
        takeHeuristics();
    }

    @Override
    public int empty() {
        return ArrayUtils.indexOf(pieces, 0);
    }

    @Override
    public int[][] neighbours() {
        return neighbours;
    }

    @Override
    public String buildTables(long searchedElsewhere) {
        boolean unused = turnToTables();
        String name = selector == null ? "" : selector.buildFor(searchedElsewhere);
        takeHeuristics();
        return name;
    }

    @Override
    public void close() {
        if (selector != null) {
            selector.close();
        }
    }

    @Override
    WideBatch newBatch() {
        WideBatch batch = new WideBatch(pieces.length, heuristics);
        budget.charge(batch.bytes());
        return batch;
    }

    @Override
    void takeHeuristics() {
        heuristics = selector == null ? heuristics : selector.wideHeuristics();
        batches.forEach(batch -> budget.refund(batch.bytes()));
        batches.clear();
        WideBatch root = batchAt(0);
        root.empties[0] = empty();
        int[] vertices = new int[pieces.length];
        for (int vertex = 0; vertex < pieces.length; vertex++) {
            root.pieces[vertex] = (byte) pieces[vertex];
            vertices[pieces[vertex]] = vertex;
        }
        for (int index = 0; index < heuristics.size(); index++) {
            raiseLeastLength(heuristics.get(index).setRoot(vertices, root.rows[index]), parity);
        }
    }

    @Override
    void setWays(WideBatch root, int[] prefix) {
        root.ways[0] = root.empties[0];
    }

    @Override
    int grow(WideBatch above, WideBatch batch, int[] prefix, int depth, int left) {
        batch.expand(above, automaton);
        if (depth < prefix.length) {
            batch.keep(prefix[depth]);
        }
        int tried = batch.count;
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).cut(above, batch, index, left);
        }
        batch.slide(above);
        return tried;
    }

    @Override
    boolean isOutgrownAfter(long recent) {
        return selector != null
                ? selector.searched(recent)
                : (searched() >= MOVES_WITHOUT_TABLES || leastLength() >= FAR) && turnToTables();
    }

    /** Returns false if it has already. */
    private boolean turnToTables() {
        if (isLong) {
            return false;
        }
        isLong = true;
        // Each takes a few tenths of a second to build, since a larger board has more walks of each length.
        automaton = WalkAutomaton.of(neighbours, pieces.length <= Placements.MAX_VERTICES ? 10 : 6);
        if (pieces.length > Placements.MAX_VERTICES) {
            return true;
        }
        int[] masks = Stream.of(neighbours)
                .mapToInt(around ->
                        IntStream.of(around).map(vertex -> 1 << vertex).sum())
                .toArray();
        selector = new PatternDatabaseSelector(new Graph(masks), TableCache.OF_JVM, budget);
        return true;
    }

    /** The sum of each piece's own distance from home. On a board that is the Manhattan distance. */
    static final class WideDistances implements WideHeuristic {
        /** By piece and vertex. */
        private final int[][] distances;

        WideDistances(int vertices, IntBinaryOperator distance) {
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
        public void cut(WideBatch above, WideBatch batch, int index, int left) {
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
}
