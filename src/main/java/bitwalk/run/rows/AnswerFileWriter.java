package bitwalk.run.rows;

import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes each contest file's answers into the run. A file with an unanswered case gets none, and those of a split file go as {@link Pieces}. */
public class AnswerFileWriter extends AnswerCollector {
    static final String SPOOL = "pieces";

    final TaskAttempt task;
    final Pieces pieces;
    private final Function<ContestFile.Name, String> paths;

    /** {@code paths} tells where in the run a file's answers go. */
    public AnswerFileWriter(TaskAttempt task, Pieces pieces, Function<ContestFile.Name, String> paths) {
        this.task = task;
        this.pieces = pieces;
        this.paths = paths;
    }

    @Override
    protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
        String path = paths.apply(file.name());
        if (!file.isWhole()) {
            pieces.addAnswers(path, answers, task.spool(SPOOL));
        } else if (answers != null && file.hasInput()) {
            task.storage().writeText(task.files().child(path), answers);
        }
    }
}
