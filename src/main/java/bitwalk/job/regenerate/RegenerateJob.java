package bitwalk.job.regenerate;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.job.update.OtherReadings;
import bitwalk.run.commit.Committer;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.Changes;
import bitwalk.source.table.ScannedTable;
import bitwalk.source.table.rows.CellValues;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.States;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * {@code regenerate}: a check of a table, which also writes that table anew with the right answers.
 *
 * @param selection has the table as its one input
 * @param target where the new table goes, as the user typed it
 */
public record RegenerateJob(Selection selection, ReadOptions reading, String target)
        implements Job<RegenerateJob.Regenerated> {
    private static final String ASSEMBLED = "assembled";

    /** The new table as it was about to be published, with the length of each of its files. */
    private record Assembled(TableCopy.Others others, Map<String, Long> lengths) {}

    /**
     * What became of the table.
     *
     * @param unfit names the tests whose answers the column's type can't hold
     * @param otherReading the options under which the stored answers are right, if so. Then there is no new table
     */
    public record Regenerated(
            CheckJob.Checked checked,
            Location table,
            long changed,
            Warnings unfit,
            TableCopy.Others others,
            @Nullable String otherReading)
            implements JobResult {
        @Override
        public Totals totals() {
            return checked.totals();
        }

        @Override
        public Map<String, ?> counts() {
            Map<String, Object> counts = new HashMap<>(checked.counts());
            counts.put("changed", changed);
            counts.put("unfit", unfit.count());
            return counts;
        }

        /** What the new table has right is no longer a finding. */
        @Override
        public boolean hasFindings() {
            return totals().tally().unanswered() + unfit.count() > 0 || otherReading != null;
        }
    }

    @Override
    public Regenerated run(SparkWorkers spark, RunRequest request, Function<Regenerated, String> summary)
            throws IOException {
        Storage storage = spark.storage();
        // A table holds its own answers, so no answer files are paired with it.
        Inputs found = InputFinder.find(spark, selection, AnswerUse.IGNORED);
        NewTable newTable = NewTable.of(
                storage,
                selection.inputs().get(0),
                found,
                target,
                storage.locate(request.outputOrDefault("regenerate")));
        try (Run run = Run.begin(
                spark, request, "regenerate", Reads.of(found), selection, reading, Map.of("new_table", target))) {
            Committer tableCommitter = run.beginTable(newTable.location());
            // An interrupted driver may have put the new table in place, and not yet the run.
            Assembled published = tableCommitter.isFree() ? null : run.journal().recall(storage, ASSEMBLED);
            if (!tableCommitter.isFree()
                    && (published == null || !published.lengths.equals(lengthsAt(storage, tableCommitter.target())))) {
                throw new RefusedException(newTable.location().shown()
                        + " exists, and bitwalk replaces no data set; delete it, or choose another name");
            }
            tableCommitter.requireSeen(spark);
            InputSource source = new InputSource(spark, selection, found, reading);
            ScannedTable table = run.split(
                    Source.Unit.CASE,
                    grain -> source.splitToRewrite(run.committer().scratch(), grain),
                    scanned -> scanned.catalog().after(found.remarks().warnings()));
            Catalog catalog = table.catalog();
            CellValues values = table.cellValues();
            States states = run.execute(
                    catalog,
                    new CheckJob(selection, reading)
                            .pipeline(
                                    run, catalog, task -> new ChangeWriter(task, values), OtherReadings.sink(reading)));
            String otherReading = OtherReadings.find(states);
            if (otherReading != null) {
                CheckJob.Checked checked = CheckJob.collect(spark, run, found, catalog, states);
                return run.publish(
                        new Regenerated(
                                checked, newTable.location(), 0, new Warnings(), TableCopy.Others.NONE, otherReading),
                        summary);
            }
            Changes changes = states.get(Changes.class, Changes::new);
            TableCopy.Others others = published != null
                    ? published.others
                    : newTable.assemble(
                            storage,
                            table,
                            table.write(spark, changes, tableCommitter.scratch()),
                            tableCommitter.draft());
            CheckJob.Checked checked = CheckJob.collect(spark, run, found, catalog, states);
            if (published == null) {
                Assembled unused = run.journal()
                        .remember(
                                storage,
                                ASSEMBLED,
                                () -> new Assembled(others, lengthsAt(storage, tableCommitter.draft())));
                tableCommitter.publishTable();
            }
            Warnings unfit = states.get(ChangeWriter.Unfit.class, ChangeWriter.Unfit::new)
                    .tests();
            return run.publish(
                    new Regenerated(checked, newTable.location(), changes.count(), unfit, others, null), summary);
        }
    }

    private static Map<String, Long> lengthsAt(Storage storage, Location table) throws IOException {
        Stat top = requireNonNull(storage.stat(table));
        return (top.isFolder() ? storage.filesBelow(table) : List.of(top))
                .stream().collect(Collectors.toMap(file -> file.location().below(table), Stat::length));
    }
}
