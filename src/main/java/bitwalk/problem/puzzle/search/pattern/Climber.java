package bitwalk.problem.puzzle.search.pattern;

import bitwalk.search.Budget;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.Upkeep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case's way up a {@link PatternLadder}. It takes the best rung that is built and fits its budget, and helps to build the
 * next between two stretches of its search.
 *
 * <p>It builds about as long as it has searched, and never waits for another thread. So a table that takes a minute to build
 * doesn't hold up a case that takes a millisecond without it.
 */
public final class Climber {
    private final PatternLadder ladder;
    private final Budget budget;
    private final Upkeep upkeep;
    private int rung;
    private boolean heapIsFull;
    private PatternDatabase database;

    /** The rung above, once it is due and the budget has been charged for it. */
    private @Nullable PatternDatabase next;

    /** It charges the budget for good, for each rung that it passes: the ladder keeps the lower ones too. */
    public Climber(PatternLadder ladder, Budget budget, Upkeep upkeep) {
        this.ladder = ladder;
        this.budget = budget;
        this.upkeep = upkeep;
        this.database = ladder.lowest();
        budget.charge(database.bytes());
        climb(0);
    }

    List<Bound> bounds() {
        return database.bounds();
    }

    /** Notes the moves that the case has searched since the last call. Returns whether it now has better bounds. */
    public boolean searched(long moves) {
        int before = rung;
        ladder.spend(moves);
        climb(moves * PatternLadder.STEPS_PER_MOVE);
        return rung > before;
    }

    private void climb(long steps) {
        for (PatternDatabase above = above(); above != null && build(above, steps); above = above()) {
            ladder.built(++rung);
            database = above;
            next = null;
        }
    }

    private @Nullable PatternDatabase above() {
        if (next == null) {
            PatternDatabase due = ladder.ifDue(rung + 1);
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
            upkeep.addSince(start);
        }
    }
}
