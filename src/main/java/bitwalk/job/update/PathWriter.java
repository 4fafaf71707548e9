package bitwalk.job.update;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.table.Changes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notes a line of moves for each case of a table's tests. A case with no move has its answer there, so {@code --check-path} reads it all. */
final class PathWriter implements PartWriter {
    private final TaskAttempt task;
    private final List<@Nullable String> lines = new ArrayList<>();

    PathWriter(TaskAttempt task) {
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
            task.states()
                    .get(Changes.class, Changes::new)
                    .add(cell, Changes.Filled.PATHS, String.join("\n", lines), task.spool("paths"));
        }
        lines.clear();
    }
}
