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
 * that is at its goal. Elsewhere it is passed over, unless the line after it is plainly that of the next case.
 */
public final class ClaimLines {
    /** One that isn't empty. */
    public record Line(long number, String text) {}

    /** A case, with its fewest moves or -1. */
    public record Asked(Problem problem, Case posed, int fewest) {}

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

    /** Null if no line is left for it. A case that has no answer is null, and takes one line. */
    public @Nullable String takeFor(@Nullable Asked asked, @Nullable Asked following) throws IOException {
        if (asked == null) {
            return take();
        }
        if (next == null
                ? asked.fewest == 0
                : next.number > used + 1
                        && !suits(asked, next.text)
                        && (asked.fewest == 0 || suits(following, next.text))) {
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
        boolean isCount = suits(asked, text)
                ? !uncounted && suits(asked, text + "\n" + next.text)
                : suits(asked, next.text) || !(uncounted || suits(following, next.text));
        return areMoves && isCount ? text + "\n" + take() : text;
    }

    private boolean suits(@Nullable Asked asked, String text) {
        PathOutcome outcome = asked == null
                ? PathOutcome.UNREADABLE
                : reader.read(asked.problem, asked.posed, text).against(asked.fewest);
        return outcome.isRight() || outcome == PathOutcome.LONGER;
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
