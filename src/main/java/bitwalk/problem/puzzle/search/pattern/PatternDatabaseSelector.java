package bitwalk.problem.puzzle.search.pattern;

import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one case's pattern database from a {@link PatternDatabaseCache}.
 * It takes the best tier that is built and fits its budget, and helps to build the
 * next between two stretches of its search.
 *
 * <p>It builds about as long as it has searched, and never waits for another thread. So a table that takes a minute to build
 * doesn't hold up a case that takes a millisecond without it.
 */
public final class PatternDatabaseSelector {
    private final PatternDatabaseCache cache;
    private final Budget budget;
    private int tier;
    private boolean heapIsFull;
    private PatternDatabase database;

    /** The tier above, once it is due and the budget has been charged for it. */
    private @Nullable PatternDatabase next;

    /** It charges the budget for good, for each tier that it passes: the cache keeps the lower ones too. */
    public PatternDatabaseSelector(PatternDatabaseCache cache, Budget budget) {
        this.cache = cache;
        this.budget = budget;
        this.database = cache.lowest();
        budget.charge(database.bytes());
        upgrade(0);
    }

    List<PatternHeuristic> heuristics() {
        return database.heuristics();
    }

    /** Notes the moves that the case has searched since the last call. Returns whether it now has better heuristics. */
    public boolean searched(long moves) {
        int before = tier;
        cache.spend(moves);
        upgrade(moves * PatternDatabaseCache.STEPS_PER_MOVE);
        return tier > before;
    }

    private void upgrade(long steps) {
        for (PatternDatabase above = above(); above != null && build(above, steps); above = above()) {
            cache.built(++tier);
            database = above;
            next = null;
        }
    }

    private @Nullable PatternDatabase above() {
        if (next == null) {
            PatternDatabase due = cache.ifDue(tier + 1);
            if (due != null && budget.fits(due.bytes())) {
                budget.charge(due.bytes());
                next = due;
            }
        }
        return next;
    }

    private boolean build(PatternDatabase above, long steps) {
        long start = System.nanoTime();
        try {
            return above.build(heapIsFull ? 0 : steps);
        } catch (OutOfBudgetException e) {
            // The heap had less room than the budget. The case goes on with the tables that it has.
            heapIsFull = true;
            return false;
        } finally {
            budget.watch().builtTableSince(start);
        }
    }
}
