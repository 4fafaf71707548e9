package bitwalk.run.summary;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.GoalHint;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.work.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the summary says of a set of rows. Each task makes one, and the driver adds up those of committed tasks. */
public final class Tally implements State<Tally> {
    private static final int FINDINGS_KEPT = 10;
    private static final int RECORDS_KEPT = 10;

    private final long[] statuses = new long[Status.values().length];
    private final long[] verdicts = new long[Verdict.values().length];
    private final Durations solveNanos = new Durations();
    private final Durations commandNanos = new Durations();
    private final TopRows slowest = new TopRows(RECORDS_KEPT, Column.SOLVE_NS);
    private final TopRows slowestProcesses = new TopRows(RECORDS_KEPT, Column.COMMAND_NS);
    private final TopRows longest = new TopRows(RECORDS_KEPT, Column.MOVES);
    private final TopRows firstFindings = new TopRows(FINDINGS_KEPT, null);
    private final Map<String, long[]> problems = new HashMap<>();
    private final Map<String, Durations> processNanos = new HashMap<>();
    private final GoalHint goalHint = new GoalHint();
    private final Scores scores = new Scores();
    private long reused;
    private long findings;
    private long rows;

    @SuppressWarnings("EnumOrdinal") // Every JVM of a run has the same jar.
    public void add(Row row) {
        rows++;
        Status status = row.isFurther() ? null : row.status();
        if (status != null) {
            statuses[status.ordinal()]++;
            longest.offer(row);
        }
        if (status != null && status.isAnswered()) {
            problems.computeIfAbsent(row.text(Column.PROBLEM), unused -> new long[1])[0]++;
        }
        if (row.has(Column.SOLVE_NS)) {
            solveNanos.add(row.valueOf(Column.SOLVE_NS));
            slowest.offer(row);
        }
        reused += row.has(Column.REUSED_NS) ? 1 : 0;
        if (row.has(Column.OUTCOME)) {
            scores.add(row);
        }
        if (row.isFinding()) {
            findings++;
            firstFindings.offer(row);
        }
        Verdict verdict = row.verdict();
        if (verdict != null) {
            verdicts[verdict.ordinal()]++;
            addProcess(row);
        }
    }

    private void addProcess(Row row) {
        if (row.has(Column.COMMAND_NS)) {
            commandNanos.add(row.valueOf(Column.COMMAND_NS));
            if (Long.valueOf(1).equals(row.number(Column.CASE_INDEX))) {
                slowestProcesses.offer(row);
            }
        }
        String solution = row.text(Column.SOLUTION);
        if (solution != null) {
            Durations nanos = processNanos(solution);
            if (row.has(Column.COMMAND_NS) && row.valueOf(Column.CASE_INDEX) == 1) {
                nanos.add(row.processNanos());
            }
        }
    }

    @Override
    public void merge(Tally other) {
        Arrays.setAll(statuses, i -> statuses[i] + other.statuses[i]);
        Arrays.setAll(verdicts, i -> verdicts[i] + other.verdicts[i]);
        solveNanos.merge(other.solveNanos);
        commandNanos.merge(other.commandNanos);
        slowest.merge(other.slowest);
        slowestProcesses.merge(other.slowestProcesses);
        other.problems.forEach(
                (problem, count) -> problems.computeIfAbsent(problem, unused -> new long[1])[0] += count[0]);
        longest.merge(other.longest);
        firstFindings.merge(other.firstFindings);
        other.processNanos.forEach((solution, nanos) -> processNanos(solution).merge(nanos));
        goalHint.merge(other.goalHint);
        scores.merge(other.scores);
        reused += other.reused;
        findings += other.findings;
        rows += other.rows;
    }

    /** Tasks tell it of the cases that they have read. */
    public GoalHint goalHint() {
        return goalHint;
    }

    public Scores scores() {
        return scores;
    }

    public long reused() {
        return reused;
    }

    public long rows() {
        return rows;
    }

    public long cases() {
        return Arrays.stream(statuses).sum();
    }

    public long unanswered() {
        return count(Status.INVALID) + count(Status.TOO_LARGE);
    }

    @SuppressWarnings("EnumOrdinal")
    public long count(Status status) {
        return statuses[status.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    public long count(Verdict verdict) {
        return verdicts[verdict.ordinal()];
    }

    public long findings() {
        return findings;
    }

    /** What befell a whole file, or the rest of one, stands here once. */
    public List<Row> firstFindings() {
        return firstFindings.rows();
    }

    public Durations solveNanos() {
        return solveNanos;
    }

    public Durations commandNanos() {
        return commandNanos;
    }

    public List<Row> slowest() {
        return slowest.rows();
    }

    public List<Row> longest() {
        return longest.rows();
    }

    /** The first case of each file that the solution under test took longest on. */
    public List<Row> slowestProcesses() {
        return slowestProcesses.rows();
    }

    /** A time for each file that a solution got. */
    public Durations processNanos(String solution) {
        return processNanos.computeIfAbsent(solution, unused -> new Durations());
    }

    /** How many solutions have a verdict. */
    public int solutions() {
        return processNanos.size();
    }

    /** How many cases of each problem were answered. */
    public SortedMap<String, Long> problems() {
        SortedMap<String, Long> counts = new TreeMap<>();
        problems.forEach((problem, count) -> counts.put(problem, count[0]));
        return counts;
    }

    /** The few rows that come first: by the highest value in a column, or else by source and case, with one for each fate. */
    static final class TopRows {
        private final int limit;
        private final @Nullable Column highest;
        private final List<Row> rows = new ArrayList<>();

        /** No lower value can get in. */
        private long least = Long.MIN_VALUE;

        TopRows(int limit, @Nullable Column highest) {
            this.limit = limit;
            this.highest = highest;
        }

        List<Row> rows() {
            return List.copyOf(rows);
        }

        /** A row with no value in the column is passed over. */
        void offer(Row row) {
            if (highest == null || (row.has(highest) && row.valueOf(highest) >= least)) {
                insert(row);
            }
        }

        private void insert(Row row) {
            int place = rows.size();
            while (place > 0 && comesBefore(row, rows.get(place - 1))) {
                place--;
            }
            if (place < limit && !(highest == null && place > 0 && row.sharesFateOf(rows.get(place - 1)))) {
                if (highest == null && place < rows.size() && row.sharesFateOf(rows.get(place))) {
                    rows.remove(place);
                }
                rows.add(place, row.brief());
                rows.subList(Math.min(limit, rows.size()), rows.size()).clear();
                least = highest != null && rows.size() == limit
                        ? rows.get(limit - 1).valueOf(highest)
                        : least;
            }
        }

        void merge(TopRows other) {
            other.rows.forEach(this::offer);
        }

        private boolean comesBefore(Row row, Row other) {
            int byValue = highest == null ? 0 : Long.compare(other.valueOf(highest), row.valueOf(highest));
            return byValue != 0 ? byValue < 0 : Row.ORDER.compare(row, other) < 0;
        }
    }
}
