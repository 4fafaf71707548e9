package bitwalk.problem.puzzle.search;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.Upkeep;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link CanonicalGraph} share their search from the goal.
 *
 * <p>A canonical graph gets a {@link GoalSearch} as large as the searches that its cases have made alone. That is made anew, several
 * times as large, once later cases have searched as many states as the new one takes. So sharing costs at most a few times
 * what was spent anyway, even if the canonical graph then never comes back. When memory runs short, the canonical graphs that were used longest ago go first.
 */
final class SharedSearches {
    /** A smaller ball isn't worth its 45 KB. */
    private static final int LEAST_STATES = 8_000;

    private static final int GROWTH = 4;
    private static final long MOST_BYTES = 256L << 20;

    /** A canonical graph's search, the states that it was made for, and those that the canonical graph's cases have searched since. */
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
    private final CanonicalGraphCounts shapeCounts = new CanonicalGraphCounts();

    /** By the canonical graphs' edges, in the order of their last use. */
    private final Map<Long, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private long bytes;
    private boolean holdsMemory;
    private @Nullable OneSidedSearch oneSided;
    private @Nullable Graph lastGraph;
    private CanonicalGraph lastShape = new CanonicalGraph(0, 0);

    SharedSearches(Budget budget, OwnSearches alone, Upkeep upkeep) {
        this.budget = budget;
        this.room = Math.min(MOST_BYTES, budget.limit() / 4);
        this.alone = alone;
        this.upkeep = upkeep;
    }

    /** The case has up to 9 vertices, is solvable, and doesn't start at the goal. The solution has no path. */
    SearchResult solve(PuzzleCase puzzle) {
        CanonicalGraph canonical = shapeOf(puzzle.graph());
        Kept known = kept.get(canonical.edges());
        SearchResult solution = known == null
                ? null
                : known.search.solve(
                        TableMoves.stateOf(canonical.renamed(puzzle.start(), puzzle.vertices())),
                        requireNonNull(oneSided));
        if (solution == null) {
            solution = alone.solve(puzzle, false);
        }
        if (known == null) {
            long spent = shapeCounts.add(canonical.edges(), solution.states());
            if (spent >= leastStates(puzzle.graph())) {
                keep(canonical, spent);
            }
        } else {
            known.spent += solution.states();
            if (known.spent >= GoalSearch.statesFor(GROWTH * known.madeFor)) {
                keep(canonical, GROWTH * known.madeFor);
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

    /** On a dense graph, A* finds the goal sooner than a breadth-first search finds a ball. */
    private static int leastStates(Graph graph) {
        return graph.isDense() ? GoalSearch.Distances.LEAST_STATES : LEAST_STATES;
    }

    private CanonicalGraph shapeOf(Graph graph) {
        if (!graph.equals(lastGraph)) {
            lastGraph = graph;
            lastShape = CanonicalGraph.of(graph);
        }
        return lastShape;
    }

    private void keep(CanonicalGraph canonical, long states) {
        int needed = GoalSearch.bytesFor(states);
        shapeCounts.forget(canonical.edges());
        if (needed > room) {
            return;
        }
        long start = System.nanoTime();
        holdsMemory = true;
        if (oneSided == null) {
            oneSided = new OneSidedSearch(budget);
        }
        Kept outgrown = kept.remove(canonical.edges());
        if (outgrown != null) {
            release(outgrown);
        }
        shrinkTo(room - needed);

        budget.charge(needed);
        bytes += needed;
        kept.put(canonical.edges(), new Kept(GoalSearch.of(canonical.graph(), states, oneSided), states));
        upkeep.addSince(start);
    }

    private void release(Kept dropped) {
        bytes -= GoalSearch.bytesFor(dropped.madeFor);
        budget.refund(GoalSearch.bytesFor(dropped.madeFor));
    }
}
