package bitwalk.job.update;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.judge.AnswerShape;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.text.TokenReader;
import bitwalk.work.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What speaks against replacing the stored answers that we call wrong. */
final class Evidence implements State<Evidence> {
    /** So many numbers of moves don't match, or differ, by chance. */
    private static final int CONVINCING = 3;

    /** Another reading begins at the file's start, so later cases are not tried. */
    private static final int LAST_CASE = 10_000;

    private static final int MOST_NAMED = 1000;

    /** The first contest files whose stored text is no answer, each with a word that shows it. */
    private final Map<String, String> oddWords = new LinkedHashMap<>();

    private final OtherReadings otherReadings = new OtherReadings();

    /** The stored numbers of moves that are ours too. */
    private long agreeing;

    /** Those that are not, of cases whose goal nobody has stated. */
    private long againstGoal;

    /** Why nothing may be written, and what the user can do about it. */
    record Objection(String why, String advice) {}

    @Override
    public void merge(Evidence later) {
        later.oddWords.forEach(this::addOdd);
        otherReadings.merge(later.otherReadings);
        agreeing += later.agreeing;
        againstGoal += later.againstGoal;
    }

    private void addOdd(String source, String word) {
        if (oddWords.size() < MOST_NAMED) {
            oddWords.putIfAbsent(source, word);
        }
    }

    /** Null if the wrong answers may be replaced. {@code mispaired} accepts the sources whose answer file is plainly something else. */
    @Nullable
    Objection objection(IOPredicate<String> mispaired) throws IOException {
        for (Map.Entry<String, String> odd : oddWords.entrySet()) {
            if (oddWords.size() == MOST_NAMED || !mispaired.test(odd.getKey())) {
                return new Objection(
                        "what is stored for " + odd.getKey() + " holds moves or other text ('" + odd.getValue()
                                + "'), and no plain answer",
                        "'check --check-path' checks moves; to replace such text, delete it first");
            }
        }
        Optional<String> options = otherReadings.best(agreeing > 0 ? CONVINCING : 0);
        if (options.isPresent()) {
            return new Objection(
                    "the stored answers seem right with " + options.get(),
                    "if they are right, check them with the options that they need; if not, delete them and run again");
        }
        long lengths = agreeing + againstGoal;
        return lengths < CONVINCING || againstGoal <= agreeing
                ? null
                : new Objection(
                        againstGoal + " of " + lengths
                                + " stored lengths differ from ours, as if they had another goal",
                        "state the goal: --goal usual, --goal TILES or --empty-first");
    }

    /** Gathers it in one task. */
    final class Collector implements PartWriter {
        private final ReadOptions given;
        private final CaseSolver solver;
        private final List<Row> wrong = new ArrayList<>();
        private @Nullable TokenReader stored;
        private long lastLine;
        private @Nullable String oddWord;
        private boolean allAnswered;

        Collector(ReadOptions given, CaseSolver solver) {
            this.given = given;
            this.solver = solver;
        }

        @Override
        public void begin(ContestFile file) {
            stored = file.hasInput() && file.stored() instanceof StoredAnswers.Found found ? found.tokens() : null;
            lastLine = 0;
            oddWord = null;
            allAnswered = true;
        }

        @Override
        public void write(Row row, @Nullable Result result) {
            allAnswered &= row.fault() == null;
            String got = row.text(Column.GOT);
            if (stored == null || got == null) {
                return;
            }
            // Numbers that share a line, and outnumber the cases, are a list of something else.
            boolean listed = row.verdict() == Verdict.EXTRA && stored.lastTokenLine() == lastLine;
            lastLine = stored.lastTokenLine();
            if (row.verdict() == Verdict.AC) {
                agreeing += row.has(Column.MOVES) ? 1 : 0;
            } else if (listed || !AnswerShape.fits(got)) {
                oddWord = requireNonNullElse(oddWord, StringUtils.abbreviate((listed ? "... " : "") + got, 40));
            } else if (result != null) {
                boolean assumed = !given.goalStated()
                        && !requireNonNull(result.entry().problem()).variants().isEmpty();
                againstGoal += assumed && StringUtils.isNumeric(got) ? 1 : 0;
                if (wrong.size() < OtherReadings.MOST_MATCHES && row.valueOf(Column.CASE_INDEX) <= LAST_CASE) {
                    wrong.add(row.brief());
                }
            }
        }

        @Override
        public void end(ContestFile file) throws IOException {
            if (oddWord != null && allAnswered) {
                addOdd(file.name().shown(), oddWord);
            }
            if (!wrong.isEmpty()) {
                otherReadings.tryOn(file, wrong, given, solver);
                wrong.clear();
            }
        }
    }
}
