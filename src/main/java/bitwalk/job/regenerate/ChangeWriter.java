package bitwalk.job.regenerate;

import bitwalk.job.engine.Sink;
import bitwalk.job.update.AnswerCollector;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.source.ContestFile;
import bitwalk.source.table.Changes;
import bitwalk.source.table.rows.CellValues;
import bitwalk.storage.Storage;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Notes the right answers of each test of a table whose stored ones are wrong or missing. One with an unanswered case keeps what it has. */
final class ChangeWriter extends AnswerCollector {
    private final Changes.Writer changes;
    private final CellValues values;

    private final Warnings unfit = new Warnings();

    /** {@code unfit} names the tests whose answers their column can't hold. */
    record State(List<Changes.Segment> segments, Warnings unfit) {}

    static Sink<State> sink(CellValues values) {
        return new Sink<>("changes", task -> {
            ChangeWriter writer = new ChangeWriter(task.storage(), task.attempt(), values);
            return new Sink.Writer<>(writer, () -> new State(writer.changes.segments(), writer.unfit));
        });
    }

    private ChangeWriter(Storage storage, AttemptFolder attempt, CellValues values) throws IOException {
        this.changes = new Changes.Writer(storage, attempt.scratch("changes"));
        this.values = values;
    }

    @Override
    public void take(ContestFile file, @Nullable String printed, boolean differs) throws IOException {
        ContestFile.Cell cell = file.cell();
        if (differs && printed != null && cell != null) {
            String value = values.of(cell, printed);
            if (value == null) {
                unfit.add(file.name().shown() + ": "
                        + StringUtils.abbreviate(printed.strip().replace('\n', ' '), 60));
            } else {
                changes.add(cell, value);
            }
        }
    }

    @Override
    public void close() throws IOException {
        changes.close();
    }
}
