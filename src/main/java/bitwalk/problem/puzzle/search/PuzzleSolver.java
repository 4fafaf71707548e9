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
import bitwalk.search.Upkeep;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The tuned solver: settles impossible cases by theorem, and searches for the rest. A case whose path is wanted gets a search
 * of its own, so that its path never depends on the cases before it.
 */
public final class PuzzleSolver implements Solver {
    /** What shared searches may keep while another problem's solver works. */
    private static final long BYTES_AFTER_TRIM = 4 << 20;

    private final Budget budget;
    private final Upkeep upkeep = new Upkeep();
    private OwnSearches alone;
    private @Nullable SharedSearches shared;
    private boolean holdsLargeBuffers;

    public PuzzleSolver(Budget budget) {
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
            return LargeSearches.solve(puzzle, withPath, budget, upkeep);
        }
        try {
            return search(puzzle, withPath);
        } catch (TooLargeException | CancellationException e) {
            boolean sharingTookMemory = shared != null && shared.holdsMemory();
            dropBuffers();
            if (sharingTookMemory && e instanceof OutOfBudgetException) {
                // Sharing starts anew, and keeps nothing for a first case.
                return solve(puzzle, withPath);
            }
            throw e;
        }
    }

    @Override
    public long upkeepNanos() {
        return upkeep.nanos();
    }

    @Override
    public void trim() {
        if (holdsLargeBuffers) {
            dropBuffers();
        } else if (shared != null) {
            shared.shrinkTo(BYTES_AFTER_TRIM);
        }
    }

    private SearchResult search(PuzzleCase puzzle, boolean withPath) {
        if (puzzle.vertices() > PuzzleCase.CONTEST_VERTICES) {
            if (alone.isOutgrownBy(puzzle)) {
                dropBuffers();
            }
            holdsLargeBuffers = true;
            return alone.solve(puzzle, withPath);
        }
        if (withPath) {
            return alone.solve(puzzle, true);
        }
        if (shared == null) {
            shared = new SharedSearches(budget, alone, upkeep);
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
