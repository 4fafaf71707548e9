package bitwalk.job.update;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Task;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.StoredAnswers;
import bitwalk.storage.Location;
import bitwalk.text.TokenReader;
import bitwalk.work.State;
import bitwalk.work.States;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the stored answers that we call wrong may be replaced. None is if one of them doesn't look like an answer, if they are
 * right with other options, or if they speak against a goal that we have only assumed.
 */
public final class OverwriteGuard implements PartWriter {
    /** So many numbers of moves don't match, or differ, by chance. */
    private static final int CONVINCING = 3;

    /** Another reading begins at the file's start, so later cases are not tried. */
    private static final int LAST_CASE = 10_000;

    private static final int MOST_NAMED = 1000;

    private final ReadOptions given;
    private final TaskAttempt task;
    private final Evidence evidence;
    private final List<Row> wrong = new ArrayList<>();
    private @Nullable TokenReader stored;
    private long lastLine;
    private @Nullable String oddWord;
    private boolean allAnswered;

    /** Why nothing may be written, and what the user can do about it. */
    public record Objection(String why, String advice) {}

    private static final class Evidence implements State<Evidence> {
        /** The first contest files whose stored text is no answer, each with a word that shows it. */
        final Map<String, String> oddWords = new LinkedHashMap<>();

        /** The stored numbers of moves that are ours too. */
        long agreeing;

        /** Those that are not, of cases whose goal nobody has stated. */
        long againstGoal;

        @Override
        public void merge(Evidence later) {
            later.oddWords.forEach(this::addOdd);
            agreeing += later.agreeing;
            againstGoal += later.againstGoal;
        }

        void addOdd(String source, String word) {
            if (oddWords.size() < MOST_NAMED) {
                oddWords.putIfAbsent(source, word);
            }
        }
    }

    public static PartWriter.Opener sink(ReadOptions given) {
        return task -> new OverwriteGuard(given, task);
    }

    private OverwriteGuard(ReadOptions given, TaskAttempt task) {
        this.given = given;
        this.task = task;
        this.evidence = task.states().get(Evidence.class, Evidence::new);
    }

    /** Null if the wrong answers may be replaced. {@code mispaired} accepts the sources whose answer file is plainly something else. */
    static @Nullable Objection find(States states, IOPredicate<String> mispaired) throws IOException {
        Evidence all = states.get(Evidence.class, Evidence::new);
        for (Map.Entry<String, String> odd : all.oddWords.entrySet()) {
            if (all.oddWords.size() == MOST_NAMED || !mispaired.test(odd.getKey())) {
                return new Objection(
                        "what is stored for " + odd.getKey() + " holds moves or other text ('" + odd.getValue()
                                + "'), and no plain answer",
                        "'check --check-path' checks moves; to replace such text, delete it first");
            }
        }
        Optional<String> options =
                states.get(OtherReadings.class, OtherReadings::new).best(all.agreeing > 0 ? CONVINCING : 0);
        if (options.isPresent()) {
            return new Objection(
                    "the stored answers seem right with " + options.get(),
                    "if they are right, check them with the options that they need; if not, delete them and run again");
        }
        long lengths = all.agreeing + all.againstGoal;
        return lengths < CONVINCING || all.againstGoal <= all.agreeing
                ? null
                : new Objection(
                        all.againstGoal + " of " + lengths
                                + " stored lengths differ from ours, as if they had another goal",
                        "state the goal: --goal usual, --goal TILES or --empty-first");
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
            evidence.agreeing += row.has(Column.MOVES) ? 1 : 0;
        } else if (listed || !AnswerShape.fits(got)) {
            oddWord = requireNonNullElse(oddWord, StringUtils.abbreviate((listed ? "... " : "") + got, 40));
        } else if (result != null) {
            boolean assumed = !given.goalStated()
                    && !requireNonNull(result.entry().problem()).variants().isEmpty();
            evidence.againstGoal += assumed && StringUtils.isNumeric(got) ? 1 : 0;
            if (wrong.size() < OtherReadings.MOST_MATCHES && row.valueOf(Column.CASE_INDEX) <= LAST_CASE) {
                wrong.add(row.brief());
            }
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        if (oddWord != null && allAnswered) {
            evidence.addOdd(file.name().shown(), oddWord);
        }
        if (!wrong.isEmpty()) {
            task.states().get(OtherReadings.class, OtherReadings::new).tryOn(file, wrong, given, task.solver());
            wrong.clear();
        }
    }

    /** Adds what a few of these tests show. It is for {@code --only-missing}, whose own tasks read no stored answer. */
    static void sample(Workers workers, List<Split> answered, ReadOptions reading, Location scratch, States states)
            throws IOException {
        List<Split> splits = SampleJudge.among(answered);
        int count = splits.size();
        Pipeline pipeline = new Pipeline(
                reading, PathNotation.NONE, SampleJudge.LIMIT, task -> new SampleJudge(count), List.of(sink(reading)));
        for (States sampled :
                workers.run("sampling", splits.isEmpty() ? List.of() : List.of(new Task(0, splits)), (task, worker) -> {
                    try (TaskAttempt attempt = new TaskAttempt(worker, 0, scratch, scratch)) {
                        pipeline.run(task, attempt, CaseSolver.tuned(pipeline.budget(worker)));
                        return attempt.states();
                    }
                })) {
            states.add(sampled.get(Evidence.class, Evidence::new));
            states.add(sampled.get(OtherReadings.class, OtherReadings::new));
        }
    }
}
