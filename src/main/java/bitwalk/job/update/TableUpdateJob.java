package bitwalk.job.update;

import bitwalk.job.CheckJob;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.lake.LakeWriter;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.RefusedException;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@code check --update} on a Delta or Iceberg table: a check, and then one commit if any answer is wrong. The table's history
 * keeps the old answers, so the run needn't be in place first.
 */
public record TableUpdateJob(CheckJob check, Inputs found) {
    /**
     * What became of the table.
     *
     * @param commit null if there was nothing to write
     * @param unfit names the tests whose answers the column's type can't hold
     */
    public record Updated(
            CheckJob.Checked checked,
            String table,
            long mended,
            LakeWriter.@Nullable Commit commit,
            Warnings unfit,
            OverwriteGuard.@Nullable Objection whyKept)
            implements UpdateJob.Outcome {
        @Override
        public Map<String, ?> counts() {
            Map<String, Object> counts = new HashMap<>(checked.counts());
            counts.putAll(Map.of("mended", mended, "unfit", unfit.count()));
            return counts;
        }

        @Override
        public boolean hasFindings() {
            return totals().tally().unanswered() + unfit.count() > 0
                    || whyKept != null
                    || (commit != null && commit.missed() > 0);
        }
    }

    UpdateJob.Outcome run(SparkWorkers spark, RunRequest request, Function<UpdateJob.Outcome, String> summary)
            throws IOException {
        LakeTable table = found.lakeTables().get(0);
        if (check.selection().inputs().size() > 1) {
            throw new RefusedException(
                    "--update mends one table at a time, so " + table.shown() + " must be the only INPUT");
        }
        try (Run run = Run.begin(
                spark, request, "check", Reads.of(found), check.selection(), check.reading(), Map.of("update", true))) {
            TableCheck answers = TableCheck.run(spark, run, check, found, LakeExport.Purpose.UPDATE);
            CheckJob.Checked checked = answers.collect();
            LakeWriter.Commit commit = answers.changed() == 0
                    ? null
                    : new LakeWriter(spark, table)
                            .mend(answers.writeExport(), check.selection().table());
            return run.publish(
                    new Updated(checked, table.shown(), answers.changed(), commit, answers.unfit(), answers.whyKept()),
                    summary);
        }
    }
}
