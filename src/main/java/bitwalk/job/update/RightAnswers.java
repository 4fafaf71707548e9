package bitwalk.job.update;

import bitwalk.run.rows.AnswerCollector;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Pieces;
import bitwalk.source.ContestFile;
import bitwalk.storage.ByteRange;
import bitwalk.work.State;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The right answers of each input whose stored ones may need replacing, by its source.
 *
 * @param differing the inputs whose stored answers are wrong, missing or too many
 */
record RightAnswers(Pieces pieces, Set<String> differing) implements State<RightAnswers> {
    static final PartWriter.Opener SINK = task -> new AnswerCollector() {
        private final RightAnswers state = task.states().get(RightAnswers.class, RightAnswers::new);

        @Override
        protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
            // A split can't tell whether the other splits of its file are right.
            if (file.hasInput() && (differs || !file.isWhole())) {
                state.pieces.addAnswers(file.name().source(), answers, task.spool("right-answers"));
            }
            if (differs) {
                state.differing.add(file.name().source());
            }
        }
    };

    RightAnswers() {
        this(new Pieces(), new HashSet<>());
    }

    @Override
    public void merge(RightAnswers later) {
        pieces.merge(later.pieces);
        differing.addAll(later.differing);
    }

    /** Those that are to be written. An input with an unanswered case is left alone. */
    Map<String, List<ByteRange>> toWrite() {
        Map<String, List<ByteRange>> answers = pieces.byFile();
        answers.keySet().retainAll(differing);
        return answers;
    }
}
