package bitwalk.job.update;

import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Run;
import bitwalk.run.rows.PartWriter;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.source.table.Changes;
import bitwalk.source.table.ScannedTable;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.rows.CellValues;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.States;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that has been checked, with the right answers of its tests whose stored ones are wrong or missing. */
public record TableCheck(
        SparkWorkers spark, Run run, Inputs found, ScannedTable table, boolean withPaths, States states) {
    /** Runs the check. */
    public static TableCheck run(SparkWorkers spark, Run run, CheckJob check, Inputs found, LakeExport.Purpose purpose)
            throws IOException {
        InputSource source = new InputSource(spark, check.selection(), found, check.reading());
        ScannedTable table = run.split(
                Source.Unit.CASE,
                grain -> source.splitToRewrite(purpose, run.committer().scratch(), grain),
                scanned -> scanned);
        if (purpose == LakeExport.Purpose.UPDATE && !table.hasAnswerColumn()) {
            throw new RefusedException(
                    "the table has no column for the answers; add one, name it with --output-column, or have 'regenerate' write a copy with one");
        }
        CellValues values = table.cellValues();
        List<PartWriter.Opener> sinks =
                new ArrayList<>(List.of(task -> new ChangeWriter(task, values), OverwriteGuard.sink(check.reading())));
        boolean withPaths = purpose == LakeExport.Purpose.COPY && run.wantsPaths();
        if (withPaths) {
            PathWriter.requireColumnFree(
                    spark, table, check.reading(), run.committer().scratch());
            sinks.add(PathWriter::new);
        }
        Pipeline pipeline = check.pipeline(run, table, sinks.toArray(PartWriter.Opener[]::new));
        States states = run.execute(table, pipeline);
        OverwriteGuard.sample(
                spark, table.answered(), check.reading(), run.committer().scratch(), states);
        return new TableCheck(spark, run, found, table, withPaths, states);
    }

    /** As {@link OverwriteGuard#find}. Unless it is null, nothing may be written. */
    public OverwriteGuard.@Nullable Objection whyKept() throws IOException {
        return OverwriteGuard.find(states, source -> false);
    }

    public long changed() throws IOException {
        return whyKept() != null ? 0 : states.get(Changes.class, Changes::new).count();
    }

    /** Names the tests whose answers the column's type can't hold. */
    public Warnings unfit() {
        return states.get(ChangeWriter.Unfit.class, ChangeWriter.Unfit::new).tests();
    }

    /** Has tasks write the table's files anew, below {@code scratch}. */
    public List<ScannedTable.Written> write(Location scratch) throws IOException {
        return table.write(spark, states.get(Changes.class, Changes::new), withPaths, scratch);
    }

    /** The same, for a Delta or Iceberg table. */
    public List<Location> writeExport() throws IOException {
        return write(run.committer().scratch()).stream()
                .map(ScannedTable.Written::file)
                .toList();
    }

    public CheckJob.Checked collect() throws IOException {
        return CheckJob.collect(spark, run, found, table, states);
    }
}
