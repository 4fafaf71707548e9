package bitwalk.problem.puzzle.search;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.RefinedOrder;
import bitwalk.problem.puzzle.search.pattern.IdaStar;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TableCache;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Chooses the search for a case of 10 to 16 vertices: a {@link FrontierSearch} while its levels stay small, and
 * then an {@link IdaStar}. That one gets only the vertices that a shortest path can use, under the names of their {@link
 * RefinedOrder}, so that copies of one graph share their tables.
 */
public final class LargeSearches {

    private LargeSearches() {}

    /** The case is solvable, and doesn't start at the goal. No charge is left on the budget. */
    static SearchResult solve(PuzzleCase puzzle, boolean withPath, Budget budget) {
        SearchResult near = OutOfBudgetException.orNull(
                () -> new FrontierSearch(puzzle.graph(), budget.lend()).solve(puzzle, withPath));
        return near != null ? near : deepening(puzzle, withPath, budget.lend());
    }

    static SearchResult deepening(PuzzleCase puzzle, boolean withPath, Budget budget) {
        try (BoundedSearch search = bounded(puzzle, move -> move, budget)) {
            return search.solve(withPath);
        }
    }

    /** Each move of its paths goes through {@code renaming}. */
    public static BoundedSearch bounded(PuzzleCase puzzle, UnaryOperator<Move> renaming, Budget budget) {
        Graph graph = withoutDeadEnds(puzzle);
        RefinedOrder naming = RefinedOrder.of(graph, graph.packedEdges());
        int n = Integer.bitCount(naming.reached());
        IntUnaryOperator vertexNamed = name -> naming.order()[n - 1 - name];
        int[] names = new int[puzzle.vertices()];
        for (int place = 0; place < names.length; place++) {
            names[naming.order()[place]] = n - 1 - place;
        }
        Graph renamed = Graph.of(n, (u, v) -> graph.joins(vertexNamed.applyAsInt(u), vertexNamed.applyAsInt(v)));
        return IdaStar.of(
                new PuzzleCase(renamed, Position.renamed(puzzle.start(), names)),
                empties -> puzzle
                        .movesAlong(Arrays.stream(empties).map(vertexNamed).toArray())
                        .stream()
                        .map(renaming)
                        .toList(),
                TableCache.OF_JVM,
                budget);
    }

    /** From a leaf, the empty vertex can only go back, which undoes its move. So it goes there only to start or to end. */
    private static Graph withoutDeadEnds(PuzzleCase puzzle) {
        Graph graph = puzzle.graph();
        for (int vertex = 0; vertex < graph.size() - 1; vertex++) {
            if (Integer.bitCount(graph.neighbours(vertex)) == 1 && vertex != Position.emptyOf(puzzle.start())) {
                Graph.Edge edge = new Graph.Edge(vertex, Graph.lowest(graph.neighbours(vertex)));
                return withoutDeadEnds(new PuzzleCase(graph.toggled(edge), puzzle.start()));
            }
        }
        return graph;
    }
}
