package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import java.util.ArrayList;
import java.util.List;

/**
 * IDA* (Korf, 1985): depth-first searches for a path of a given length, which grows by 2 until there is one. A node is cut
 * where a {@link PatternHeuristic} exceeds the moves that are left. When its {@link PatternDatabaseSelector} reaches better tables, the search
 * starts the current length again.
 *
 * <p>Paths are tried in a fixed order, and the first of the shortest ones is never cut. So the path is the same whatever tables
 * there are, and doesn't depend on other cases.
 *
 * <p>Cost: exponential in how far the bound falls short of the answer. Its memory is the tables, the {@link
 * TranspositionTable}, and 8 KB for each move of the path.
 */
public final class IdaStarSearch implements AutoCloseable {
    /** It reports to the selector and the budget after so many moves. */
    private static final int MOVES_PER_REPORT = 1 << 12;

    private static final int MOST_BOUNDS = 2;

    private enum Outcome {
        FOUND,
        NONE,
        OUTGROWN
    }

    private final PuzzleCase puzzle;
    private final PatternDatabaseSelector selector;
    private final Budget budget;
    private final TranspositionTable met;

    /** By depth. */
    private final List<NodeBatch> batches = new ArrayList<>();

    private List<PatternHeuristic> heuristics = List.of();
    private long searched;
    private long reported;

    /** It serves one case, which is solvable, connected and not at the goal. It charges the budget for good. */
    public IdaStarSearch(PuzzleCase puzzle, TableCache tables, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.met = new TranspositionTable(budget);
        this.selector = new PatternDatabaseSelector(puzzle.graph(), tables, budget);
    }

    /** Returns the empty vertex of each position of a shortest path. */
    public int[] solve() {
        int length = 0;
        for (Outcome last = Outcome.OUTGROWN; last != Outcome.FOUND; ) {
            length = last == Outcome.NONE ? length + 2 : Math.max(length, takeBounds());
            budget.prove(length);
            last = search(length);
        }
        selector.searched(searched - reported);
        int[] empties = new int[length + 1];
        for (int depth = length, node = batches.get(length).alive[0]; depth >= 0; depth--) {
            empties[depth] = batches.get(depth).empties[node];
            node = batches.get(depth).parents[node];
        }
        return empties;
    }

    /** The moves that it has tried. */
    public long searched() {
        return searched;
    }

    @Override
    public void close() {
        selector.close();
    }

    /** Takes the selector's heuristics, and returns the least length that they allow. */
    private int takeBounds() {
        heuristics = selector.heuristics();
        int least = heuristics.stream()
                .mapToInt(bound -> bound.of(puzzle.start()))
                .max()
                .orElseThrow();
        return least + (least + Position.parityToGoal(puzzle.start(), puzzle.vertices())) % 2;
    }

    /** No shorter path may exist. Only the goal has a bound of 0, so any node that lives to the last depth is there. */
    private Outcome search(int length) {
        setRoot(length);
        for (int depth = 0; depth < length; ) {
            if (!batches.get(depth).hasUnexpanded()) {
                if (depth-- == 0) {
                    return Outcome.NONE;
                }
            } else if (grow(batches.get(depth), batches.get(depth + 1), length - depth - 1)) {
                depth++;
            } else if (searched - reported >= MOVES_PER_REPORT && report()) {
                met.restart();
                return Outcome.OUTGROWN;
            }
        }
        return Outcome.FOUND;
    }

    private void setRoot(int length) {
        while (batches.size() <= length) {
            budget.charge(NodeBatch.bytes(MOST_BOUNDS));
            batches.add(new NodeBatch(MOST_BOUNDS));
        }

        batches.get(0).setRoot(puzzle.graph(), puzzle.start());
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).setRoot(puzzle.start(), batches.get(0).words[index]);
        }
    }

    /** Fills a batch from the one above, and returns whether any of it lives. */
    private boolean grow(NodeBatch above, NodeBatch batch, int left) {
        batch.expand(above);
        searched += batch.count;
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).cut(above, batch, index, left);
        }
        batch.slide(puzzle.graph(), above);
        met.cut(batch, left);
        return batch.count > 0;
    }

    /** Returns whether there are better heuristics now. */
    private boolean report() {
        long moves = searched - reported;
        reported = searched;
        budget.spend(moves);
        met.makeRoom();
        return selector.searched(moves);
    }
}
