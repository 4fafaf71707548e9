package bitwalk.job.tables;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Task;
import bitwalk.judge.AnswerShape;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.SplitReader;
import bitwalk.source.StoredAnswers;
import bitwalk.source.table.Changes;
import bitwalk.source.table.ScannedTable;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notes a line of moves for each case of a table's tests. A case with no move has its answer there, so {@code --check-path} reads it all. */
final class PathWriter implements PartWriter {
    private static final Pattern MOVE = Pattern.compile("\\d+:\\d+,?|(?i)[UDLR][UDLR,]*");

    private final TaskAttempt task;
    private final TableSink.Edits edits;
    private final List<@Nullable String> lines = new ArrayList<>();

    PathWriter(TaskAttempt task, TableSink.Edits edits) {
        this.edits = edits;
        this.task = task;
    }

    @Override
    public void write(Row row, @Nullable Result result) {
        if (result != null) {
            lines.add(StringUtils.defaultIfEmpty(row.text(Column.PATH), row.text(Column.ANSWER)));
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        ContestFile.Cell cell = file.cell();
        if (cell != null && !lines.contains(null)) {
            edits.changes().add(cell, Changes.Filled.PATHS, String.join("\n", lines), task.spool("paths"));
        }
        lines.clear();
    }

    /** Refuses a table whose column for the paths holds anything but moves and answers. */
    static void requireColumnFree(SparkCluster spark, ScannedTable table, ReadOptions reading, Location scratch)
            throws IOException {
        List<Task> tasks = new Planner(spark.cores(), null).pack(table.storedPaths(spark, reading, scratch), 0);
        for (List<String> found :
                spark.run("reading", tasks, (task, worker) -> otherText(task, new SplitReader(worker, reading)))) {
            if (!found.isEmpty()) {
                throw new RefusedException("the moves would replace the column 'path', in which " + found.get(0)
                        + "; rename that column, or take the moves from 'check --path'");
            }
        }
    }

    private static List<String> otherText(Task task, SplitReader reader) throws IOException {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < task.splits().size() && found.isEmpty(); i++) {
            task.splits().get(i).read(reader, file -> {
                while (found.isEmpty()
                        && file.stored() instanceof StoredAnswers.Found stored
                        && stored.tokens().hasNext()) {
                    String word = stored.tokens().word();
                    // Paths that we wrote have an answer only on a line by itself, and only for a case with no move.
                    boolean isAnswer = AnswerShape.fits(word)
                            && !word.matches("0*[1-9].*")
                            && !stored.tokens().hasMoreOnLine();
                    if (!isAnswer && !MOVE.matcher(word).matches()) {
                        found.add(file.name().shown() + " has '" + StringUtils.abbreviate(word, 40) + "'");
                    }
                }
                return found.isEmpty();
            });
        }
        return found;
    }
}
