package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.problem.puzzle.search.PuzzleSolver;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
        List<Supplier<Case>> steps = new ArrayList<>();
        for (Graph.Edge edge : graph.edges()) {
            steps.add(() -> new PuzzleCase(graph.toggled(edge), start));
        }
        if (puzzle.vertices() <= PuzzleCase.CONTEST_VERTICES) {
            graph.edges()
                    .forEach(edge -> steps.add(() ->
                            DistanceSweep.of(graph.toggled(edge), budget.lend()).hardest()));
        }
        Stream<Case> thinner = steps.stream().map(Supplier::get);
        Stream<Case> nearer = solution.isPossible() ? startsAlong(solution.path()) : withOnePieceHome();
        // With fewer edges a large case takes far longer to solve, unless its start is near the goal by then.
        return puzzle.mayTakeLong() ? Stream.concat(nearer, thinner) : Stream.concat(thinner, nearer);
    }

    /** The starts after the whole path, after half of it, after a quarter, and so on. */
    private Stream<Case> startsAlong(List<Move> path) {
        return IntStream.iterate(path.size(), done -> done > 0, done -> done / 2)
                .mapToObj(done -> {
                    long position = start;
                    for (Move move : path.subList(0, done)) {
                        position = PuzzleCase.after(position, move);
                    }
                    return new PuzzleCase(graph, position);
                });
    }

    /** The starts in which a stray piece has changed places with what stood on its home. */
    private Stream<Case> withOnePieceHome() {
        return IntStream.range(1, puzzle.vertices())
                .filter(piece -> Position.pieceOn(start, piece - 1) != piece)
                .mapToObj(piece ->
                        new PuzzleCase(graph, Position.swapped(start, piece - 1, Position.vertexOf(start, piece))));
    }
}
