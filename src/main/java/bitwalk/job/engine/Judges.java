package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
import bitwalk.judge.Judge;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.run.rows.TaskAttempt;
import java.io.IOException;
import java.io.Serializable;

/** Makes each task's judge. */
@FunctionalInterface
public interface Judges extends Serializable {
    Judges NONE = task -> Judge.NONE;

    Judge open(TaskAttempt task) throws IOException;

    static Judges ofStoredAnswers(ReadOptions reading) {
        return task -> new StoredAnswersJudge(reading.storedMoves());
    }
}
