package bitwalk.job.update;

import bitwalk.job.engine.Sink;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.StashedAnswers;
import bitwalk.source.ContestFile;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stashes the right answers of each file whose stored ones may need mending. */
final class RightAnswerWriter extends AnswerCollector {
    static final Sink<List<StashedAnswers>> SINK = new Sink<>("right answers", task -> {
        RightAnswerWriter writer = new RightAnswerWriter(task.storage(), task.attempt());
        return new Sink.Writer<>(writer, () -> writer.stashed);
    });

    private final Storage storage;
    private final AttemptFolder attempt;

    private final List<StashedAnswers> stashed = new ArrayList<>();

    private RightAnswerWriter(Storage storage, AttemptFolder attempt) {
        this.storage = storage;
        this.attempt = attempt;
    }

    @Override
    public void take(ContestFile file, @Nullable String text, boolean differs) throws IOException {
        // A split can't tell whether the other splits of its file are right.
        if (file.hasInput() && (differs || !file.isWhole())) {
            stashed.add(StashedAnswers.write(
                    storage,
                    attempt.scratch("right-" + stashed.size()),
                    text,
                    file.name().source(),
                    file.firstCase(),
                    differs));
        }
    }
}
