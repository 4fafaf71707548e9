package bitwalk.run.rows;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Collects what a contest solution would print for each contest file, and notes whether its stored answers differ from that. */
public abstract class AnswerCollector implements PartWriter {
    private final StringBuilder text = new StringBuilder();
    private boolean allAnswered = true;
    private boolean differs;

    /** {@code answers} is null if a case went unanswered. */
    protected abstract void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException;

    /** Whether it also wants the files whose stored answers are right. */
    protected boolean takesRightOnes() {
        return true;
    }

    /** A row with no case adds nothing, nor does a further row of the same case. */
    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        differs |= row.isFinding();
        if (result != null) {
            String answer = row.text(Column.ANSWER);
            allAnswered &= answer != null;
            text.append(answer).append('\n');
        }
    }

    @Override
    public final void end(ContestFile file) throws IOException {
        differs |= file.stored() instanceof StoredAnswers.Missing;
        if (differs || takesRightOnes()) {
            take(file, allAnswered ? text.toString() : null, differs);
        }
        text.setLength(0);
        allAnswered = true;
        differs = false;
    }
}
