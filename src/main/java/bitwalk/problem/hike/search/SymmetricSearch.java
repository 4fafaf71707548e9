package bitwalk.problem.hike.search;

import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.Levels;
import java.util.ArrayList;
import java.util.List;

/**
 * Breadth-first search from both ends, for the contest's kind of case. The matrix is symmetric, so the pieces are
 * interchangeable, and it has at most 64 vertices, so a set of vertices fits one word.
 *
 * <p>Cost: O(n^2) to set up, then O(1) for each state. Each side has at most n(n + 1)(n + 2) / 6 states, and keeps 36
 * bytes for each of them: 1.6 MB at 64 vertices.
 */
public final class SymmetricSearch {
    public static final int MAX_VERTICES = Long.SIZE;

    /**
     * A side grows until it has this many more masks queued than the other, since changing sides takes as long as a few
     * states do.
     */
    private static final int SLACK = 4;

    private final SymmetricGraph graph = new SymmetricGraph();
    private final Deadline deadline;
    private final SymmetricSide fromStart;
    private final SymmetricSide fromGoal;

    public SymmetricSearch(Budget budget) {
        deadline = budget.deadline();
        fromStart = new SymmetricSide(graph, budget.memory());
        fromGoal = new SymmetricSide(graph, budget.memory());
    }

    /** The start must not be a goal. */
    SearchResult solve(HikeCase hike, boolean withPath) {
        begin(hike.matrix());
        fromGoal.grow(fromStart, 0);
        fromStart.seed(Triple.sorted(hike.start()));
        SymmetricSide side = fromGoal;
        long met = SymmetricSide.NOT_MET;
        while (met == SymmetricSide.NOT_MET) {
            SymmetricSide other = side;
            side = other == fromGoal ? fromStart : fromGoal;
            if (other.backlog() == 0) {
                return SearchResult.impossible(states());
            }
            met = side.grow(other, other.backlog() + SLACK);
        }
        int before = fromStart.depth() + (side == fromStart ? 1 : 0);
        int after = fromGoal.depth() + (side == fromGoal ? 1 : 0);
        List<Move> path = withPath
                ? new HikeTrail(hike, true, deadline).through(met, fromStart.levels(), before, fromGoal.levels(), after)
                : List.of();
        return new SearchResult(before + after, states(), path);
    }

    /** How far the farthest start is from the goal. */
    public int depth(ColourMatrix matrix) {
        begin(matrix);
        fromGoal.grow(fromStart, Integer.MAX_VALUE);
        return fromGoal.depth();
    }

    /** A random start so many moves from the goal, with its pieces in rising order. There must be one. */
    public HikeCase startAt(ColourMatrix matrix, int moves, Dice dice) {
        depth(matrix);
        Levels levels = fromGoal.levels();
        return new HikeCase(matrix, levels.get(dice.between(levels.start(moves), levels.end(moves) - 1)));
    }

    Depths depthsUpTo(ColourMatrix matrix, int moves) {
        int last = Math.min(moves, depth(matrix));
        Levels levels = fromGoal.levels();
        List<Long> counts = new ArrayList<>();
        for (int level = 0; level <= last; level++) {
            long starts = 0;
            for (int i = levels.start(level); i < levels.end(level); i++) {
                starts += Triple.orderings(levels.get(i));
            }
            counts.add(starts);
        }
        // The generator's hardest cases depend on which of the farthest starts this is.
        return new Depths(counts, new HikeCase(matrix, levels.get(levels.end(last) - 1)));
    }

    private void begin(ColourMatrix matrix) {
        fromStart.clear(matrix.size());
        fromGoal.clear(matrix.size());
        graph.load(matrix);
        for (int vertex = 0; vertex < matrix.size(); vertex++) {
            fromGoal.seed(Triple.of(vertex, vertex, vertex));
        }
    }

    private long states() {
        return fromStart.states() + (long) fromGoal.states();
    }
}
