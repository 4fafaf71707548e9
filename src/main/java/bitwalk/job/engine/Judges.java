package bitwalk.job.engine;

import bitwalk.judge.Judge;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.judge.path.MoveReader;
import bitwalk.run.rows.TaskAttempt;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Makes each task's judge. */
@FunctionalInterface
public interface Judges extends Serializable {
    Judges NONE = task -> Judge.NONE;

    Judge open(TaskAttempt task) throws IOException;

    static Judges ofStoredAnswers(@Nullable MoveReader moves) {
        return task -> StoredAnswersJudge.of(moves);
    }
}
