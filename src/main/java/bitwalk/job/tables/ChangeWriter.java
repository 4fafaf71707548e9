package bitwalk.job.tables;

import bitwalk.run.rows.AnswerCollector;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.source.ContestFile;
import bitwalk.source.table.Changes;
import bitwalk.source.table.rows.CellValues;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notes the right answers of each test of a table whose stored ones are wrong or missing. One with an unanswered case keeps what it has. */
final class ChangeWriter extends AnswerCollector {
    private final TaskAttempt task;
    private final TableSink.Edits edits;
    private final CellValues values;

    ChangeWriter(TaskAttempt task, TableSink.Edits edits, CellValues values) {
        this.edits = edits;
        this.task = task;
        this.values = values;
    }

    @Override
    protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
        ContestFile.Cell cell = file.cell();
        if (differs && answers != null && cell != null) {
            String value = values.of(cell, answers);
            if (value == null) {
                edits.unfit()
                        .add(file.name().shown() + ": "
                                + StringUtils.abbreviate(answers.strip().replace('\n', ' '), 60));
            } else {
                edits.changes().add(cell, Changes.Filled.ANSWERS, value, task.spool("changes"));
            }
        }
    }
}
