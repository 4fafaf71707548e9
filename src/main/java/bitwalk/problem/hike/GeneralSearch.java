package bitwalk.problem.hike;

import bitwalk.problem.Move;
import bitwalk.problem.Solution;
import bitwalk.search.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search from both ends, for any matrix of any size. The goal's side follows edges backwards, since moves
 * may be one-way.
 *
 * <p>Cost: O(n^2) to set up, then O(n / 64) for each of at most n^3 states. Each side keeps up to 3 bits for every
 * triple and 8 bytes for each state that it lists. The search gives up when a side lists more than 8 million.
 */
final class GeneralSearch {
    private final GeneralSide fromStart;
    private final GeneralSide fromGoal;

    GeneralSearch(Budget budget) {
        fromStart = new GeneralSide(budget);
        fromGoal = new GeneralSide(budget);
    }

    /** Returns null if it gave up, with too many states to list. The start must not be a goal. */
    @Nullable
    Solution solve(HikeCase hike, boolean symmetric, boolean withPath) {
        ColourMatrix matrix = hike.matrix();
        fromGoal.begin(matrix, symmetric, withPath);
        for (int vertex = 0; vertex < matrix.size(); vertex++) {
            fromGoal.add(Triple.of(vertex, vertex, vertex));
        }
        fromStart.begin(symmetric ? matrix : matrix.transposed(), symmetric, withPath);
        fromStart.add(hike.start());
        long met = GeneralSide.NOT_MET;
        while (met == GeneralSide.NOT_MET) {
            GeneralSide side =
                    fromStart.levels().frontierSize() <= fromGoal.levels().frontierSize() ? fromStart : fromGoal;
            if (side.levels().frontierSize() == 0) {
                return Solution.impossible(fromStart.states() + fromGoal.states());
            }
            met = side.grow(matrix, side == fromStart ? fromGoal : fromStart);
        }
        if (met == GeneralSide.FULL) {
            return null;
        }
        int before = fromStart.levels().depth();
        int after = fromGoal.levels().depth();
        List<Move> path = withPath
                ? new HikeTrail(hike, symmetric).through(met, fromStart.levels(), before, fromGoal.levels(), after)
                : List.of();
        return new Solution(before + after, fromStart.states() + fromGoal.states(), path);
    }
}
