package bitwalk.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.path.ClaimLines;
import bitwalk.judge.path.MoveReader;
import bitwalk.solve.Verdict;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Judges what a solution printed for a contest file. It is split as a judge splits it: only at the white space of ASCII.
 *
 * @param moves reads each case's lines; null if token i is the answer of case i, whatever the layout
 */
public record Checker(ValidatorFlags flags, @Nullable MoveReader moves) implements Serializable {
    public static final Checker PLAIN = new Checker(ValidatorFlags.EXACT_TOKENS, null);

    private static final Pattern TOKEN = Pattern.compile("\\S+");

    /** Of a longer token, or of surplus output, only the start is kept. */
    private static final int LONGEST_SHOWN = 256;

    private static final int MAX_EXTRA_SHOWN = 5;

    /** A judgement for each of our answers. Surplus output counts against the last. */
    public List<Judgement> judge(String output, TestFile test) throws IOException {
        ClaimLines lines = linesOf(output);
        List<Judgement> judgements = new ArrayList<>();
        for (int index = 0; index < test.answers().size(); index++) {
            String text = moves == null ? lines.take() : lines.takeFor(asked(test, index), asked(test, index + 1));
            judgements.add(
                    text == null
                            ? new Judgement(Verdict.WA, null, null, "the output ends before this case's answer")
                            : judge(text, test, index));
        }
        Judgement last = judgements.remove(judgements.size() - 1);
        String got = requireNonNullElse(last.got(), "");
        List<String> extra =
                tokensOf(lines.takeRest()).limit(MAX_EXTRA_SHOWN + 1).toList();
        if (!extra.isEmpty()) {
            String shown = extra.stream()
                    .limit(MAX_EXTRA_SHOWN)
                    .collect(Collectors.joining(" ", got + " ", extra.size() > MAX_EXTRA_SHOWN ? " ..." : ""));
            last = new Judgement(
                    Verdict.WA,
                    shown,
                    null,
                    requireNonNullElse(last.detail(), "the output goes on after the last case's answer"));
        } else if (flags.exactSpace()
                && moves == null
                && last.verdict() == Verdict.AC
                && !spacingOf(output).equals(spacingOf(test.output()))) {
            last = last.with(
                    Verdict.WA, null, "each answer must have one line feed after it, and no other white space");
        }
        judgements.add(last);
        return judgements;
    }

    private Judgement judge(String text, TestFile test, int index) {
        String ours = test.answers().get(index);
        Judgement judgement = moves == null
                ? new Judgement(flags.accepts(text, ours) ? Verdict.AC : Verdict.WA, text, null, null)
                : Judgement.of(moves.read(test.problem(), test.cases().get(index), text), NumberUtils.toInt(ours, -1));
        String got = requireNonNull(judgement.got());
        if (judgement.verdict() == Verdict.WA && (!StringUtils.isAsciiPrintable(got) || text.startsWith("\uFEFF"))) {
            return judgement.with(
                    Verdict.WA,
                    null,
                    "the answer is not plain ASCII; a byte-order mark or UTF-16 is wrong at a judge too");
        }
        boolean inWrongCase = moves != null && !flags.ignoreCase() && !got.equals(got.toLowerCase(Locale.ROOT));
        return judgement.verdict() == Verdict.AC && inWrongCase
                ? new Judgement(Verdict.WA, got, null, null)
                : judgement;
    }

    private static ClaimLines.@Nullable Asked asked(TestFile test, int index) {
        if (index == test.cases().size()) {
            return null;
        }
        int fewest = NumberUtils.toInt(test.answers().get(index), -1);
        return new ClaimLines.Asked(test.problem(), test.cases().get(index), fewest);
    }

    private ClaimLines linesOf(String output) throws IOException {
        AtomicLong number = new AtomicLong();
        Iterator<ClaimLines.Line> lines = (moves == null ? tokensOf(output) : output.lines())
                .map(text -> new ClaimLines.Line(number.incrementAndGet(), text))
                .filter(line -> TOKEN.matcher(line.text()).find())
                .iterator();
        return new ClaimLines(
                requireNonNullElse(moves, MoveReader.STORED), () -> lines.hasNext() ? lines.next() : null, true);
    }

    private static String spacingOf(String text) {
        return TOKEN.matcher(text).replaceAll("x");
    }

    private static Stream<String> tokensOf(String text) {
        return TOKEN.matcher(text).results().map(token -> StringUtils.left(token.group(), LONGEST_SHOWN));
    }
}
