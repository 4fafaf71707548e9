package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Deadline;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TableCache;
import java.util.List;

/**
 * Chooses one case's pattern database among its graph's {@link PatternTiers}. It takes the best that is built, and helps
 * to build the next between two stretches of its search.
 *
 * <p>It builds only as much as its own search has earned, and never waits for one that builds. So a table that takes a minute to
 * build doesn't hold up a case that takes a millisecond without it.
 */
final class PatternDatabaseSelector implements AutoCloseable {
    private static final long STEPS_PER_PORTION = 1 << 24;

    private final TableCache cache;
    private final PatternTiers.Key key;
    private final PatternTiers tiers;
    private final Deadline deadline;
    private PatternDatabase database;
    private boolean buildsLarge = true;
    private boolean heapIsFull;

    PatternDatabaseSelector(Graph graph, TableCache cache, Deadline deadline) {
        this.cache = cache;
        this.key = new PatternTiers.Key(graph);
        this.tiers = cache.pin(key, () -> new PatternTiers(graph, cache));
        this.deadline = deadline;
        this.database = tiers.begin();
    }

    /** A part of a divided search is no new case. */
    void countCase() {
        tiers.countCase();
    }

    List<Heuristic> heuristics() {
        return database.heuristics();
    }

    /** As {@link BoundedSearch#buildTables}. */
    String buildFor(long moves, boolean evenLarge) {
        buildsLarge = evenLarge;
        // A core leaves the work when a level has nothing left for it, so each portion calls them all again.
        for (PatternDatabase due = tiers.dueAfterAll(moves); due != null; ) {
            if (build(due, STEPS_PER_PORTION)) {
                tiers.built(due);
                due = tiers.dueAfter(0);
            } else if (mayBuild(due)) {
                deadline.spend(STEPS_PER_PORTION);
            } else {
                break;
            }
        }
        database = tiers.best();
        return database.isLarge() ? database.fileName() : "";
    }

    private boolean mayBuild(PatternDatabase due) {
        return !heapIsFull && (buildsLarge || !due.isLarge());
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
            return due.build(mayBuild(due) ? steps : 0);
        } catch (OutOfBudgetException e) {
            // The heap had less room than the cache. The case goes on with the tables that it has.
            heapIsFull = true;
            return false;
        } finally {
            deadline.builtTableSince(start);
        }
    }

    @Override
    public void close() {
        cache.unpin(key);
    }
}
