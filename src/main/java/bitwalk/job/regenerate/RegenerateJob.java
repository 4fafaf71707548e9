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
import bitwalk.job.update.TableAnswers;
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
     * @param otherReading what speaks for keeping the stored answers, if anything. Then there is no new table
     */
    public record Regenerated(
            CheckJob.Checked checked,
            String table,
            long changed,
            Warnings unfit,
            TableCopy.Others others,
            @Nullable String otherReading)
            implements JobResult {
        static Regenerated of(TableAnswers answers, String table, TableCopy.Others others) throws IOException {
            return new Regenerated(
                    answers.collect(),
                    table,
                    answers.changed(),
                    answers.otherReading() == null ? answers.unfit() : new Warnings(),
                    others,
                    answers.otherReading());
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
            return totals().tally().unanswered() + unfit.count() > 0 || otherReading != null;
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
            // An interrupted driver may have put the new table in place, and not yet the run.
            Assembled published = tableCommitter.isFree() ? null : run.journal().recall(storage, ASSEMBLED);
            if (!tableCommitter.isFree()
                    && (published == null || !published.lengths.equals(lengthsAt(storage, tableCommitter.target())))) {
                throw new RefusedException(newTable.location().shown()
                        + " exists, and bitwalk replaces no data set; delete it, or choose another name");
            }
            tableCommitter.requireSeen(spark);
            TableAnswers answers =
                    TableAnswers.of(spark, run, new CheckJob(selection, reading), found, LakeExport.Purpose.COPY);
            String name = newTable.location().shown();
            if (answers.otherReading() != null) {
                return run.publish(Regenerated.of(answers, name, TableCopy.Others.NONE), summary);
            }
            TableCopy.Others others = published != null
                    ? published.others
                    : newTable.assemble(
                            storage, answers, answers.write(tableCommitter.scratch()), tableCommitter.draft());
            Regenerated result = Regenerated.of(answers, name, others);
            if (published == null) {
                Assembled unused = run.journal()
                        .remember(
                                storage,
                                ASSEMBLED,
                                () -> new Assembled(others, lengthsAt(storage, tableCommitter.draft())));
                tableCommitter.publishTable();
            }
            return run.publish(result, summary);
        }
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
            TableAnswers answers =
                    TableAnswers.of(spark, run, new CheckJob(selection, reading), found, LakeExport.Purpose.COPY);
            if (answers.otherReading() == null) {
                writer.copyTo(fresh, answers.writeExport());
            }
            return run.publish(Regenerated.of(answers, fresh.shown(), TableCopy.Others.NONE), summary);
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
