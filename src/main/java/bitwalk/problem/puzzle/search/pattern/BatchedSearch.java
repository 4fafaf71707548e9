package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Move;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, 1985): a depth-first search for a path of a given length. A node is cut where a heuristic exceeds the moves that are left.
 * When there are better tables, the search starts the current length again.
 *
 * <p>It goes down a {@link Batch} at a time. So each step is a short loop, whose cache misses the processor can overlap.
 *
 * <p>Cost: exponential in how far the bound falls short of the answer. Its own memory is a batch for each move of the path.
 */
abstract class BatchedSearch<B extends Batch> implements BoundedSearch {
    private static final int MOVES_PER_REPORT = 1 << 12;

    private enum Outcome {
        FOUND,
        NONE,
        OUTGROWN
    }

    /** By depth. */
    final List<B> batches = new ArrayList<>();

    private final Function<int[], List<Move>> moves;
    final Budget budget;
    private long searched;
    private long reported;
    private int leastLength;

    /** {@code moves} gives a path in the case's own names. */
    BatchedSearch(Function<int[], List<Move>> moves, Budget budget) {
        this.moves = moves;
        this.budget = budget;
    }

    /** Charges the budget and never refunds it, so that must be a lent one. */
    abstract B newBatch();

    /** Turns to the best heuristics, and makes the start the first node of the first batch. */
    abstract void takeHeuristics();

    /** Gives the root its moves. */
    abstract void setWays(B root, int[] prefix);

    /** Fills a batch from the one above. Returns how many moves it tried. */
    abstract int grow(B above, B batch, int[] prefix, int depth, int left);

    /** Notes the moves since the last call, and returns whether there are better heuristics now. */
    abstract boolean isOutgrownAfter(long recent);

    @Override
    public final int leastLength() {
        return leastLength;
    }

    @Override
    public final long searched() {
        return searched;
    }

    @Override
    public final List<Move> movesAlong(int[] empties) {
        return moves.apply(empties);
    }

    @Override
    public final int @Nullable [] search(int[] prefix, int length) {
        Outcome outcome = attempt(prefix, length);
        for (; outcome == Outcome.OUTGROWN; outcome = attempt(prefix, length)) {
            takeHeuristics();
        }
        if (outcome == Outcome.NONE) {
            return null;
        }
        int[] empties = new int[length + 1];
        for (int depth = length, node = batches.get(length).alive[0]; depth >= 0; depth--) {
            empties[depth] = batches.get(depth).empties[node];
            node = batches.get(depth).parents[node];
        }
        return empties;
    }

    /** {@code parity} is that of every path's length. */
    final void raiseLeastLength(int bound, int parity) {
        leastLength = Math.max(leastLength, bound + (bound + parity) % 2);
    }

    final long unreported() {
        return searched - reported;
    }

    final B batchAt(int depth) {
        if (depth == batches.size()) {
            batches.add(newBatch());
        }
        return batches.get(depth);
    }

    /** No shorter path may exist. Only the goal has a bound of 0, so any node that lives to the last depth is there. */
    private Outcome attempt(int[] prefix, int length) {
        batchAt(0).keepRoot();
        setWays(batchAt(0), prefix);
        for (int depth = 0; depth < length; ) {
            if (!batches.get(depth).hasUnexpanded()) {
                if (depth-- == 0) {
                    return Outcome.NONE;
                }
                continue;
            }
            searched += grow(batches.get(depth), batchAt(depth + 1), prefix, depth + 1, length - depth - 1);
            if (batches.get(depth + 1).count > 0) {
                depth++;
            } else if (unreported() >= MOVES_PER_REPORT && report()) {
                return Outcome.OUTGROWN;
            }
        }
        return Outcome.FOUND;
    }

    private boolean report() {
        long recent = unreported();
        reported = searched;
        budget.spend(recent);
        return isOutgrownAfter(recent);
    }
}
