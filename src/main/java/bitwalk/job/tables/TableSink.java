package bitwalk.job.tables;

import bitwalk.job.InputSource;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.run.rows.AnswerCollector;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.Words;
import bitwalk.source.ContestFile;
import bitwalk.source.table.Changes;
import bitwalk.source.table.ScannedTable;
import bitwalk.source.table.rows.CellValues;
import bitwalk.storage.Location;
import bitwalk.work.State;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Gathers the right answers of a table's tests, and has tasks write its files again with them. Each subclass takes those files somewhere. */
public abstract sealed class TableSink implements Sink<TableSink.Edits>
        permits NewFilesSink, NewLakeTableSink, LakeUpdateSink {
    final InputSource source;

    /** {@code unfit} names the tests whose answers their column can't hold. */
    public record Edits(Changes changes, Warnings unfit) implements State<Edits> {
        @Override
        public void merge(Edits later) {
            changes.merge(later.changes);
            unfit.merge(later.unfit);
        }
    }

    TableSink(InputSource source) {
        this.source = source;
    }

    /** Where {@code regenerate} puts the one table of this source. {@code target} is as the user typed it. */
    public static TableSink copying(InputSource source, String target) {
        return source.inputs().lakeTables().isEmpty()
                ? new NewFilesSink(source, target)
                : new NewLakeTableSink(source, target);
    }

    /** Puts the table in its place. Returns what else is left as it was, in words; empty if nothing is. */
    abstract String deliver(Changes changes, Draft draft, Outcome outcome) throws IOException;

    @Override
    public Edits empty() {
        return new Edits(new Changes(), new Warnings());
    }

    @Override
    public List<Writer<Edits>> writers(Draft draft) throws IOException {
        CellValues values = tableOf(draft).cellValues();
        Writer<Edits> answers = (task, edits) -> changeWriter(task, edits, values);
        if (!withPaths(draft)) {
            return List.of(answers);
        }
        PathWriter.requireColumnFree(source.spark(), tableOf(draft), source.reading(), draft.scratch());
        return List.of(answers, PathWriter::new);
    }

    @Override
    public void finish(Edits all, Draft draft, Outcome outcome) throws IOException {
        String alsoLeft = deliver(all.changes, draft, outcome);
        long unfit = all.unfit.count();
        outcome.count("unfit", unfit);
        outcome.addFindings(unfit);
        outcome.lines(Outcome.Place.LAST)
                .list(
                        "Left:",
                        Stream.of(
                                alsoLeft,
                                outcome.tally().unanswered() == 0
                                        ? ""
                                        : "the stored answers of tests with an unanswered case",
                                unfit == 0
                                        ? ""
                                        : Words.count(unfit, "answer")
                                                + " that a column of numbers can't hold; --output-column can name a new one"))
                .examples(all.unfit.first().stream().limit(3).toList());
    }

    /** A source that has only a table gives this kind of catalog. */
    static ScannedTable tableOf(Draft draft) {
        return (ScannedTable) draft.catalog();
    }

    static boolean withPaths(Draft draft) {
        return draft.request().path().isWanted();
    }

    /** The files of a Delta or Iceberg table's export, with their new values. */
    static List<Location> writeExport(Changes changes, Draft draft) throws IOException {
        return tableOf(draft).write(draft.cluster(), changes, withPaths(draft), draft.scratch()).stream()
                .map(ScannedTable.Written::file)
                .toList();
    }

    static void tellWritten(String table, Changes changes, Outcome outcome) {
        outcome.count("changed", changes.count());
        outcome.lines(Outcome.Place.LAST)
                .line("Written:", table + ", with " + Words.count(changes.count(), "new answer"));
    }

    /** Notes the right answers of each test of a table whose stored ones are wrong or missing. One with an unanswered case keeps what it has. */
    private static PartWriter changeWriter(TaskAttempt task, Edits edits, CellValues values) {
        return new AnswerCollector() {

            @Override
            protected boolean takesRightOnes() {
                return false;
            }

            @Override
            protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
                ContestFile.Cell cell = file.cell();
                if (answers != null && cell != null) {
                    String value = values.of(cell, answers);
                    if (value == null) {
                        String shown = StringUtils.abbreviate(answers.strip().replace('\n', ' '), 60);
                        edits.unfit().add(file.name().shown() + ": " + shown);
                    } else {
                        edits.changes().add(cell, Changes.Filled.ANSWERS, value, task.spool("changes"));
                    }
                }
            }
        };
    }
}
