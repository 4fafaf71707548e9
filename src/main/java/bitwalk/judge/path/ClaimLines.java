package bitwalk.judge.path;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Deals the lines of an answer file to its cases. A case takes one line, or two if the first has only the count. An empty line answers a case
 * that is at its goal, and is passed over elsewhere.
 */
public final class ClaimLines {
    /** One that isn't empty. */
    public record Line(long number, String text) {}

    private final MoveReader reader;
    private final IOSupplier<@Nullable Line> lines;
    private @Nullable Line next;
    private long used;

    /** Whether some moves have come with no count above them. Then a lone number that solves its case is a piece. */
    private boolean uncounted;

    /** {@code lines} gives null after the last. The cases begin at the file's start, or else at its first line. */
    public ClaimLines(MoveReader reader, IOSupplier<@Nullable Line> lines, boolean fromStart) throws IOException {
        this.reader = reader;
        this.lines = lines;
        this.next = lines.get();
        this.used = fromStart || next == null ? 0 : next.number - 1;
    }

    /** The number of the last line that was dealt. */
    public long line() {
        return Math.max(1, used);
    }

    /** Null after the last. */
    public @Nullable String take() throws IOException {
        Line taken = next;
        if (taken != null) {
            used = taken.number;
            next = lines.get();
        }
        return taken == null ? null : taken.text;
    }

    /** Null if no line is left for it. {@code posed} is null for a case that can't be read, which takes one line. */
    public @Nullable String takeFor(@Nullable Problem problem, @Nullable Case posed) throws IOException {
        if (problem == null || posed == null) {
            return take();
        }
        if (posed.isAtGoal()
                && (next == null
                        || (next.number > used + 1
                                && !reader.read(problem, posed, next.text).solves()))) {
            used++;
            return "";
        }
        String text = take();
        MoveWords above = MoveWords.of(requireNonNullElse(text, ""), reader.inProse());
        if (text == null || next == null || above.count() <= 0 || above.words().size() > 1) {
            uncounted |= above.words().size() > 1;
            return text;
        }
        MoveWords below = MoveWords.of(next.text, reader.inProse());
        boolean areMoves = !below.words().isEmpty()
                && (below.areAll(MoveWords.WAY)
                        || below.areAll(MoveWords.PAIR)
                        || (below.areAll(MoveWords.NUMBER) && below.words().size() == above.count()));
        boolean isPiece = reader.read(problem, posed, text).solves()
                && (uncounted
                        || !reader.read(problem, posed, text + "\n" + next.text).solves());
        return areMoves && !isPiece ? text + "\n" + take() : text;
    }

    /** All lines that are left. */
    public String takeRest() throws IOException {
        StringJoiner rest = new StringJoiner("\n");
        for (String line = take(); line != null; line = take()) {
            rest.add(line);
        }
        return rest.toString();
    }
}
