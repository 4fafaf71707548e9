package bitwalk.job.update;

import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.judge.ClaimedPath;
import bitwalk.judge.Verdict;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.Sink;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.text.Printable;
import bitwalk.work.State;
import bitwalk.work.States;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds reasons to keep the stored answers that we call wrong. They may hold moves, or be right with other options, such as {@code
 * --empty-first}. The user has then most likely left an option out, and replacing them would spoil them.
 */
public final class OverwriteGuard implements PartWriter {

    /** A task tries a reading until it has explained this many answers, or has failed to explain {@link #MOST_MISSES}. */
    private static final int MOST_MATCHES = 32;

    private static final int MOST_MISSES = 4;

    /** A file is read again from its start, so its later cases are not tried. */
    private static final int LAST_CASE = 10_000;

    /** So many numbers of moves don't match by chance. */
    private static final int CONVINCING = 3;

    private final ReadOptions given;
    private final CaseSolver solver;
    private final Evidence evidence;
    private final List<Row> wrong = new ArrayList<>();
    private boolean hasLetters;

    /** @param moves how many of the {@code hits} are numbers of moves. That a case is impossible says little */
    private record Matches(long hits, long moves, long misses) {
        static final Matches NONE = new Matches(0, 0, 0);

        Matches plus(Matches other) {
            return new Matches(hits + other.hits, moves + other.moves, misses + other.misses);
        }

        boolean wantsMore() {
            return hits < MOST_MATCHES && misses < MOST_MISSES;
        }
    }

    private static final class Evidence implements State<Evidence> {
        final Map<ReadOptions, Matches> matches = new LinkedHashMap<>();

        /** Whether the given options explain some number of moves. */
        boolean anyMovesRight;

        /** The first source whose stored answers hold moves. */
        @Nullable
        String withMoves;

        @Override
        public void merge(Evidence later) {
            later.matches.forEach((reading, some) -> matches.merge(reading, some, Matches::plus));
            anyMovesRight |= later.anyMovesRight;
            withMoves = withMoves == null ? later.withMoves : withMoves;
        }
    }

    public static Sink sink(ReadOptions given) {
        return task -> new OverwriteGuard(given, task);
    }

    private OverwriteGuard(ReadOptions given, TaskAttempt task) {
        this.given = given;
        this.solver = task.solver();
        this.evidence = task.states().get(Evidence.class, Evidence::new);
        for (Problem problem : Problems.withVariants()) {
            evidence.matches.put(
                    new ReadOptions(problem.name(), false, false, given.skipLines(), false).trustingFirstLine(),
                    Matches.NONE);
            evidence.matches.put(new ReadOptions(problem.name(), false, true, given.skipLines(), false), Matches.NONE);
        }
    }

    /** What speaks for keeping the stored answers, in words that follow "they"; null if nothing does. */
    public static @Nullable String find(States states) {
        Evidence all = states.get(Evidence.class, Evidence::new);
        if (all.withMoves != null) {
            return "hold moves, as for " + Printable.of(all.withMoves);
        }
        return all.matches.entrySet().stream()
                .filter(each -> each.getValue().hits > each.getValue().misses)
                .filter(each -> each.getValue().moves >= CONVINCING || !all.anyMovesRight)
                .max(Comparator.comparingLong(each -> each.getValue().hits))
                .map(Map.Entry::getKey)
                .map(reading -> "seem right with --problem "
                        + String.join(
                                " ",
                                Problems.named(requireNonNull(reading.problem()))
                                        .arguments()) + (reading.skipCount() ? " --skip-count" : ""))
                .orElse(null);
    }

    @Override
    public void write(Row row, @Nullable Result result) {
        Verdict verdict = row.verdict();
        evidence.anyMovesRight |= verdict == Verdict.AC && row.has(Column.MOVES);
        if (result != null && result.entry().problem() != null) {
            hasLetters = requireNonNull(result.entry().problem()).hasLetters();
        }
        String got = verdict == Verdict.AC ? null : row.text(Column.GOT);
        if (evidence.withMoves == null && got != null && ClaimedPath.isMove(got, hasLetters)) {
            evidence.withMoves = row.text(Column.SOURCE);
        }
        if (verdict == Verdict.WA && wrong.size() < MOST_MATCHES && indexOf(row) <= LAST_CASE) {
            wrong.add(row.brief());
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        if (wrong.isEmpty()) {
            return;
        }
        for (Map.Entry<ReadOptions, Matches> each : evidence.matches.entrySet()) {
            ReadOptions reading = each.getKey();
            boolean isGiven = reading.skipCount() == given.skipCount()
                    && Objects.equals(reading.problem(), wrong.get(0).text(Column.PROBLEM));
            if (!isGiven && each.getValue().wantsMore()) {
                each.setValue(tryOn(file, reading, each.getValue()));
            }
        }
        wrong.clear();
    }

    private Matches tryOn(ContestFile file, ReadOptions reading, Matches before) throws IOException {
        Matches sum = before;
        CaseReader reader = CaseReader.withoutAdvice(reading);

        try (Text text = file.reopen()) {
            reader.open(text);
            long next = 1;
            for (int i = 0; i < wrong.size() && sum.wantsMore(); i++, next++) {
                for (; next < indexOf(wrong.get(i)); next++) {
                    reader.skim();
                }
                Entry entry = reader.next();
                String stored = requireNonNull(wrong.get(i).text(Column.GOT));
                boolean matches = entry != null
                        && entry.value() != null
                        && solver.mayHaveAnswer(requireNonNull(entry.problem()), entry.value(), stored);
                sum = sum.plus(
                        matches ? new Matches(1, StringUtils.isNumeric(stored) ? 1 : 0, 0) : new Matches(0, 0, 1));
            }
        }
        return sum;
    }

    private static long indexOf(Row row) {
        return requireNonNull(row.number(Column.CASE_INDEX));
    }
}
