package bitwalk.problem.hike.search;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.SparseArray;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search from both ends, for any matrix of any size. The goal's side follows edges backwards, since moves
 * may be one-way.
 *
 * <p>Cost: O(n^2) to set up, then O(n / 64) for each of at most n^3 states. Each side keeps 8 bytes for each state that
 * it lists, and its {@link SeenTriples}. Both kinds of this search visit the same states in the same order.
 */
public final class GeneralSearch {
    private final Deadline deadline;
    private final GeneralSide fromStart;
    private final GeneralSide fromGoal;

    private GeneralSearch(Budget budget, Supplier<GeneralSide> side) {
        deadline = budget.deadline();
        fromStart = side.get();
        fromGoal = side.get();
    }

    /**
     * The quicker kind, whose sides keep up to 3 bits for every triple: 48 MB each at 512 vertices. It gives up when a side
     * lists more than 8 million states.
     */
    public static GeneralSearch dense(Budget budget) {
        return new GeneralSearch(
                budget,
                () -> new GeneralSide(budget, new NeighbourTable(budget.memory()), SparseArray.plain(budget), 1 << 23));
    }

    /** The kind that takes memory only for the states that it visits: up to 128 bytes each, and less where they lie close. */
    public static GeneralSearch sparse(Budget budget) {
        return new GeneralSearch(budget, () -> new GeneralSide(budget, null, SparseArray.growing(budget), 1 << 30));
    }

    /**
     * Returns null if it gave up, with too many states to list. The start must not be a goal. After an exception this
     * search is of no more use.
     */
    @Nullable
    public SearchResult solve(HikeCase hike, boolean symmetric, boolean withPath) {
        ColourMatrix matrix = hike.matrix();
        ColourMatrix transposed = symmetric ? matrix : matrix.transposed();
        fromGoal.begin(transposed, matrix, symmetric, withPath);
        for (int vertex = 0; vertex < matrix.size(); vertex++) {
            fromGoal.add(Triple.of(vertex, vertex, vertex));
        }
        fromStart.begin(matrix, transposed, symmetric, withPath);
        fromStart.add(hike.start());
        long met = GeneralSide.NOT_MET;
        while (met == GeneralSide.NOT_MET) {
            deadline.prove(fromStart.levels().depth() + fromGoal.levels().depth() + 1);
            GeneralSide side =
                    fromStart.levels().frontierSize() <= fromGoal.levels().frontierSize() ? fromStart : fromGoal;
            if (side.levels().frontierSize() == 0) {
                return SearchResult.impossible(fromStart.states() + fromGoal.states());
            }
            met = side.grow(matrix, side == fromStart ? fromGoal : fromStart);
        }
        if (met == GeneralSide.FULL) {
            return null;
        }
        int before = fromStart.levels().depth();
        int after = fromGoal.levels().depth();
        List<Move> path = withPath
                ? new HikeTrail(hike, symmetric, deadline)
                        .through(met, fromStart.levels(), before, fromGoal.levels(), after)
                : List.of();
        return new SearchResult(before + after, fromStart.states() + fromGoal.states(), path);
    }
}
