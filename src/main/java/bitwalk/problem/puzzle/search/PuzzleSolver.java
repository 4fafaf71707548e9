package bitwalk.problem.puzzle.search;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import bitwalk.search.TooLargeException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The tuned solver: settles impossible cases by theorem, and hands the rest to the search for their size. A case whose
 * path is wanted uses no {@link SharedDistances}, so that its path never depends on the cases before it.
 */
public final class PuzzleSolver implements Solver {
    private final Budget budget;
    private final SharedDistances shared;
    private @Nullable AStarSearch aStar;
    private @Nullable TableSearch breadthFirst;

    public PuzzleSolver(Budget budget) {
        this(budget, TableCache.OF_JVM);
    }

    PuzzleSolver(Budget budget, TableCache tables) {
        this.budget = budget;
        this.shared = new SharedDistances(tables, budget);
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        PuzzleCase puzzle = (PuzzleCase) posed;
        if (puzzle.start() == Position.goal(puzzle.vertices())) {
            return new SearchResult(0, 0, List.of());
        }
        if (!Solvability.isSolvable(puzzle.graph(), puzzle.start())) {
            return SearchResult.impossible(0);
        }
        try {
            if (puzzle.vertices() > PuzzleCase.CONTEST_VERTICES) {
                return solveLarge(puzzle, withPath);
            }
            return withPath ? solveSmall(puzzle, true) : shared.solve(puzzle, () -> solveSmall(puzzle, false));
        } catch (TooLargeException | CancellationException e) {
            trim();
            throw e;
        }
    }

    private SearchResult solveSmall(PuzzleCase puzzle, boolean withPath) {
        SearchResult found = byAStar(puzzle, withPath);
        if (found != null) {
            return found;
        }
        if (breadthFirst == null) {
            breadthFirst = new TableSearch(budget);
        }
        return breadthFirst.solve(puzzle, withPath);
    }

    private SearchResult solveLarge(PuzzleCase puzzle, boolean withPath) {
        SearchResult found = byAStar(puzzle, withPath);
        return found != null ? found : LargeSearches.solve(puzzle, withPath, budget);
    }

    /** Null if A* doesn't suit the graph, or gives up. */
    private @Nullable SearchResult byAStar(PuzzleCase puzzle, boolean withPath) {
        if (puzzle.vertices() > PuzzleCase.MAX_RANKED_VERTICES
                || !puzzle.graph().isDense()) {
            return null;
        }
        if (aStar == null) {
            aStar = new AStarSearch(budget);
        }
        return aStar.solve(puzzle, withPath);
    }

    @Override
    public void trim() {
        aStar = null;
        breadthFirst = null;
        budget.releaseAll();
    }
}
