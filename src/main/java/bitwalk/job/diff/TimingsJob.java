package bitwalk.job.diff;

import static java.util.Objects.requireNonNullElse;

import bitwalk.job.RunRows;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.storage.RefusedException;
import bitwalk.work.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code diff --timings}: compares the times of the solver and of each solution, by problem and profile. */
public record TimingsJob(RunRows before, RunRows after, SolutionPairs solutions) {
    private static final List<Column> COLUMNS = List.of(
            Column.SOURCE,
            Column.CASE_INDEX,
            Column.PROBLEM,
            Column.PROFILE,
            Column.FINGERPRINT,
            Column.SOLVE_NS,
            Column.SOLUTION,
            Column.COMMAND_NS,
            Column.CPU_NS);

    /** The times of one run. */
    private static final class Samples implements State<Samples> {
        final Map<Timing.Group, Timing.Sample> all = new HashMap<>();

        /** A process's time stands on each of its cases, and counts once. */
        void add(Row row) {
            if (row.has(Column.SOLVE_NS)) {
                add(row, null, row.valueOf(Column.SOLVE_NS));
            }
            if (row.has(Column.SOLUTION)
                    && row.has(Column.COMMAND_NS)
                    && Long.valueOf(1).equals(row.number(Column.CASE_INDEX))) {
                add(row, row.text(Column.SOLUTION), row.processNanos());
            }
        }

        private void add(Row row, @Nullable String solution, long nanos) {
            Timing.Group group = new Timing.Group(
                    solution,
                    requireNonNullElse(row.text(Column.PROBLEM), ""),
                    requireNonNullElse(row.text(Column.PROFILE), ""));
            all.computeIfAbsent(group, unused -> new Timing.Sample())
                    .add(requireNonNullElse(row.number(Column.FINGERPRINT), 0L), nanos);
        }

        @Override
        public void merge(Samples later) {
            later.all.forEach((group, sample) ->
                    all.computeIfAbsent(group, unused -> new Timing.Sample()).merge(sample));
        }
    }

    /** One for each group that both runs have, under its later name. The solver's come first. */
    public List<Timing> run() throws IOException {
        Map<Timing.Group, Timing.Sample> later = samplesOf(after).all;
        List<Timing> timings = new ArrayList<>();
        samplesOf(before).all.forEach((group, earlier) -> {
            String solution = group.solution() == null
                    ? null
                    : solutions.later().getOrDefault(group.solution(), group.solution());
            Timing.Group renamed = new Timing.Group(solution, group.problem(), group.profile());
            if (later.containsKey(renamed)) {
                timings.add(new Timing(renamed, earlier, later.get(renamed)));
            }
        });
        if (timings.isEmpty()) {
            throw new RefusedException(
                    "the runs have no problem and profile in common, so there are no times to compare");
        }
        timings.sort(Comparator.comparing(Timing::group, Timing.Group.ORDER));
        return timings;
    }

    private static Samples samplesOf(RunRows run) throws IOException {
        Samples all = new Samples();
        run.eachPart(COLUMNS, (rows, worker) -> {
                    Samples some = new Samples();
                    rows.forEachRemaining(some::add);
                    return some;
                })
                .forEach(all::merge);
        return all;
    }
}
