package bitwalk.job.update;

import bitwalk.run.rows.AnswerCollector;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.source.ContestFile;
import bitwalk.source.table.Changes;
import bitwalk.source.table.rows.CellValues;
import bitwalk.work.State;
import bitwalk.work.Warnings;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notes the right answers of each test of a table whose stored ones are wrong or missing. One with an unanswered case keeps what it has. */
final class ChangeWriter extends AnswerCollector {
    /** Names the tests whose answers their column can't hold. */
    record Unfit(Warnings tests) implements State<Unfit> {
        Unfit() {
            this(new Warnings());
        }

        @Override
        public void merge(Unfit later) {
            tests.merge(later.tests);
        }
    }

    private final TaskAttempt task;
    private final CellValues values;

    ChangeWriter(TaskAttempt task, CellValues values) {
        this.task = task;
        this.values = values;
    }

    @Override
    protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
        ContestFile.Cell cell = file.cell();
        if (differs && answers != null && cell != null) {
            String value = values.of(cell, answers);
            if (value == null) {
                task.states()
                        .get(Unfit.class, Unfit::new)
                        .tests
                        .add(file.name().shown() + ": "
                                + StringUtils.abbreviate(answers.strip().replace('\n', ' '), 60));
            } else {
                task.states()
                        .get(Changes.class, Changes::new)
                        .add(cell, Changes.Filled.ANSWERS, value, task.spool("changes"));
            }
        }
    }
}
