package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Entry;
import bitwalk.judge.Judgement;
import bitwalk.judge.Verdict;
import bitwalk.judge.process.Usage;
import bitwalk.problem.SearchResult;
import bitwalk.solve.Result;
import bitwalk.solve.Status;
import bitwalk.source.ContestFile;
import bitwalk.storage.NaturalOrder;
import bitwalk.text.Fault;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of a run: a case's result and verdict, as the values of its columns. Every value may be null. */
@SuppressWarnings("EnumOrdinal") // A column's place in the array never leaves a run's JVMs, which have the same jar.
public final class Row {
    /** By source in natural order, then by solution and case. A row with no case comes after those of its source. */
    public static final Comparator<Row> ORDER = Comparator.comparing(Row::source, NaturalOrder::compare)
            .thenComparing(row -> row.text(Column.ROW), Comparator.nullsFirst(NaturalOrder::compare))
            .thenComparing(row -> requireNonNullElse(row.text(Column.SOLUTION), ""))
            .thenComparingLong(row -> requireNonNullElse(row.number(Column.CASE_INDEX), Long.MAX_VALUE));

    private static final Set<Verdict> SHARED_VERDICTS =
            Set.of(Verdict.TLE, Verdict.MLE, Verdict.RE, Verdict.OLE, Verdict.MISSING);
    private static final int COLUMNS = Column.values().length;
    private static final Map<String, Status> STATUSES =
            Stream.of(Status.values()).collect(Collectors.toMap(Status::text, status -> status));

    private final @Nullable Object[] values = new Object[COLUMNS];

    private @Nullable Fault fault;
    private boolean excused;

    /** {@code withPath} says whether paths were asked for, which a path of no moves doesn't show. */
    public static Row of(String source, Result result, boolean withPath, String executor) {
        Entry entry = result.entry();
        Row row = new Row()
                .set(Column.SOURCE, source)
                .set(Column.CASE_INDEX, entry.index())
                .set(Column.LINE, entry.line())
                .set(
                        Column.PROBLEM,
                        entry.problem() == null ? null : entry.problem().name())
                .set(Column.STATUS, result.status().text())
                .set(Column.PARSE_NS, result.parseNanos())
                .set(Column.EXECUTOR, executor);
        if (entry.value() != null) {
            row.set(Column.VERTICES, entry.value().vertices())
                    .set(
                            Column.FINGERPRINT,
                            HexFormat.of().toHexDigits(entry.value().fingerprint()));
        }
        SearchResult solution = result.solution();
        if (solution == null) {
            row.fault = requireNonNull(result.fault());
            return row.set(Column.ERROR, row.fault.in(source));
        }
        row.set(Column.SOLVE_NS, result.solveNanos())
                .set(Column.STATES, solution.states())
                .set(Column.ANSWER, result.answer());
        return solution.isPossible()
                ? row.set(Column.MOVES, solution.moves()).set(Column.PATH, withPath ? solution.pathText() : null)
                : row;
    }

    /** A generated case is never parsed. */
    public Row madeFrom(ContestFile.Origin origin) {
        return set(Column.PROFILE, origin.profile())
                .set(Column.SEED, origin.seed())
                .set(Column.PARSE_NS, 0);
    }

    /** For a case's second and later solutions. The case was read and solved once, so only its first row has those times. */
    public Row further() {
        return set(Column.PARSE_NS, null).set(Column.SOLVE_NS, null);
    }

    /** Whether an earlier row, of another solution, has the same case. */
    public boolean isFurther() {
        return text(Column.SOLUTION) != null && number(Column.PARSE_NS) == null;
    }

    /** Its verdict is one that its solution is expected to get, and so no finding. */
    public Row excused() {
        excused = true;
        return this;
    }

    /** For a row that was read from a part, where a fault is stored as {@code SOURCE:LINE: CAUSE}. */
    Row withFaultFromError() {
        String error = text(Column.ERROR);
        if (error != null) {
            String[] lineAndCause = error.substring(source().length() + 1).split(": ", 2);
            fault = new Fault(Long.parseLong(lineAndCause[0]), lineAndCause[1], status() == Status.TOO_LARGE);
        }
        return this;
    }

    /** Why the case has no answer, if it has none. Its file is the row's source. */
    public @Nullable Fault fault() {
        return fault;
    }

    public Row set(Column column, @Nullable String text) {
        values[column.ordinal()] = text;
        return this;
    }

    public Row set(Column column, long number) {
        values[column.ordinal()] = number;
        return this;
    }

    public Row judged(Judgement judgement) {
        set(Column.VERDICT, judgement.verdict().name())
                .set(Column.GOT, judgement.got())
                .set(Column.DETAIL, judgement.detail())
                .set(Column.SOLUTION, judgement.solution());
        excused = judgement.excused();
        Usage usage = judgement.usage();
        if (usage != null) {
            set(Column.COMMAND_NS, usage.wallNanos());
            values[Column.CPU_NS.ordinal()] = usage.cpuNanos();
            values[Column.PEAK_BYTES.ordinal()] = usage.peakBytes();
        }
        return this;
    }

    public @Nullable String text(Column column) {
        return (String) values[column.ordinal()];
    }

    public @Nullable Long number(Column column) {
        return (Long) values[column.ordinal()];
    }

    public String source() {
        return requireNonNull(text(Column.SOURCE));
    }

    /** The source as messages name it, with its place in its table if it has one. */
    public String shownSource() {
        return new ContestFile.Name(source(), text(Column.ROW)).shown();
    }

    /** Null on the row of a stored answer with no case. */
    public @Nullable Status status() {
        return STATUSES.get(text(Column.STATUS));
    }

    public @Nullable Verdict verdict() {
        String verdict = text(Column.VERDICT);
        return verdict == null ? null : Verdict.valueOf(verdict);
    }

    /** Whether this row makes the exit status 1. */
    public boolean isFinding() {
        Verdict verdict = verdict();
        return fault != null || (verdict != null && verdict != Verdict.AC && !excused);
    }

    /** Whether both have a verdict that falls on many cases of a file at once, and the same. */
    public boolean sharesFateOf(Row other) {
        Verdict verdict = verdict();
        return verdict != null
                && SHARED_VERDICTS.contains(verdict)
                && verdict == other.verdict()
                && Objects.equals(text(Column.SOLUTION), other.text(Column.SOLUTION))
                && shownSource().equals(other.shownSource());
    }

    /** A copy small enough to keep as an example: without the contest files and the path. */
    public Row brief() {
        Row copy = new Row();
        System.arraycopy(values, 0, copy.values, 0, COLUMNS);
        copy.fault = fault;
        copy.excused = excused;
        return copy.set(Column.INPUT, null).set(Column.OUTPUT, null).set(Column.PATH, null);
    }

    @Nullable
    Object value(Column column) {
        return values[column.ordinal()];
    }
}
