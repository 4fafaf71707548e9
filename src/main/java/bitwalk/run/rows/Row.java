package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Entry;
import bitwalk.judge.Judgement;
import bitwalk.judge.path.Claim;
import bitwalk.problem.SearchResult;
import bitwalk.process.Usage;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.storage.NaturalOrder;
import bitwalk.text.Fault;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * A row of a run: a case's result and verdict, as the values of its columns. Every value may be null.
 *
 * <p>A task fills one row again and again, and no number in it is boxed. Whoever keeps a row must {@link #copy} it.
 */
public final class Row {
    /** By source in natural order, then by solution and case. A row with no case comes after those of its source. */
    public static final Comparator<Row> ORDER = Comparator.comparing(Row::source, NaturalOrder::compare)
            .thenComparing(row -> row.text(Column.ROW), Comparator.nullsFirst(NaturalOrder::compare))
            .thenComparing(row -> requireNonNullElse(row.text(Column.SOLUTION), ""))
            .thenComparingLong(row -> requireNonNullElse(row.number(Column.CASE_INDEX), Long.MAX_VALUE));

    private static final Set<Verdict> SHARED_VERDICTS =
            Set.of(Verdict.TLE, Verdict.MLE, Verdict.RE, Verdict.OLE, Verdict.MISSING);
    private static final List<Column> ALL = Column.all();
    private static final int COLUMNS = ALL.size();
    private static final Map<String, Status> STATUSES =
            Stream.of(Status.values()).collect(Collectors.toMap(Status::text, status -> status));

    private final long[] numbers = new long[COLUMNS];
    private final @Nullable String[] texts = new String[COLUMNS];

    /** A bit for each column that is not null. The arrays may hold stale values for the others. */
    private long present;

    private @Nullable Status status;
    private @Nullable Verdict verdict;
    private @Nullable Fault fault;
    private boolean excused;
    private boolean further;
    private boolean solvesOtherWay;

    static {
        Validate.validState(COLUMNS <= Long.SIZE, "a row has a bit for each column");
    }

    public static Row of(String source, Result result, PathNotation path, String executor) {
        return new Row().set(Column.SOURCE, source).answered(result, path, executor);
    }

    /** Makes every value null but those that name the contest file. */
    public Row clearCase() {
        present &= bit(Column.SOURCE) | bit(Column.ROW);
        status = null;
        verdict = null;
        fault = null;
        excused = false;
        further = false;
        solvesOtherWay = false;
        return this;
    }

    /** As {@link #of}, for a row that has only its source so far. */
    public Row answered(Result result, PathNotation path, String executor) {
        Entry entry = result.entry();
        status = result.status();
        set(Column.CASE_INDEX, entry.index()).set(Column.LINE, entry.line()).set(Column.PARSE_NS, result.parseNanos());
        put(Column.PROBLEM, entry.problem() == null ? null : entry.problem().name());
        put(Column.STATUS, status.text());
        put(Column.EXECUTOR, executor);
        if (entry.value() != null) {
            set(Column.VERTICES, entry.value().vertices())
                    .set(Column.FINGERPRINT, entry.value().fingerprint());
        }
        SearchResult found = result.solution();
        if (found == null) {
            fault = requireNonNull(result.fault());
            return set(Column.ERROR, fault.in(source()));
        }
        set(Column.SOLVE_NS, result.solveNanos())
                .set(Column.STATES, found.states())
                .put(Column.ANSWER, result.answer());
        if (result.reusedNanos() > 0) {
            set(Column.REUSED_NS, result.reusedNanos());
        }
        if (found.isPossible()) {
            set(Column.MOVES, found.moves()).put(Column.PATH, path.textOf(result));
        }
        return this;
    }

    /** A generated case is never parsed. */
    public Row madeFrom(ContestFile.Origin origin) {
        return set(Column.PROFILE, origin.profile())
                .set(Column.SPLIT, origin.split())
                .set(Column.SEED, origin.seed())
                .set(Column.PARSE_NS, 0);
    }

    /** For a case's second and later solutions. The case was read and solved once, so only its first row has those times. */
    public Row further() {
        further = true;
        return set(Column.PARSE_NS, null).set(Column.SOLVE_NS, null);
    }

    /** Whether an earlier row, of another solution, has the same case. */
    public boolean isFurther() {
        return further;
    }

    /** Its verdict is one that its solution is expected to get, and so no finding. */
    public Row excused() {
        excused = true;
        return this;
    }

    /**
     * Completes a row whose columns were read from a part. The run format has no columns of their own for these two: it stores a
     * further row without {@code parse_ns}, and a fault as the text of {@code error}.
     */
    Row decoded() {
        further = has(Column.SOLUTION) && !has(Column.PARSE_NS);
        String error = text(Column.ERROR);
        fault = error == null ? null : Fault.parse(error, source(), status == Status.TOO_LARGE);
        return this;
    }

    /** Why the case has no answer, if it has none. Its file is the row's source. */
    public @Nullable Fault fault() {
        return fault;
    }

    /** Throws {@link IllegalArgumentException} for a fingerprint that is none. */
    public Row set(Column column, @Nullable String text) {
        if (text != null && column.type() == Column.Type.HEX) {
            return set(column, HexFormat.fromHexDigitsToLong(text));
        }
        if (column == Column.STATUS) {
            status = STATUSES.get(text);
        } else if (column == Column.VERDICT) {
            verdict = EnumUtils.getEnum(Verdict.class, text);
        }
        put(column, text);
        return this;
    }

    public Row set(Column column, long number) {
        numbers[column.index()] = number;
        present |= bit(column);
        return this;
    }

    // Most texts are the very object of the row before, and a store costs more than a test.
    @SuppressWarnings("ReferenceEquality")
    private void put(Column column, @Nullable String text) {
        if (texts[column.index()] != text) {
            texts[column.index()] = text;
        }
        present = text == null ? present & ~bit(column) : present | bit(column);
    }

    public Row judged(Judgement judgement) {
        verdict = judgement.verdict();
        excused = judgement.excused();
        put(Column.VERDICT, verdict.name());
        put(Column.GOT, judgement.got());
        put(Column.DETAIL, judgement.detail());
        put(Column.SOLUTION, judgement.solution());
        Claim claim = judgement.claim();
        if (claim != null) {
            solvesOtherWay = claim.solvesOtherWay();
            put(
                    Column.OUTCOME,
                    claim.against(has(Column.MOVES) ? (int) valueOf(Column.MOVES) : -1)
                            .text());
            Optional.ofNullable(claim.moves()).ifPresent(moves -> set(Column.CLAIMED_MOVES, moves));
            Optional.ofNullable(claim.firstBadMove()).ifPresent(move -> set(Column.FIRST_BAD_MOVE, move));
        }
        Usage usage = judgement.usage();
        if (usage != null) {
            set(Column.COMMAND_NS, usage.wallNanos());
            Optional.ofNullable(usage.cpuNanos()).ifPresent(nanos -> set(Column.CPU_NS, nanos));
            Optional.ofNullable(usage.peakBytes()).ifPresent(bytes -> set(Column.PEAK_BYTES, bytes));
        }
        return this;
    }

    /** See {@link Claim}. No column stores it. */
    public boolean solvesOtherWay() {
        return solvesOtherWay;
    }

    public boolean has(Column column) {
        return (present & bit(column)) != 0;
    }

    public @Nullable String text(Column column) {
        return !has(column)
                ? null
                : column.type() == Column.Type.HEX
                        ? HexFormat.of().toHexDigits(valueOf(column))
                        : texts[column.index()];
    }

    public @Nullable Long number(Column column) {
        return has(column) ? valueOf(column) : null;
    }

    /** The number in a column that the row {@link #has}. */
    public long valueOf(Column column) {
        return numbers[column.index()];
    }

    /** The processor time of its process, or else the wall time. */
    public long processNanos() {
        return has(Column.CPU_NS) ? valueOf(Column.CPU_NS) : has(Column.COMMAND_NS) ? valueOf(Column.COMMAND_NS) : 0;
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
        return status;
    }

    public @Nullable Verdict verdict() {
        return verdict;
    }

    /** Whether this row makes the exit status 1. */
    public boolean isFinding() {
        return fault != null || (verdict != null && verdict != Verdict.AC && !excused);
    }

    /** Whether both have a verdict that falls on many cases of a file at once, and the same. */
    public boolean sharesFateOf(Row other) {
        return verdict != null
                && SHARED_VERDICTS.contains(verdict)
                && verdict == other.verdict()
                && Objects.equals(text(Column.SOLUTION), other.text(Column.SOLUTION))
                && shownSource().equals(other.shownSource());
    }

    public Row copy() {
        Row copy = new Row();
        for (Column column : ALL) {
            if (has(column)) {
                copy.numbers[column.index()] = numbers[column.index()];
                copy.texts[column.index()] = texts[column.index()];
            }
        }
        copy.present = present;
        copy.status = status;
        copy.verdict = verdict;
        copy.fault = fault;
        copy.excused = excused;
        copy.further = further;
        return copy;
    }

    /** A copy small enough to keep as an example: without the contest files and the path. */
    public Row brief() {
        return copy().set(Column.INPUT, null).set(Column.OUTPUT, null).set(Column.PATH, null);
    }

    /** A bit for each column that is not null, by its {@link Column#index}. */
    long present() {
        return present;
    }

    long numberAt(int column) {
        return numbers[column];
    }

    @Nullable
    String textAt(int column) {
        return texts[column];
    }

    private static long bit(Column column) {
        return 1L << column.index();
    }
}
