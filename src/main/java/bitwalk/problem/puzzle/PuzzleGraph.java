package bitwalk.problem.puzzle;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.problem.puzzle.search.LargeSearches;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A graph on which another problem poses puzzles. Vertices count from 0. Contents list what stands on each vertex: a piece
 * from 1, or 0 on the empty one. The home of piece j is vertex j - 1.
 */
public final class PuzzleGraph {
    public static final int MAX_VERTICES = PuzzleCase.MAX_VERTICES;

    /** A larger case {@linkplain Case#mayTakeLong may take long}. */
    public static final int MOST_QUICK_VERTICES = PuzzleCase.MAX_RANKED_VERTICES;

    private final Graph graph;

    /** A graph of 2 to 16 vertices, with an edge between each u and v > u that are {@code joined}. */
    public PuzzleGraph(int vertices, BiPredicate<Integer, Integer> joined) {
        this.graph = Graph.of(
                vertices,
                Graph.of(vertices, List.of()).missingEdges().stream()
                        .filter(edge -> joined.test(edge.low(), edge.high()))
                        .toList());
    }

    /** A case for the solvers of {@link Puzzle}. */
    public Case pose(int[] contents) {
        long start = 0;
        for (int vertex = 0; vertex < contents.length; vertex++) {
            start |= Position.placed(contents[vertex], vertex);
        }
        return new PuzzleCase(graph, start);
    }

    /** A random start so many moves from the goal, if there is one. It costs a table of distances. */
    public Optional<Case> startAt(int moves, Dice dice, Budget budget) {
        return DistanceSweep.startAt(graph, moves, dice, budget).map(Case.class::cast);
    }

    /** The start of a case of {@link Puzzle}. */
    public static int[] contentsOf(Case posed) {
        long start = ((PuzzleCase) posed).start();
        return IntStream.range(0, posed.vertices())
                .map(vertex -> Position.pieceOn(start, vertex))
                .toArray();
    }

    /** As {@link Puzzle#boundedSearch}, with each move under the other problem's names. */
    public static BoundedSearch boundedSearch(Case posed, UnaryOperator<Move> renaming, Budget budget) {
        return LargeSearches.bounded((PuzzleCase) posed, renaming, budget);
    }
}
