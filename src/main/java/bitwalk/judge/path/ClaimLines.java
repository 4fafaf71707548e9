package bitwalk.judge.path;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Deals the lines of an answer file to its cases. A case takes one line, or two if the first has only the count. An empty line answers a case
 * that is at its goal. Elsewhere it is a missing answer, unless the file has one between all its answers.
 */
public final class ClaimLines {
    /** One that isn't empty. */
    public record Line(long number, String text) {}

    /** A case, with its fewest moves or -1. */
    public record Asked(Problem problem, Case posed, int fewest) {}

    private final MoveReader reader;
    private final IOSupplier<@Nullable Line> lines;
    private @Nullable Line next;
    private @Nullable Line afterNext;
    private long used;

    // What the answers so far have shown of the file's style.
    private boolean counted;
    private boolean uncounted;
    private boolean separated;
    private boolean adjacent;

    /** {@code lines} gives null after the last. The cases begin at the file's start, or else at its first line. */
    public ClaimLines(MoveReader reader, IOSupplier<@Nullable Line> lines, boolean fromStart) throws IOException {
        this.reader = reader;
        this.lines = lines;
        this.next = lines.get();
        this.afterNext = next == null ? null : lines.get();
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
            next = afterNext;
            afterNext = next == null ? null : lines.get();
        }
        return taken == null ? null : taken.text;
    }

    /** Null if no line is left for it. A case that has no answer is null. */
    public @Nullable String takeFor(@Nullable Asked asked, @Nullable Asked following) throws IOException {
        boolean atGoal = asked != null && asked.fewest == 0;
        if (next == null) {
            return atGoal ? "" : null;
        }
        if (next.number > used + 1
                && !suitsNext(asked)
                && (atGoal || suitsNext(following) || (!separated && hasNoSeparators(next)))) {
            used++;
            return "";
        }
        separated |= used > 0 && next.number > used + 1;
        adjacent |= used > 0 && next.number == used + 1;
        String text = requireNonNull(take());
        if (isCount(text) && next != null && goesOn(asked, following, text, next.text)) {
            counted = true;
            return text + "\n" + take();
        }
        uncounted |= MoveWords.of(text, reader.inProse()).words().size() > 1;
        return text;
    }

    private boolean hasNoSeparators(Line line) {
        return adjacent
                || line.number > used + 2
                || (afterNext != null && afterNext.number == line.number + 1 && !isCount(line.text));
    }

    /** Whether the line below a lone number has the moves that it counts. The number may be a piece, or all that a wrong answer has. */
    private boolean goesOn(@Nullable Asked asked, @Nullable Asked following, String number, String text) {
        MoveWords below = MoveWords.of(text, reader.inProse());
        boolean hasOwnCount = below.count() >= 0
                && (!below.areAll(MoveWords.NUMBER)
                        || (below.words().size() == 1
                                && MoveWords.of(number, reader.inProse()).count() != 1));
        if (hasOwnCount || below.words().stream().anyMatch(MoveReader::meansNoSolution)) {
            return false;
        }
        return counted
                || (suits(asked, text) && !suits(asked, number))
                || !(uncounted || suits(following, text) || (suits(asked, number) && !suits(asked, text)));
    }

    private boolean isCount(String text) {
        MoveWords words = MoveWords.of(text, reader.inProse());
        return words.count() > 0 && words.words().size() == 1;
    }

    private boolean suitsNext(@Nullable Asked asked) {
        return next != null
                && (suits(asked, next.text)
                        || (afterNext != null && isCount(next.text) && suits(asked, afterNext.text)));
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
