package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.Move;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** IDA* on up to 16 vertices, with {@link PatternHeuristic}s and a {@link TranspositionTable}. */
public final class IdaStarSearch extends BatchedSearch<NodeBatch> {
    private static final int MOST_BOUNDS = 2;

    private final PuzzleCase puzzle;
    private final PatternDatabaseSelector selector;
    private final TranspositionTable met;
    private List<PatternHeuristic> heuristics = List.of();

    /** It serves one case, which is solvable, connected and not at the goal. It charges the budget for good. */
    public IdaStarSearch(PuzzleCase puzzle, Function<int[], List<Move>> moves, TableCache tables, Budget budget) {
        super(moves, budget);
        this.puzzle = puzzle;
        this.met = new TranspositionTable(budget);
        batchAt(0).setRoot(puzzle.graph(), puzzle.start());
        this.selector = new PatternDatabaseSelector(puzzle.graph(), tables, budget);
        takeHeuristics();
    }

    @Override
    public int empty() {
        return Position.emptyOf(puzzle.start());
    }

    @Override
    public int[][] neighbours() {
        return IntStream.range(0, puzzle.vertices())
                .mapToObj(at -> IntStream.range(0, puzzle.vertices())
                        .filter(next -> puzzle.graph().joins(at, next))
                        .toArray())
                .toArray(int[][]::new);
    }

    @Override
    public String buildTables(long searchedElsewhere) {
        String name = selector.buildFor(searchedElsewhere);
        takeHeuristics();
        return name;
    }

    @Override
    public void close() {
        try {
            boolean unused = selector.searched(unreported());
        } finally {
            selector.close();
        }
    }

    @Override
    NodeBatch newBatch() {
        budget.charge(NodeBatch.bytes(MOST_BOUNDS));
        return new NodeBatch(MOST_BOUNDS);
    }

    @Override
    void takeHeuristics() {
        heuristics = selector.heuristics();
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).setRoot(puzzle.start(), batchAt(0).words[index]);
            raiseLeastLength(
                    heuristics.get(index).of(puzzle.start()), Position.parityToGoal(puzzle.start(), puzzle.vertices()));
        }
    }

    @Override
    void setWays(NodeBatch root, int[] prefix) {
        root.setRoot(puzzle.graph(), puzzle.start());
        root.follow(prefix, 0);
    }

    @Override
    int grow(NodeBatch above, NodeBatch batch, int[] prefix, int depth, int left) {
        batch.expand(above);
        int tried = batch.count;
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).cut(above, batch, index, left);
        }
        batch.slide(puzzle.graph(), above);
        batch.follow(prefix, depth);
        met.cut(batch, left);
        return tried;
    }

    @Override
    boolean isOutgrownAfter(long recent) {
        met.makeRoom();
        boolean outgrown = selector.searched(recent);
        if (outgrown) {
            met.restart();
        }
        return outgrown;
    }
}
