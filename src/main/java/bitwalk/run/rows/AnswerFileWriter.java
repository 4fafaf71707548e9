package bitwalk.run.rows;

import bitwalk.run.RunFiles;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the files under {@code answers/}. A file with an unanswered case gets none, and the driver joins those of a split file. */
final class AnswerFileWriter implements PartWriter {
    private final Storage storage;
    private final AttemptFolder attempt;
    private final AnswerNames names;
    private final AnswerText answers = new AnswerText();
    private final List<StashedAnswers> stashed = new ArrayList<>();

    AnswerFileWriter(Storage storage, AttemptFolder attempt, AnswerNames names) {
        this.storage = storage;
        this.attempt = attempt;
        this.names = names;
    }

    @Override
    public void write(Row row, @Nullable Result result) {
        answers.add(row);
    }

    @Override
    public void end(ContestFile file) throws IOException {
        String text = answers.take();
        String name = RunFiles.ANSWERS + "/" + names.of(file.name());
        if (!file.isWhole()) {
            stashed.add(StashedAnswers.write(
                    storage, attempt.scratch("answers-" + stashed.size()), text, name, file.firstCase(), false));
        } else if (text != null && file.hasInput()) {
            storage.writeText(attempt.run().child(name), text);
        }
    }

    @Override
    public List<StashedAnswers> stashed() {
        return stashed;
    }
}
