package bitwalk.problem.puzzle.search;

import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Arrangements;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link CanonicalGraph} share a table of {@link GoalDistances}, across all tasks of a JVM.
 *
 * <p>A graph gets its table once the searches of its cases have cost a fair part of what that takes. So sharing costs at
 * most a few times what was spent anyway, even if the graph then never comes back.
 */
final class SharedDistances {
    /** A table takes about as long as a search of four times so many states. */
    private static final int LEAST_STATES = 60_000;

    /** A graph seen fewer times than this may never come again, however costly its cases were. */
    private static final int LEAST_CASES = 4;

    private static final int SLOT_BITS = 13;

    /**
     * The work spent on graphs that have no table yet. Each graph has one slot, and takes it from any other that is there.
     * Threads share the slots without a lock: a wrong count only changes when a table is built, and never an answer.
     */
    private static final Spent[] SPENT = new Spent[1 << SLOT_BITS];

    private record Spent(long edges, int cases, long states) {}

    private record Key(long edges) implements TableCache.Key<GoalDistances> {
        @Override
        public Class<GoalDistances> type() {
            return GoalDistances.class;
        }
    }

    private final TableCache tables;
    private final Budget budget;
    private @Nullable Arrangements arrangements;
    private @Nullable Graph lastGraph;
    private CanonicalGraph lastCanonical = new CanonicalGraph(0, 0);

    SharedDistances(TableCache tables, Budget budget) {
        this.tables = tables;
        this.budget = budget;
    }

    /** The case has up to 9 vertices, and is solvable. It is solved {@code alone} if its graph has no table. */
    SearchResult solve(PuzzleCase puzzle, Supplier<SearchResult> alone) {
        if (!puzzle.graph().equals(lastGraph)) {
            lastGraph = puzzle.graph();
            lastCanonical = CanonicalGraph.of(lastGraph);
        }
        CanonicalGraph canonical = lastCanonical;
        GoalDistances distances = tables.get(new Key(canonical.edges()));
        if (distances != null) {
            return new SearchResult(distances.of(canonical.renamed(puzzle.start(), puzzle.vertices())), 0, List.of());
        }
        SearchResult found = alone.get();
        if (isDue(canonical.edges(), found.states()) && tables.hasRoomFor(GoalDistances.MOST_BYTES)) {
            build(canonical);
        }
        return found;
    }

    /** Notes one search. If that makes the graph's table due, the count starts again. */
    private static boolean isDue(long edges, long states) {
        int slot = (int) (Dice.mix(edges) >>> -SLOT_BITS);
        Spent before = SPENT[slot];
        Spent now = before == null || before.edges != edges
                ? new Spent(edges, 1, states)
                : new Spent(edges, before.cases + 1, before.states + states);
        boolean due = now.cases >= LEAST_CASES && now.states >= LEAST_STATES;
        SPENT[slot] = due ? null : now;
        return due;
    }

    /** It takes a few milliseconds, and has a budget of its own, since no case may fail for a table that it didn't need. */
    private void build(CanonicalGraph canonical) {
        long start = System.nanoTime();
        Budget own = new Budget(Long.MAX_VALUE);
        if (arrangements == null) {
            arrangements = DistanceTable.arrangementsFor(PuzzleCase.CONTEST_VERTICES, own);
        }
        GoalDistances distances = new GoalDistances(canonical.graph(), arrangements, own);
        tables.put(new Key(canonical.edges()), distances, distances.bytes());
        budget.builtTableSince(start);
    }
}
