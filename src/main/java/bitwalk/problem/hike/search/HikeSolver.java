package bitwalk.problem.hike.search;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TooLargeException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The tuned solver: answers what needs no search, and hands the rest to the search that fits the matrix. */
public final class HikeSolver implements Solver {
    private final Budget budget;
    private @Nullable SymmetricSearch symmetricSearch;
    private @Nullable GeneralSearch denseSearch;

    public HikeSolver(Budget budget) {
        this.budget = budget;
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        HikeCase hike = (HikeCase) posed;
        if (Triple.isGoal(hike.start())) {
            return new SearchResult(0, 0, List.of());
        }
        if (!hike.matrix().hasLastMove()) {
            return SearchResult.impossible(0);
        }
        try {
            SearchResult near = hike.vertices() < IterativeDeepening.MIN_VERTICES
                    ? null
                    : IterativeDeepening.solve(hike, withPath, budget.deadline());
            if (near != null) {
                return near;
            }
            boolean symmetric = hike.matrix().isSymmetric();
            if (symmetric && hike.vertices() <= SymmetricSearch.MAX_VERTICES) {
                return symmetricSearch().solve(hike, withPath);
            }
            return hike.vertices() > HikeCase.DENSE_VERTICES
                    ? solveLarge(hike, symmetric, withPath)
                    : solveDensely(hike, symmetric, withPath);
        } catch (TooLargeException | CancellationException e) {
            dropBuffers();
            throw e;
        }
    }

    /** The sparse search comes last, for a budget in which even the sweep doesn't fit. */
    private SearchResult solveDensely(HikeCase hike, boolean symmetric, boolean withPath) {
        SearchResult solution = OutOfBudgetException.orNull(() -> denseSearch().solve(hike, symmetric, withPath));
        if (solution == null) {
            solution = OutOfBudgetException.orNull(
                    () -> sweep(hike.matrix(), withPath).solve(hike.start()));
        }
        // So few vertices have fewer states than the sparse search can list.
        return solution != null ? solution : requireNonNull(sparseSearch().solve(hike, symmetric, withPath));
    }

    private SearchResult solveLarge(HikeCase hike, boolean symmetric, boolean withPath) {
        TwinVertices twins = new TwinVertices(hike, symmetric);
        if (twins.dropsAny()) {
            return twins.restored(solve(twins.smaller(), withPath));
        }
        SearchResult sparse = OutOfBudgetException.orNull(() -> sparseSearch().solve(hike, symmetric, withPath));
        return sparse != null ? sparse : sweep(hike.matrix(), withPath).solve(hike.start());
    }

    public Depths depths(ColourMatrix matrix) {
        return depthsUpTo(matrix, Integer.MAX_VALUE);
    }

    public Depths depthsUpTo(ColourMatrix matrix, int moves) {
        return matrix.size() <= SymmetricSearch.MAX_VERTICES && matrix.isSymmetric()
                ? symmetricSearch().depthsUpTo(matrix, moves)
                : sweep(matrix, false).depthsUpTo(moves);
    }

    @Override
    public void trim() {
        if (denseSearch != null) {
            dropBuffers();
        }
    }

    private void dropBuffers() {
        symmetricSearch = null;
        denseSearch = null;
        budget.memory().releaseAll();
    }

    /** A sweep is made anew for each case. The other searches drop their buffers, so that it has the whole budget. */
    private SweepSearch sweep(ColourMatrix matrix, boolean withPath) {
        dropBuffers();
        return new SweepSearch(matrix, withPath, budget.lend());
    }

    /** Like a sweep, it is made anew for each case and has the whole budget. */
    private GeneralSearch sparseSearch() {
        dropBuffers();
        return GeneralSearch.sparse(budget.lend());
    }

    private SymmetricSearch symmetricSearch() {
        if (symmetricSearch == null) {
            long start = System.nanoTime();
            symmetricSearch = new SymmetricSearch(budget);
            budget.deadline().builtTableSince(start);
        }
        return symmetricSearch;
    }

    private GeneralSearch denseSearch() {
        if (denseSearch == null) {
            denseSearch = GeneralSearch.dense(budget);
        }
        return denseSearch;
    }
}
