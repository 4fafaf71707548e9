package bitwalk.job.update;

import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.CaseSolver;
import bitwalk.source.ContestFile;
import bitwalk.work.State;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** How well other options, such as {@code --empty-first}, explain the stored answers that we call wrong. */
final class OtherReadings implements State<OtherReadings> {
    /** A task tries a reading until it has explained this many answers, or has failed to explain {@link #MOST_MISSES}. */
    static final int MOST_MATCHES = 32;

    private static final int MOST_MISSES = 4;

    private final Map<ReadOptions, Matches> matches = new LinkedHashMap<>();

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

    @Override
    public void merge(OtherReadings later) {
        later.matches.forEach((reading, some) -> matches.merge(reading, some, Matches::plus));
    }

    /** The options that explain the most answers, of which at least {@code leastMoves} are numbers of moves. */
    Optional<String> best(int leastMoves) {
        return matches.entrySet().stream()
                .filter(each -> each.getValue().hits > each.getValue().misses && each.getValue().moves >= leastMoves)
                .max(Comparator.comparingLong(each -> each.getValue().hits))
                .map(each -> optionsFor(each.getKey()));
    }

    private static String optionsFor(ReadOptions reading) {
        List<String> problem = Problems.named(requireNonNull(reading.problem())).arguments();
        return "--problem " + String.join(" ", problem) + (reading.skipCount() ? " --skip-count" : "");
    }

    /** Reads the file again in each other way. {@code wrong} are some of its rows, in order. */
    void tryOn(ContestFile file, List<Row> wrong, ReadOptions given, CaseSolver solver) throws IOException {
        for (Problem problem : Problems.withVariants()) {
            for (boolean skipCount : List.of(false, true)) {
                ReadOptions plain = new ReadOptions(problem.name(), false, skipCount, given.skipLines(), false, false);
                ReadOptions reading = skipCount ? plain : plain.trustingFirstLine();
                Matches before = matches.getOrDefault(reading, Matches.NONE);
                boolean isGiven = skipCount == given.skipCount()
                        && problem.name().equals(wrong.get(0).text(Column.PROBLEM));
                matches.put(
                        reading, isGiven || !before.wantsMore() ? before : tryOn(file, wrong, reading, solver, before));
            }
        }
    }

    private static Matches tryOn(
            ContestFile file, List<Row> wrong, ReadOptions reading, CaseSolver solver, Matches before)
            throws IOException {
        Matches sum = before;
        CaseReader reader = CaseReader.withoutAdvice(reading);
        try (Text text = file.reopen()) {
            reader.open(text);
            long next = 1;
            for (int i = 0; i < wrong.size() && sum.wantsMore(); i++, next++) {
                for (; next < wrong.get(i).valueOf(Column.CASE_INDEX); next++) {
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
}
