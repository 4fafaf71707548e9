package bitwalk.problem.puzzle.search;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TableCache;
import bitwalk.search.TooLargeException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The tuned solver: settles impossible cases by theorem, and hands the rest to the search for their size. A path must
 * not depend on the cases before it. {@link RankedSearch} and {@link SharedDistances} give the same one, but A* doesn't, so paths on a dense graph share nothing.
 */
public final class PuzzleSolver implements Solver {
    private final Budget budget;
    private final SharedDistances shared;
    private final DetourSearch detours = new DetourSearch();
    private @Nullable Graph lastGraph;
    private @Nullable AStarSearch aStar;
    private @Nullable RankedSearch breadthFirst;

    public PuzzleSolver(Budget budget) {
        this(budget, TableCache.OF_JVM);
    }

    PuzzleSolver(Budget budget, TableCache tables) {
        this.budget = budget;
        this.shared = new SharedDistances(tables, budget.deadline());
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        PuzzleCase puzzle = (PuzzleCase) posed;
        if (puzzle.start() == Position.goal(puzzle.vertices())) {
            return new SearchResult(0, 0, List.of());
        }
        try {
            if (mayShare(puzzle.graph(), withPath)) {
                return shared.solve(puzzle, withPath, () -> search(puzzle, withPath));
            }
            return Solvability.isSolvable(puzzle.graph(), puzzle.start())
                    ? search(puzzle, withPath)
                    : SearchResult.impossible(0);
        } catch (TooLargeException | CancellationException e) {
            trim();
            throw e;
        }
    }

    /** Naming a very dense graph takes as long as its search, so that is done only for one that comes twice in a row. */
    private boolean mayShare(Graph graph, boolean withPath) {
        boolean repeats = graph.equals(lastGraph);
        lastGraph = graph;
        return graph.size() <= PuzzleCase.CONTEST_VERTICES
                && (withPath ? !graph.isDense() : repeats || !DetourSearch.suits(graph));
    }

    /** A case is too large only if the thriftier search fails with the whole budget to itself. */
    private SearchResult search(PuzzleCase puzzle, boolean withPath) {
        SearchResult direct = DetourSearch.suits(puzzle.graph()) ? detours.solve(puzzle, withPath) : null;
        if (direct != null) {
            return direct;
        }
        try {
            SearchResult found = byAStar(puzzle, withPath);
            return found != null ? found : withoutAStar(puzzle, withPath);
        } catch (OutOfBudgetException e) {
            if (aStar == null && breadthFirst == null) {
                throw e;
            }
            trim();
            return withoutAStar(puzzle, withPath);
        }
    }

    private SearchResult withoutAStar(PuzzleCase puzzle, boolean withPath) {
        if (puzzle.vertices() > PuzzleCase.CONTEST_VERTICES) {
            return LargeSearches.solve(puzzle, withPath, budget);
        }
        if (breadthFirst == null) {
            breadthFirst = new RankedSearch(budget.memory());
        }
        return breadthFirst.solve(puzzle, withPath);
    }

    /** Null if A* doesn't suit the graph or the budget, or gives up. */
    private @Nullable SearchResult byAStar(PuzzleCase puzzle, boolean withPath) {
        if (puzzle.vertices() > PuzzleCase.MAX_RANKED_VERTICES
                || !puzzle.graph().isDense()
                || AStarSearch.bytesFor(puzzle) > budget.memory().limit()) {
            return null;
        }
        if (aStar == null) {
            aStar = new AStarSearch(budget.memory());
        }
        return aStar.solve(puzzle, withPath);
    }

    @Override
    public void trim() {
        aStar = null;
        breadthFirst = null;
        budget.memory().releaseAll();
    }
}
