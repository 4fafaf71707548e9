package bitwalk.job.update;

import bitwalk.run.rows.AnswerText;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Collects one contest file's right answers, and notes whether its stored ones differ from them. */
public abstract class AnswerCollector implements PartWriter {
    private final AnswerText answers = new AnswerText();
    private boolean differs;

    /** {@code right} is what a contest solution prints; null if a case went unanswered. */
    public abstract void take(ContestFile file, @Nullable String right, boolean differs) throws IOException;

    @Override
    public void begin(ContestFile file) {
        differs = file.stored() instanceof StoredAnswers.Missing;
    }

    @Override
    public void write(Row row, @Nullable Result result) {
        answers.add(row);
        differs |= row.isFinding();
    }

    @Override
    public void end(ContestFile file) throws IOException {
        take(file, answers.take(), differs);
    }
}
