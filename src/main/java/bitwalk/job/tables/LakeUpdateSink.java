package bitwalk.job.tables;

import bitwalk.job.InputSource;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.run.summary.Words;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.table.Changes;
import bitwalk.source.table.lake.LakeUpdater;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Updates a Delta or Iceberg table in one commit. Its history keeps the old answers, so the run needn't be in place first. */
public final class LakeUpdateSink extends TableSink {
    private final LakeTable table;
    private final LakeUpdater updater;

    public LakeUpdateSink(InputSource source, boolean soleWriter) throws IOException {
        super(source);
        this.table = source.inputs().lakeTables().get(0);
        if (source.selection().inputs().size() > 1) {
            throw new RefusedException(
                    "--update changes one table at a time, so " + table.shown() + " must be the only INPUT");
        }
        this.updater = new LakeUpdater(source.spark(), table, source.selection().table(), soleWriter);
    }

    @Override
    public void begin(Draft draft) throws IOException {
        if (withPaths(draft)) {
            throw new RefusedException(
                    "--update changes only a table's answers, so it takes no --path or --letters; 'regenerate' writes a copy with the moves");
        }
    }

    @Override
    public List<Writer<Edits>> writers(Draft draft) throws IOException {
        if (!tableOf(draft).hasAnswerColumn()) {
            throw new RefusedException(
                    "the table has no column for the answers; add one, name it with --output-column, or have 'regenerate' write a copy with one");
        }
        return super.writers(draft);
    }

    @Override
    String deliver(Changes changes, Draft draft, Outcome outcome) throws IOException {
        LakeUpdater.Commit commit = changes.count() == 0
                ? LakeUpdater.Commit.NONE
                : updater.update(writeExport(changes, draft), changes.count());
        outcome.count("mended", commit.answers());
        outcome.setting("new_snapshot", commit.snapshot());
        outcome.addFindings(commit.missed());
        outcome.lines(Outcome.Place.LAST)
                .line(
                        "Updated:",
                        commit.snapshot() == null
                                ? "nothing, so " + table.shown() + " has no new commit"
                                : Words.count(commit.answers(), "answer") + " in " + table.shown()
                                        + ", now at snapshot " + commit.snapshot());
        return commit.missed() == 0
                ? ""
                : Words.count(commit.missed(), "row") + " that someone else changed meanwhile; run it again";
    }
}
