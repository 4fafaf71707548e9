package bitwalk.problem.puzzle.search;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TooLargeException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The tuned solver: settles impossible cases by theorem, and searches for the rest. A case whose path is wanted gets a search
 * of its own, so that its path never depends on the cases before it.
 */
public final class PuzzleSolver implements Solver {
    private final Budget budget;
    private final SharedSearches.Pool pool;
    private OwnSearches alone;
    private @Nullable SharedSearches shared;
    private boolean holdsLargeBuffers;

    public PuzzleSolver(Budget budget) {
        this(budget, SharedSearches.Pool.OF_JVM);
    }

    PuzzleSolver(Budget budget, SharedSearches.Pool pool) {
        this.pool = pool;
        this.budget = budget;
        this.alone = new OwnSearches(budget);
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
        if (puzzle.vertices() > PuzzleCase.MAX_RANKED_VERTICES) {
            trim();
            return LargeSearches.solve(puzzle, withPath, budget);
        }
        return withinBudget(puzzle, withPath, !withPath);
    }

    private SearchResult withinBudget(PuzzleCase puzzle, boolean withPath, boolean mayShare) {
        try {
            return search(puzzle, withPath, mayShare);
        } catch (TooLargeException | CancellationException e) {
            boolean sharingTookMemory = shared != null;
            dropBuffers();
            if (sharingTookMemory && e instanceof OutOfBudgetException) {
                // The case may fit without the buffers of sharing.
                return withinBudget(puzzle, withPath, false);
            }
            throw e;
        }
    }

    @Override
    public void trim() {
        if (holdsLargeBuffers) {
            dropBuffers();
        }
    }

    private SearchResult search(PuzzleCase puzzle, boolean withPath, boolean mayShare) {
        if (puzzle.vertices() > PuzzleCase.CONTEST_VERTICES) {
            if (alone.isOutgrownBy(puzzle)) {
                dropBuffers();
            }
            holdsLargeBuffers = true;
            return alone.solve(puzzle, withPath);
        }
        if (!mayShare) {
            return alone.solve(puzzle, withPath);
        }
        if (shared == null) {
            shared = new SharedSearches(budget, alone, pool);
        }
        return shared.solve(puzzle);
    }

    private void dropBuffers() {
        alone = new OwnSearches(budget);
        shared = null;
        holdsLargeBuffers = false;
        budget.releaseAll();
    }
}
