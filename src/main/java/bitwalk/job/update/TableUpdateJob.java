package bitwalk.job.update;

import bitwalk.job.CheckJob;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.lake.LakeUpdater;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.RefusedException;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@code check --update} on a Delta or Iceberg table: a check, and then one commit if any answer is wrong. The table's history
 * keeps the old answers, so the run needn't be in place first.
 */
public record TableUpdateJob(CheckJob check, Inputs found, boolean soleWriter) {
    /**
     * What became of the table.
     *
     * @param unfit names the tests whose answers the column's type can't hold
     */
    public record Updated(
            CheckJob.Checked checked,
            String table,
            LakeUpdater.Commit commit,
            Warnings unfit,
            OverwriteGuard.@Nullable Objection whyKept)
            implements UpdateJob.Outcome {
        @Override
        public Map<String, ?> counts() {
            Map<String, Object> counts = new HashMap<>(checked.counts());
            counts.putAll(Map.of("mended", commit.answers(), "unfit", unfit.count()));
            return counts;
        }

        @Override
        public Map<String, ?> settings() {
            return Collections.singletonMap("new_snapshot", commit.snapshot());
        }

        @Override
        public boolean hasFindings() {
            return totals().tally().unanswered() + unfit.count() + commit.missed() > 0 || whyKept != null;
        }
    }

    UpdateJob.Outcome run(SparkWorkers spark, RunRequest request, Function<UpdateJob.Outcome, String> summary)
            throws IOException {
        LakeTable table = found.lakeTables().get(0);
        if (check.selection().inputs().size() > 1) {
            throw new RefusedException(
                    "--update mends one table at a time, so " + table.shown() + " must be the only INPUT");
        }
        if (request.path().isWanted()) {
            throw new RefusedException("--update changes only a table's answers, so it takes no --path or --letters;"
                    + " 'regenerate' writes a copy with the moves");
        }
        LakeUpdater updater = new LakeUpdater(spark, table, check.selection().table(), soleWriter);
        try (Run run = Run.begin(
                spark, request, "check", Reads.of(found), check.selection(), check.reading(), Map.of("update", true))) {
            TableCheck answers = TableCheck.run(spark, run, check, found, LakeExport.Purpose.UPDATE);
            LakeUpdater.Commit commit = answers.changed() == 0
                    ? LakeUpdater.Commit.NONE
                    : updater.mend(answers.writeExport(), answers.changed());
            return run.publish(
                    new Updated(answers.collect(), table.shown(), commit, answers.unfit(), answers.whyKept()), summary);
        }
    }
}
