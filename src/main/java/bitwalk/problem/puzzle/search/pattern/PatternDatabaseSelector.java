package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TableCache;
import java.util.List;

/**
 * Chooses one case's pattern database among its graph's {@link PatternTiers}. It takes the best that is built, and helps
 * to build the next between two stretches of its search.
 *
 * <p>It builds only as much as its own search has earned, and never waits for another thread. So a table that takes a minute to
 * build doesn't hold up a case that takes a millisecond without it.
 */
final class PatternDatabaseSelector implements AutoCloseable {
    private final TableCache cache;
    private final PatternTiers.Key key;
    private final PatternTiers tiers;
    private final Budget budget;
    private PatternDatabase database;
    private boolean heapIsFull;

    PatternDatabaseSelector(Graph graph, TableCache cache, Budget budget) {
        this.cache = cache;
        this.key = new PatternTiers.Key(graph);
        this.tiers = cache.pin(key, () -> new PatternTiers(graph, cache));
        this.budget = budget;
        this.database = tiers.beginCase();
    }

    List<PatternHeuristic> heuristics() {
        return database.heuristics();
    }

    List<WideHeuristic> wideHeuristics() {
        return database.wideHeuristics();
    }

    /** As {@link BoundedSearch#buildTables}. */
    String buildFor(long moves) {
        boolean unused = searched(moves);
        return tiers.fileName();
    }

    /** Notes the moves that the case has searched since the last call. Returns whether it now has better heuristics. */
    boolean searched(long moves) {
        for (PatternDatabase due = tiers.dueAfter(moves);
                due != null && build(due, tiers.earned(moves));
                due = tiers.dueAfter(0)) {
            tiers.built(due);
        }
        PatternDatabase before = database;
        database = tiers.best();
        return !database.equals(before);
    }

    private boolean build(PatternDatabase due, long steps) {
        long start = System.nanoTime();
        try {
            return due.build(heapIsFull || (due.isLarge() && !budget.buildsLargeTables()) ? 0 : steps);
        } catch (OutOfBudgetException e) {
            // The heap had less room than the cache. The case goes on with the tables that it has.
            heapIsFull = true;
            return false;
        } finally {
            budget.builtTableSince(start);
        }
    }

    @Override
    public void close() {
        cache.unpin(key);
    }
}
