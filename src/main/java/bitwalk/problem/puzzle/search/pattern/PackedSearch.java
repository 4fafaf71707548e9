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
public final class PackedSearch extends BatchedSearch<PackedBatch> {
    private static final int MOST_BOUNDS = 2;

    private final PuzzleCase puzzle;
    private final PatternDatabaseSelector selector;
    private final TranspositionTable met;
    private List<PatternHeuristic> heuristics = List.of();

    /** It serves one case, which is solvable, connected and not at the goal. It charges the budget for good. */
    public PackedSearch(PuzzleCase puzzle, Function<int[], List<Move>> moves, TableCache tables, Budget budget) {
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

    /** On a sparse graph, the transposition table saves two thirds of the work, and parts can't share it. */
    @Override
    public int patience() {
        return puzzle.graph().isDense() ? 1 : 20;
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
    PackedBatch newBatch() {
        budget.charge(PackedBatch.bytes(MOST_BOUNDS));
        return new PackedBatch(MOST_BOUNDS);
    }

    @Override
    void takeHeuristics() {
        heuristics = selector.heuristics();
        int parity = Position.parityToGoal(puzzle.start(), puzzle.vertices());
        for (int index = 0; index < heuristics.size(); index++) {
            raiseLeastLength(heuristics.get(index).setRoot(puzzle.start(), batchAt(0).words[index]), parity);
        }
    }

    @Override
    void setWays(PackedBatch root, int[] prefix) {
        root.setRoot(puzzle.graph(), puzzle.start());
        root.follow(prefix, 0);
    }

    @Override
    int grow(PackedBatch above, PackedBatch batch, int[] prefix, int depth, int left) {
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
            met.lowerEntries();
        }
        return outgrown;
    }
}
