package bitwalk.run.rows;

import java.util.List;
import java.util.Locale;

/** The columns of every run, in order. docs/runs.md says what each means. */
public enum Column {
    SOURCE(Type.LABEL),
    CASE_INDEX(Type.LONG),
    LINE(Type.LONG),
    PROBLEM(Type.LABEL),
    VERTICES(Type.INT),
    FINGERPRINT(Type.HEX),
    STATUS(Type.LABEL),
    MOVES(Type.INT),
    ANSWER(Type.LABEL),
    PATH(Type.TEXT),
    STATES(Type.LONG),
    PARSE_NS(Type.LONG),
    SOLVE_NS(Type.LONG),
    EXECUTOR(Type.LABEL),
    ERROR(Type.TEXT),
    INPUT(Type.TEXT),
    OUTPUT(Type.TEXT),
    PROFILE(Type.LABEL),
    SEED(Type.LONG),
    VERDICT(Type.LABEL),
    GOT(Type.LABEL),
    COMMAND_NS(Type.LONG),
    DETAIL(Type.TEXT),
    ROW(Type.TEXT),
    SOLUTION(Type.LABEL),
    CPU_NS(Type.LONG),
    PEAK_BYTES(Type.LONG),
    SPLIT(Type.LABEL),
    REUSED_NS(Type.LONG),
    OUTCOME(Type.LABEL),
    CLAIMED_MOVES(Type.INT),
    FIRST_BAD_MOVE(Type.INT);

    /** A label is text that repeats from row to row, and so gains from a dictionary. Hex is a number that is stored as text, in 16 digits. */
    public enum Type {
        LABEL,
        TEXT,
        HEX,
        INT,
        LONG
    }

    private final Type type;
    private final String title = name().toLowerCase(Locale.ROOT);

    Column(Type type) {
        this.type = type;
    }

    public static List<Column> all() {
        return List.of(values());
    }

    /** All but the whole contest files. These are the columns of TSV. */
    public static List<Column> narrow() {
        return all().stream()
                .filter(column -> column != INPUT && column != OUTPUT)
                .toList();
    }

    public String title() {
        return title;
    }

    public Type type() {
        return type;
    }

    /** Its place among the columns. */
    @SuppressWarnings("EnumOrdinal") // Every JVM of a run has the same jar.
    int index() {
        return ordinal();
    }

    boolean isNumber() {
        return type == Type.INT || type == Type.LONG;
    }

    boolean isText() {
        return type == Type.LABEL || type == Type.TEXT;
    }
}
