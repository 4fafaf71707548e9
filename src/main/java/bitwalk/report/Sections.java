package bitwalk.report;

import static java.util.Objects.requireNonNullElse;

import bitwalk.manifest.Standings;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Durations;
import bitwalk.run.summary.StandingWords;
import bitwalk.run.summary.Statistics;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.text.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report's tables and charts, as the template shows them. */
record Sections(
        String outcome,
        boolean isBad,
        @Nullable ScoreTable scores,
        @Nullable SolutionTable solutions,
        boolean hasCases,
        List<Count> statuses,
        List<Count> verdicts,
        LoadTable load,
        List<FailureCard> failures,
        CauseList causes,
        List<Answers> answers,
        List<ShareByLength> shares,
        List<Times> times,
        @Nullable HeatMap heat,
        List<CaseTable> tables) {
    record Count(String name, String count, String width, String mood) {}

    record Answers(
            String problem, String impossible, @Nullable BarChart chart) {}

    record Times(String title, BarChart chart, List<Figure> percentiles) {}

    record CaseTable(String title, List<CaseLine> lines) {}

    record CaseLine(String place, String answer, String states, String time) {}

    static Sections of(Statistics statistics, @Nullable Standings standings, List<FailureCard> failures) {
        Tally tally = statistics.tally();
        String findings = tally.findings() == 0 ? "No findings" : Words.count(tally.findings(), "finding");
        return new Sections(
                standings == null || tally.unanswered() > 0 ? findings : StandingWords.overall(standings),
                tally.findings() > 0 || (standings != null && standings.surprises() > 0),
                ScoreTable.of(tally),
                standings == null ? null : SolutionTable.of(standings, tally),
                tally.cases() > 0,
                statusCounts(tally),
                verdictCounts(tally),
                LoadTable.of(statistics.loads()),
                failures,
                CauseList.of(statistics.causes()),
                answerCharts(statistics),
                ShareByLength.of(statistics),
                Stream.concat(
                                standings == null
                                        ? timeChart("Wall time of the solution under test", tally.commandNanos())
                                        : Stream.empty(),
                                timeChart("Solve time", tally.solveNanos()))
                        .toList(),
                statistics.cells().isEmpty() ? null : HeatMap.of(statistics.cells()),
                Stream.of(
                                caseTable(
                                        "Longest processes, in wall time", tally.slowestProcesses(), Column.COMMAND_NS),
                                caseTable("Slowest cases", tally.slowest(), Column.SOLVE_NS),
                                caseTable("Longest solutions", tally.longest(), Column.SOLVE_NS))
                        .flatMap(table -> table)
                        .toList());
    }

    public boolean hasVerdicts() {
        return !verdicts.isEmpty();
    }

    public boolean hasFailures() {
        return !failures.isEmpty();
    }

    public boolean hasFindings() {
        return !causes.listed().isEmpty();
    }

    private static List<Count> statusCounts(Tally tally) {
        return counts(List.of(Status.values()), Status::text, tally::count, status -> switch (status) {
            case SOLVED -> "good";
            case IMPOSSIBLE -> "plain";
            case INVALID, TOO_LARGE -> "bad";
        });
    }

    private static List<Count> verdictCounts(Tally tally) {
        return counts(
                Stream.of(Verdict.values())
                        .filter(verdict -> tally.count(verdict) > 0)
                        .toList(),
                Verdict::name,
                tally::count,
                verdict -> verdict == Verdict.AC ? "good" : "bad");
    }

    private static List<Answers> answerCharts(Statistics statistics) {
        return statistics.movesByProblem().entrySet().stream()
                .map(moves -> new Answers(
                        moves.getKey(),
                        Words.number(statistics.impossible(moves.getKey())),
                        moves.getValue().isEmpty() ? null : BarChart.ofMoves(moves.getValue())))
                .toList();
    }

    /** None if nothing was timed. */
    static Stream<Times> timeChart(String title, Durations nanos) {
        return nanos.total() == 0
                ? Stream.empty()
                : Stream.of(new Times(title, BarChart.ofTimes(nanos), percentiles(nanos)));
    }

    /** None if there is no row. */
    private static Stream<CaseTable> caseTable(String title, List<Row> rows, Column time) {
        return rows.isEmpty()
                ? Stream.empty()
                : Stream.of(new CaseTable(
                        title, rows.stream().map(row -> caseLine(row, time)).toList()));
    }

    private static <T> List<Count> counts(
            List<T> kinds, Function<T, String> name, ToLongFunction<T> count, Function<T, String> mood) {
        long total = Math.max(1, kinds.stream().mapToLong(count).sum());
        return kinds.stream()
                .map(kind -> new Count(
                        name.apply(kind),
                        Words.number(count.applyAsLong(kind)),
                        BarChart.percent((double) count.applyAsLong(kind) / total),
                        count.applyAsLong(kind) == 0 ? "none" : mood.apply(kind)))
                .toList();
    }

    private static List<Figure> percentiles(Durations nanos) {
        return Stream.of(
                        Map.entry("median", 0.5),
                        Map.entry("p90", 0.9),
                        Map.entry("p99", 0.99),
                        Map.entry("slowest", 1.0))
                .map(share -> new Figure(Words.duration((double) nanos.percentile(share.getValue())), share.getKey()))
                .toList();
    }

    private static CaseLine caseLine(Row row, Column time) {
        return new CaseLine(
                Words.place(row)
                        + (time == Column.COMMAND_NS && row.text(Column.SOLUTION) != null
                                ? Printable.of(", " + row.text(Column.SOLUTION))
                                : ""),
                "" + row.text(Column.ANSWER),
                Words.number(requireNonNullElse(row.number(Column.STATES), 0L)),
                Words.duration((double) requireNonNullElse(row.number(time), 0L)));
    }

    /** A number on the report, and what it measures. */
    record Figure(String value, String label) {}

    /**
     * How the work fell to the executors. On a large cluster, only the busiest are listed.
     *
     * @param skew a sentence on how even that was; null with fewer than two executors
     */
    record LoadTable(List<Line> executors, @Nullable String skew) {
        private static final int MOST_EXECUTORS = 40;

        record Line(String name, String cases, String time, String width) {}

        static LoadTable of(SortedMap<String, Statistics.Load> loads) {
            long[] nanos = loads.values().stream()
                    .mapToLong(Statistics.Load::nanos)
                    .sorted()
                    .toArray();
            long most = nanos.length == 0 ? 1 : Math.max(1, nanos[nanos.length - 1]);
            long leastShown = nanos.length > MOST_EXECUTORS ? nanos[nanos.length - MOST_EXECUTORS] : 0;
            double mean = Math.max(1, Arrays.stream(nanos).average().orElse(1));
            List<Line> lines = loads.entrySet().stream()
                    .filter(load -> load.getValue().nanos() >= leastShown)
                    .limit(MOST_EXECUTORS)
                    .map(load -> new Line(
                            load.getKey(),
                            Words.count(load.getValue().cases(), "case"),
                            Words.duration((double) load.getValue().nanos()),
                            BarChart.percent((double) load.getValue().nanos() / most)))
                    .toList();
            String skew = String.format(
                    Locale.ROOT, "The busiest of %d worked %.2f times the mean.", nanos.length, most / mean);
            return new LoadTable(lines, nanos.length < 2 ? null : skew);
        }
    }
}
