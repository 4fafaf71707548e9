package bitwalk.problem.puzzle.search;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Solution;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.Upkeep;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link Shape} share their search from the goal.
 *
 * <p>A shape gets a {@link GoalSearch} as large as the searches that its cases have made alone. That is made anew, several
 * times as large, once later cases have searched as many states as the new one takes. So sharing costs at most a few times
 * what was spent anyway, even if the shape then never comes back. When memory runs short, the shapes that were used longest ago go first.
 */
final class SharedSearches {
    /** A smaller ball isn't worth its 45 KB. */
    private static final int LEAST_STATES = 8_000;

    private static final int GROWTH = 4;
    private static final long MOST_BYTES = 256L << 20;

    /** A shape's search, the states that it was made for, and those that the shape's cases have searched since. */
    private static final class Kept {
        final GoalSearch search;
        final long madeFor;
        long spent;

        Kept(GoalSearch search, long madeFor) {
            this.search = search;
            this.madeFor = madeFor;
        }
    }

    private final Budget budget;
    private final long room;
    private final OwnSearches alone;
    private final Upkeep upkeep;
    private final ShapeCounts shapeCounts = new ShapeCounts();

    /** By the shapes' edges, in the order of their last use. */
    private final Map<Long, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private long bytes;
    private boolean holdsMemory;
    private @Nullable Flood flood;
    private @Nullable Graph lastGraph;
    private Shape lastShape = new Shape(0, 0);

    SharedSearches(Budget budget, OwnSearches alone, Upkeep upkeep) {
        this.budget = budget;
        this.room = Math.min(MOST_BYTES, budget.limit() / 4);
        this.alone = alone;
        this.upkeep = upkeep;
    }

    /** The case has up to 9 vertices, is solvable, and doesn't start at the goal. The solution has no path. */
    Solution solve(PuzzleCase puzzle) {
        Shape shape = shapeOf(puzzle.graph());
        Kept known = kept.get(shape.edges());
        Solution solution = known == null
                ? null
                : known.search.solve(
                        TableMoves.stateOf(shape.renamed(puzzle.start(), puzzle.vertices())), requireNonNull(flood));
        if (solution == null) {
            solution = alone.solve(puzzle, false);
        }
        if (known == null) {
            long spent = shapeCounts.add(shape.edges(), solution.states());
            if (spent >= leastStates(puzzle.graph())) {
                keep(shape, spent);
            }
        } else {
            known.spent += solution.states();
            if (known.spent >= GoalSearch.statesFor(GROWTH * known.madeFor)) {
                keep(shape, GROWTH * known.madeFor);
            }
        }
        return solution;
    }

    /** Whether this has asked the budget for anything. */
    boolean holdsMemory() {
        return holdsMemory;
    }

    /** Drops searches until the rest take at most so many bytes. */
    void shrinkTo(long mostBytes) {
        for (Iterator<Kept> oldest = kept.values().iterator(); bytes > mostBytes; oldest.remove()) {
            release(oldest.next());
        }
    }

    /** On a dense graph, the guided search finds the goal sooner than a flood finds a ball. */
    private static int leastStates(Graph graph) {
        return graph.isDense() ? GoalSearch.Distances.LEAST_STATES : LEAST_STATES;
    }

    private Shape shapeOf(Graph graph) {
        if (!graph.equals(lastGraph)) {
            lastGraph = graph;
            lastShape = Shape.of(graph);
        }
        return lastShape;
    }

    private void keep(Shape shape, long states) {
        int needed = GoalSearch.bytesFor(states);
        shapeCounts.forget(shape.edges());
        if (needed > room) {
            return;
        }
        long start = System.nanoTime();
        holdsMemory = true;
        if (flood == null) {
            flood = new Flood(budget);
        }
        Kept outgrown = kept.remove(shape.edges());
        if (outgrown != null) {
            release(outgrown);
        }
        shrinkTo(room - needed);

        budget.charge(needed);
        bytes += needed;
        kept.put(shape.edges(), new Kept(GoalSearch.of(shape.graph(), states, flood), states));
        upkeep.addSince(start);
    }

    private void release(Kept dropped) {
        bytes -= GoalSearch.bytesFor(dropped.madeFor);
        budget.refund(GoalSearch.bytesFor(dropped.madeFor));
    }
}
