package bitwalk.problem.puzzle.search;

import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link CanonicalGraph} share their search from the goal, across all tasks of a JVM.
 *
 * <p>A graph gets a {@link GoalSearch} as large as the searches that its cases have made alone. That is made anew, several
 * times as large, once later cases have searched as many states as the new one takes. So sharing costs at most a few times
 * what was spent anyway, even if the graph then never comes back.
 */
final class SharedSearches {
    /** A smaller ball isn't worth its 45 KB. */
    private static final int LEAST_STATES = 8_000;

    private static final int GROWTH = 4;

    /** What threads share. Its memory is a pool apart from their budgets. */
    static final class Pool {
        static final Pool OF_JVM = new Pool(Math.min(256L << 20, Budget.shareOfHeap(1) / 4));

        /** By the canonical graphs' edges. */
        private final TableCache<Long, Kept> searches;

        private final CanonicalGraphCounts counts = new CanonicalGraphCounts();

        Pool(long bytes) {
            searches = new TableCache<>(bytes);
        }
    }

    /** A graph's search, and the states that it was made for. */
    private static final class Kept {
        final GoalSearch search;
        final long madeFor;

        /** The states that the graph's cases have searched since. It has no lock: a lost update only delays the next search. */
        int spent;

        Kept(GoalSearch search, long madeFor) {
            this.search = search;
            this.madeFor = madeFor;
        }
    }

    private final Budget budget;
    private final OwnSearches alone;
    private final Pool pool;
    private @Nullable OneSidedSearch oneSided;
    private @Nullable Graph lastGraph;
    private CanonicalGraph lastCanonical = new CanonicalGraph(0, 0);

    SharedSearches(Budget budget, OwnSearches alone, Pool pool) {
        this.budget = budget;
        this.alone = alone;
        this.pool = pool;
    }

    /** The case has up to 9 vertices, is solvable, and doesn't start at the goal. The result has no path. */
    SearchResult solve(PuzzleCase puzzle) {
        CanonicalGraph canonical = canonicalOf(puzzle.graph());
        Kept known = pool.searches.get(canonical.edges());
        SearchResult solution = known == null
                ? null
                : known.search.solve(
                        TableMoves.stateOf(canonical.renamed(puzzle.start(), puzzle.vertices())), oneSided());
        if (solution == null) {
            solution = alone.solve(puzzle, false);
        }
        if (known == null) {
            long spent = pool.counts.add(canonical.edges(), solution.states());
            if (spent >= leastStates(puzzle.graph())) {
                pool.counts.forget(canonical.edges());
                keep(canonical, spent);
            }
        } else if (solution.states() > 0) {
            known.spent += (int) solution.states();
            if (known.spent >= GoalSearch.statesFor(GROWTH * known.madeFor)) {
                known.spent = 0;
                keep(canonical, Math.min(GROWTH * known.madeFor, TableMoves.POSITIONS));
            }
        }
        return solution;
    }

    /** On a dense graph, A* finds the goal sooner than a breadth-first search finds a ball. */
    private static int leastStates(Graph graph) {
        return graph.isDense() ? GoalSearch.Distances.LEAST_STATES : LEAST_STATES;
    }

    private CanonicalGraph canonicalOf(Graph graph) {
        if (!graph.equals(lastGraph)) {
            lastGraph = graph;
            lastCanonical = CanonicalGraph.of(graph);
        }
        return lastCanonical;
    }

    private void keep(CanonicalGraph canonical, long states) {
        int bytes = GoalSearch.bytesFor(states);
        if (pool.searches.canHold(bytes)) {
            long start = System.nanoTime();
            pool.searches.put(
                    canonical.edges(), new Kept(GoalSearch.of(canonical.graph(), states, oneSided()), states), bytes);
            budget.watch().builtTableSince(start);
        }
    }

    private OneSidedSearch oneSided() {
        if (oneSided == null) {
            oneSided = new OneSidedSearch(budget);
        }
        return oneSided;
    }
}
