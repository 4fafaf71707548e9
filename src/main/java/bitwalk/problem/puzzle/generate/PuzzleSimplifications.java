package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.problem.puzzle.search.PuzzleSolver;
import bitwalk.search.Budget;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The simplifications of a case. */
public final class PuzzleSimplifications {
    private final PuzzleCase puzzle;
    private final Graph graph;
    private final long start;

    public PuzzleSimplifications(PuzzleCase puzzle) {
        this.puzzle = puzzle;
        this.graph = puzzle.graph();
        this.start = puzzle.start();
    }

    /** Each of them lacks an edge, or else has a start that is nearer the goal or has one more piece at home. */
    public Stream<Case> all(Budget budget) {
        SearchResult solution = new PuzzleSolver(budget.lend()).solve(puzzle, true);
        Stream<Case> thinner = thinnerGraphs().map(fewer -> new PuzzleCase(fewer, start));
        if (puzzle.vertices() <= PuzzleCase.CONTEST_VERTICES) {
            thinner = Stream.concat(
                    thinner,
                    thinnerGraphs()
                            .map(fewer -> DistanceSweep.of(fewer, budget.lend()).hardest()));
        }
        Stream<Case> nearer = solution.isPossible() ? puzzle.startsAlong(solution.path()) : withOnePieceHome();
        // With fewer edges a large case takes far longer to solve, unless its start is near the goal by then.
        return puzzle.mayTakeLong() ? Stream.concat(nearer, thinner) : Stream.concat(thinner, nearer);
    }

    private Stream<Graph> thinnerGraphs() {
        return graph.edges().stream().map(graph::toggled);
    }

    /** The starts in which a stray piece has changed places with what stood on its home. */
    private Stream<Case> withOnePieceHome() {
        return IntStream.range(1, puzzle.vertices())
                .filter(piece -> Position.pieceOn(start, piece - 1) != piece)
                .mapToObj(piece ->
                        new PuzzleCase(graph, Position.swapped(start, piece - 1, Position.vertexOf(start, piece))));
    }
}
