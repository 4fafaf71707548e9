package bitwalk.judge;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.solve.Verdict;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Judges what a solution printed for a contest file. Token i is the answer of case i, whatever the layout.
 *
 *
 * @param checkPath whether each answer is a line with a {@link ClaimedPath}
 */
public record Checker(ValidatorFlags flags, boolean checkPath) implements Serializable {
    public static final Checker PLAIN = new Checker(ValidatorFlags.EXACT_TOKENS, false);

    private static final int MAX_EXTRA_SHOWN = 5;

    /** A judgement for each of our answers. Surplus output counts against the last. */
    public List<Judgement> judge(String output, TestFile test) {
        OutputTokens tokens = new OutputTokens(output);
        List<Judgement> judgements = new ArrayList<>();
        for (int index = 0; index < test.answers().size(); index++) {
            List<String> words = new ArrayList<>();
            while (words.isEmpty() ? tokens.hasNext() : checkPath && tokens.hasMoreOnLine()) {
                words.add(tokens.word());
            }
            Judgement judgement = words.isEmpty()
                    ? wrong(null, "the output ends before this case's answer")
                    : judge(
                            words,
                            test.problem(),
                            test.cases().get(index),
                            test.answers().get(index));
            String got = requireNonNullElse(judgement.got(), "");
            if (!StringUtils.isAsciiPrintable(got)) {
                judgement = wrong(
                        got, "the answer is not plain ASCII; a byte-order mark or UTF-16 is wrong at a judge too");
            }
            if (index == test.answers().size() - 1 && tokens.hasNext()) {
                judgement = wrong(
                        got + rest(tokens),
                        requireNonNullElse(judgement.detail(), "the output goes on after the last case's answer"));
            } else if (index == test.answers().size() - 1
                    && flags.exactSpace()
                    && !checkPath
                    && judgement.verdict() == Verdict.AC
                    && !spaceOf(output).equals(spaceOf(test.output()))) {
                judgement = wrong(got, "each answer must have one line feed after it, and no other white space");
            }
            judgements.add(judgement);
        }
        return judgements;
    }

    /** The words are one case's answer, whether it was printed or stored. */
    Judgement judge(List<String> words, Problem problem, Case posed, String ours) {
        ClaimedPath claimed = checkPath ? ClaimedPath.of(problem, posed, words) : new ClaimedPath(words.get(0), null);
        return claimed.fault() == null && flags.accepts(claimed.answer(), ours)
                ? new Judgement(Verdict.AC, claimed.answer(), null, null)
                : wrong(claimed.answer(), claimed.fault());
    }

    private static Judgement wrong(@Nullable String got, @Nullable String why) {
        return new Judgement(Verdict.WA, got, null, why);
    }

    /** With an x for each token. */
    private static String spaceOf(String output) {
        return output.replaceAll("\\S+", "x");
    }

    private static String rest(OutputTokens tokens) {
        StringBuilder rest = new StringBuilder();
        for (int shown = 0; shown < MAX_EXTRA_SHOWN && tokens.hasNext(); shown++) {
            rest.append(' ').append(tokens.word());
        }
        return tokens.hasNext() ? rest + " ..." : rest.toString();
    }

    /** A program's output, split as a judge splits it: only at the white space of ASCII. Every other character is part of a token. */
    static final class OutputTokens {
        /** Of a longer token only the start is kept, which is no answer either. */
        private static final int LONGEST = 256;

        private final String text;
        private int at;

        OutputTokens(String text) {
            this.text = text;
        }

        boolean hasNext() {
            while (at < text.length() && isSpace(text.charAt(at))) {
                at++;
            }
            return at < text.length();
        }

        boolean hasMoreOnLine() {
            while (at < text.length()
                    && isSpace(text.charAt(at))
                    && text.charAt(at) != '\n'
                    && text.charAt(at) != '\r') {
                at++;
            }
            return at < text.length() && !isSpace(text.charAt(at));
        }

        /** The token that one of the other methods has found. */
        String word() {
            int start = at;
            while (at < text.length() && !isSpace(text.charAt(at))) {
                at++;
            }
            return text.substring(start, Math.min(at, start + LONGEST));
        }

        private static boolean isSpace(char character) {
            return character == ' ' || (character >= '\t' && character <= '\r');
        }
    }
}
