package bitwalk.job.divide;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Move;
import bitwalk.problem.Prefixes;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Deadline;
import bitwalk.search.OutOfBudgetException;
import bitwalk.search.TooLargeException;
import bitwalk.solve.LongCase;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One task's turn at a search of one length. The {@link Prefixes} are dealt out to lanes like cards, so that each lane gets its share
 * of the hard ones. A slice goes along one lane until its time is up.
 *
 * @param next the lane's first prefix that has not been searched
 * @param end no prefix from here on can give the first path
 * @param leftNanos what is left of the case's limit
 */
record Slice(
        LongCase posed, int length, int lanes, long next, long end, long nanos, long leftNanos, SharedTables tables) {
    /** So many that the hardest one is a small part of a lane's work. */
    private static final long PREFIXES_PER_LANE = 30_000;

    /** In place of a lane's next prefix, once it has none. */
    static final long DONE = Long.MAX_VALUE;

    /**
     * How far a slice got.
     *
     * @param path null unless prefix {@code next} has one
     * @param leastLength what this task's tables say of the case
     * @param fault why the case is too large for a task's memory, if it is
     */
    record Searched(
            long next,
            @Nullable List<Move> path,
            int leastLength,
            long moves,
            long nanos,
            @Nullable String fault) {}

    Searched run(Worker worker) throws IOException {
        Budget budget = new Budget(worker.memory(), new CaseLimit(leftNanos / 1_000_000 + 1), worker::isCancelled);
        boolean hasTables = tables.fetch(worker.storage());
        long start = System.nanoTime();
        long at = next;
        try (BoundedSearch search = posed.open(budget)) {
            String unused = search.buildTables(tables.paidFor(), /* evenLarge= */ !hasTables);
            // Building a table that didn't come takes nothing from the case's limit.
            budget.deadline().beginCase(true, Deadline.NO_TIME_LIMIT);
            Prefixes prefixes = search.prefixes(PREFIXES_PER_LANE * lanes, length - 1);
            long last = length < search.leastLength() ? 0 : Math.min(end, prefixes.count());
            List<Move> path = null;
            for (long begun = System.nanoTime();
                    at < last && (at == next || System.nanoTime() - begun < nanos);
                    at += lanes) {
                path = search.search(prefixes.get(at), length);
                if (path != null) {
                    break;
                }
            }
            return new Searched(
                    at < last ? at : DONE,
                    path,
                    search.leastLength(),
                    search.searched(),
                    System.nanoTime() - start - budget.deadline().tableNanos(),
                    null);
        } catch (OutOfBudgetException e) {
            return new Searched(at, null, 0, 0, 0, e.getMessage());
        } catch (TooLargeException pastTime) {
            return new Searched(at, null, 0, 0, leftNanos, null);
        }
    }
}
