package bitwalk.job.divide;

import static java.util.Objects.requireNonNull;

import bitwalk.run.commit.Journal;
import bitwalk.search.CaseLimit;
import bitwalk.solve.LongCase;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the cases that were too long for their tasks. They are searched in rounds, each a Spark job of {@link Slice}s. The lowest
 * prefix that has a path gives the answer, so that is the path which one thread would find.
 *
 * @param tableFolder see {@link SharedTables}
 */
public record DividedSearch(
        Cluster cluster, Journal journal, @Nullable Location tableFolder, CaseLimit limit) {
    /** How long a task searches a case by itself. */
    public static final long AFTER_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** With many cases, each gets fewer lanes than there are cores, but there are still so many slices for each core. */
    private static final int SLICES_PER_CORE = 4;

    private static final String ROUND = "round-";

    /** Replaces each outcome that is not settled. It goes on from the last round in the journal. */
    public void settle(Map<LongCase, LongCase.Outcome> outcomes) throws IOException {
        int round = journal.numbersAfter(cluster.storage(), ROUND).size();
        List<DividedCase> kept = round == 0
                ? List.of()
                : requireNonNull(journal.<List<DividedCase>>recall(cluster.storage(), ROUND + (round - 1)));
        Map<LongCase, DividedCase> cases = new LinkedHashMap<>();
        outcomes.forEach((posed, begun) -> {
            if (!begun.isSettled()) {
                cases.put(posed, new DividedCase(posed, begun));
            }
        });
        kept.forEach(each -> cases.replace(each.posed, each));
        for (List<DividedCase> open = unsettled(cases); !open.isEmpty(); open = unsettled(cases)) {
            buildTables(open);
            search(open);
            journal.store(cluster.storage(), ROUND + round++, List.copyOf(cases.values()));
        }
        cases.forEach((posed, divided) -> outcomes.put(posed, divided.outcome()));
    }

    public static boolean hasRounds(Storage storage, Journal journal) throws IOException {
        return journal.has(storage, ROUND + 0);
    }

    private static List<DividedCase> unsettled(Map<LongCase, DividedCase> cases) {
        return cases.values().stream()
                .filter(each -> !each.outcome().isSettled())
                .toList();
    }

    /** One task builds for all cases in turn, since cases of one graph need the same tables. */
    private void buildTables(List<DividedCase> open) throws IOException {
        record Order(LongCase posed, SharedTables tables, long moves) {}
        List<DividedCase> due = open.stream().filter(DividedCase::asksForTables).toList();
        if (due.isEmpty()) {
            return;
        }
        List<Order> orders = due.stream()
                .map(each -> new Order(each.posed, each.tables(tableFolder), each.searchedMoves()))
                .toList();
        List<List<SharedTables>> built = cluster.run("building tables", List.of(orders), (all, worker) -> {
            List<SharedTables> tables = new ArrayList<>();
            for (Order order : all) {
                tables.add(order.tables.build(order.posed, order.moves, worker));
            }
            return tables;
        });
        IntStream.range(0, due.size())
                .forEach(i -> due.get(i).takeTables(built.get(0).get(i)));
    }

    private void search(List<DividedCase> open) throws IOException {
        long limitNanos = limit.nanosFor(true);
        int cores = cluster.coresFor(open.stream().mapToLong(DividedCase::nanos).sum() / 1000);
        int lanes = Math.max(1, Math.min(cores, SLICES_PER_CORE * cores / open.size()));
        List<List<Slice>> slices = open.stream()
                .map(each -> each.slices(lanes, limitNanos, tableFolder))
                .toList();
        int proved =
                open.stream().mapToInt(each -> each.outcome().proved()).min().orElseThrow();
        String activity = "searching " + (open.size() == 1 ? "1 hard case" : open.size() + " hard cases")
                + " of at least " + proved + " moves";
        Iterator<Slice.Searched> results = cluster.run(
                        activity, slices.stream().flatMap(List::stream).toList(), Slice::run)
                .iterator();
        for (int i = 0; i < open.size(); i++) {
            int leastLength = 0;
            for (Slice slice : slices.get(i)) {
                Slice.Searched searched = results.next();
                open.get(i).takeSlice(slice, searched);
                leastLength = Math.max(leastLength, searched.leastLength());
            }
            open.get(i).endRound(leastLength, limitNanos);
        }
    }
}
