package bitwalk.problem.hike;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Solution;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import bitwalk.search.Upkeep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tuned solver: answers what needs no search, and hands the rest to the search that fits the matrix. */
final class HikeSolver implements Solver {
    private final Budget budget;
    private final Upkeep upkeep = new Upkeep();
    private @Nullable SymmetricSearch symmetricSearch;
    private @Nullable GeneralSearch generalSearch;

    HikeSolver(Budget budget) {
        this.budget = budget;
    }

    @Override
    public Solution solve(Case posed, boolean withPath) {
        HikeCase hike = (HikeCase) posed;
        if (Triple.isGoal(hike.start())) {
            return new Solution(0, 0, List.of());
        }
        if (!hike.matrix().hasLastMove()) {
            return Solution.impossible(0);
        }
        boolean symmetric = hike.matrix().isSymmetric();
        if (!symmetric || hike.vertices() > SymmetricSearch.MAX_VERTICES) {
            Solution general = searchGenerally(hike, symmetric, withPath);
            return general != null ? general : sweep(hike.matrix(), withPath).solve(hike.start());
        }
        Solution shallow = hike.vertices() < ShallowSearch.MIN_VERTICES ? null : ShallowSearch.solve(hike, withPath);
        try {
            return shallow != null ? shallow : symmetricSearch().solve(hike, withPath);
        } catch (TooLargeException e) {
            dropBuffers();
            throw e;
        }
    }

    Depths depths(ColourMatrix matrix) {
        return depthsUpTo(matrix, Integer.MAX_VALUE);
    }

    Depths depthsUpTo(ColourMatrix matrix, int moves) {
        return matrix.size() <= SymmetricSearch.MAX_VERTICES && matrix.isSymmetric()
                ? symmetricSearch().depthsUpTo(matrix, moves)
                : sweep(matrix, false).depthsUpTo(moves);
    }

    @Override
    public long upkeepNanos() {
        return upkeep.nanos();
    }

    @Override
    public void trim() {
        if (generalSearch != null) {
            dropBuffers();
        }
    }

    /** Returns null if there are too many states to list, or to list in this budget. */
    private @Nullable Solution searchGenerally(HikeCase hike, boolean symmetric, boolean withPath) {
        try {
            return generalSearch().solve(hike, symmetric, withPath);
        } catch (TooLargeException e) {
            return null;
        }
    }

    private void dropBuffers() {
        symmetricSearch = null;
        generalSearch = null;
        budget.releaseAll();
    }

    /** A sweep is made anew for each case. The other searches drop their buffers, so that it has the whole budget. */
    private SweepSearch sweep(ColourMatrix matrix, boolean withPath) {
        dropBuffers();
        return new SweepSearch(matrix, withPath, budget.lend());
    }

    private SymmetricSearch symmetricSearch() {
        if (symmetricSearch == null) {
            long start = System.nanoTime();
            symmetricSearch = new SymmetricSearch(budget);
            upkeep.addSince(start);
        }
        return symmetricSearch;
    }

    private GeneralSearch generalSearch() {
        if (generalSearch == null) {
            generalSearch = new GeneralSearch(budget);
        }
        return generalSearch;
    }
}
