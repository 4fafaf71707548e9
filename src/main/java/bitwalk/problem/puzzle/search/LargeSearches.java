package bitwalk.problem.puzzle.search;

import bitwalk.problem.Solution;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Naming;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.pattern.DeepeningSearch;
import bitwalk.problem.puzzle.search.pattern.PatternLadder;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.Upkeep;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses the search for a case that has too many positions to rank: a {@link FrontierSearch} while its levels stay small, and
 * then a {@link DeepeningSearch}. That one gets only the vertices that a shortest path can use, under the names of their {@link
 * Naming}, so that graphs of one shape share their tables.
 */
final class LargeSearches {

    private LargeSearches() {}

    /** The case is solvable, and doesn't start at the goal. No charge is left on the budget. */
    static Solution solve(PuzzleCase puzzle, boolean withPath, Budget budget, Upkeep upkeep) {
        Solution near = OutOfBudgetException.orNull(
                () -> new FrontierSearch(puzzle.graph(), budget.lend()).solve(puzzle, withPath));
        return near != null ? near : deepening(puzzle, withPath, budget.lend(), upkeep);
    }

    static Solution deepening(PuzzleCase puzzle, boolean withPath, Budget budget, Upkeep upkeep) {
        Graph graph = withoutDeadEnds(puzzle);
        Naming naming = Naming.of(graph, graph.packedEdges());
        int n = Integer.bitCount(naming.reached());
        int[] names = new int[puzzle.vertices()];
        for (int place = 0; place < names.length; place++) {
            names[naming.order()[place]] = n - 1 - place;
        }
        Graph shape = Graph.of(
                n,
                graph.edges().stream()
                        .filter(edge -> names[edge.low()] >= 0)
                        .map(edge -> new Graph.Edge(names[edge.low()], names[edge.high()]))
                        .toList());
        DeepeningSearch search = new DeepeningSearch(
                new PuzzleCase(shape, Position.renamed(puzzle.start(), names)),
                PatternLadder.of(shape),
                budget,
                upkeep);
        int[] empties = Arrays.stream(search.solve())
                .map(name -> naming.order()[n - 1 - name])
                .toArray();
        return new Solution(empties.length - 1, search.searched(), withPath ? puzzle.movesAlong(empties) : List.of());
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
