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
import bitwalk.job.update.OverwriteGuard;
import bitwalk.job.update.TableCheck;
import bitwalk.run.commit.Committer;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.lake.LakeWriter;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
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
     * @param whyKept what speaks for keeping the stored answers, if anything. Then there is no new table
     */
    public record Regenerated(
            CheckJob.Checked checked,
            String table,
            long changed,
            Warnings unfit,
            TableCopy.Others others,
            OverwriteGuard.@Nullable Objection whyKept)
            implements JobResult {
        static Regenerated collect(TableCheck answers, String table, TableCopy.Others others) throws IOException {
            return new Regenerated(
                    answers.collect(),
                    table,
                    answers.changed(),
                    answers.whyKept() == null ? answers.unfit() : new Warnings(),
                    others,
                    answers.whyKept());
        }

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
            return totals().tally().unanswered() + unfit.count() > 0 || whyKept != null;
        }
    }

    @Override
    public Regenerated run(SparkWorkers spark, RunRequest request, Function<Regenerated, String> summary)
            throws IOException {
        Storage storage = spark.storage();
        // A table holds its own answers, so no answer files are paired with it.
        Inputs found = InputSource.find(spark, selection, AnswerUse.IGNORED);
        Location output = storage.locate(request.outputOrDefault("regenerate"));
        if (!found.lakeTables().isEmpty()) {
            return copyLakeTable(spark, request, found, output, summary);
        }
        NewTable newTable = NewTable.of(storage, selection.inputs().get(0), found, target, output);
        try (Run run = begin(spark, request, found)) {
            Committer tableCommitter = run.beginTable(newTable.location());
            Assembled published =
                    tableCommitter.isFree() ? null : publishedEarlier(storage, run, tableCommitter.target());
            tableCommitter.requireSeen(spark);
            TableCheck answers = TableCheck.run(
                    spark, run, new CheckJob(selection, reading).on(found), found, LakeExport.Purpose.COPY);
            String name = newTable.location().shown();
            if (answers.whyKept() != null) {
                return run.publish(Regenerated.collect(answers, name, TableCopy.Others.NONE), summary);
            }
            if (published != null) {
                return run.publish(Regenerated.collect(answers, name, published.others), summary);
            }
            TableCopy.Others others = newTable.assemble(
                    storage, answers, answers.write(tableCommitter.scratch()), tableCommitter.draft());
            Regenerated result = Regenerated.collect(answers, name, others);
            run.journal().store(storage, ASSEMBLED, new Assembled(others, lengthsAt(storage, tableCommitter.draft())));
            tableCommitter.publishTable(spark);
            return run.publish(result, summary);
        }
    }

    /** An interrupted driver may have put the new table in place, and not yet the run. Anything else that is there is refused. */
    private static Assembled publishedEarlier(Storage storage, Run run, Location table) throws IOException {
        Assembled recorded = run.journal().recall(storage, ASSEMBLED);
        if (recorded == null || !recorded.lengths.equals(lengthsAt(storage, table))) {
            throw new RefusedException(
                    table.shown() + " exists, and bitwalk replaces no data set; delete it, or choose another name");
        }
        return recorded;
    }

    /** The connector makes the new table, and a copy of its folder would not do. */
    private Regenerated copyLakeTable(
            SparkWorkers spark,
            RunRequest request,
            Inputs found,
            Location output,
            Function<Regenerated, String> summary)
            throws IOException {
        LakeWriter writer = new LakeWriter(spark, found.lakeTables().get(0));
        LakeTable fresh = writer.newTable(target);
        NewTable.requireApart(spark.storage(), writer.table().folder(), fresh.folder(), output);
        try (Run run = begin(spark, request, found)) {
            TableCheck answers = TableCheck.run(
                    spark, run, new CheckJob(selection, reading).on(found), found, LakeExport.Purpose.COPY);
            if (answers.whyKept() == null) {
                writer.copyTo(fresh, answers.writeExport());
            }
            return run.publish(Regenerated.collect(answers, fresh.shown(), TableCopy.Others.NONE), summary);
        }
    }

    private Run begin(SparkWorkers spark, RunRequest request, Inputs found) throws IOException {
        return Run.begin(
                spark, request, "regenerate", Reads.of(found), selection, reading, Map.of("new_table", target));
    }

    private static Map<String, Long> lengthsAt(Storage storage, Location table) throws IOException {
        Stat top = requireNonNull(storage.stat(table));
        return (top.isFolder() ? storage.filesBelow(table) : List.of(top))
                .stream().collect(Collectors.toMap(file -> file.location().below(table), Stat::length));
    }
}
