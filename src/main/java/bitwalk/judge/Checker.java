package bitwalk.judge;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.solve.Verdict;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Judges what a solution printed for a contest file. Token i is the answer of case i, whatever the layout.
 *
 * @param ignoreCase whether the letters of ASCII match in either case, as Kattis compares
 * @param checkPath whether each answer is a line with a {@link ClaimedPath}
 */
public record Checker(boolean ignoreCase, boolean checkPath) implements Serializable {
    private static final int MAX_EXTRA_SHOWN = 5;

    /** A judgement for each of our answers. Surplus output counts against the last, and a failed process overrules its output. */
    public List<Judgement> judge(Attempt attempt, Problem problem, List<Case> cases, List<String> expected) {
        OutputTokens tokens = new OutputTokens(attempt.output());
        List<Judgement> judgements = new ArrayList<>();
        for (int index = 0; index < expected.size(); index++) {
            String got = tokens.hasNext() ? tokens.word() : null;
            String fault = got == null ? "the output ends before this case's answer" : null;
            if (got != null && checkPath) {
                List<String> words = new ArrayList<>(List.of(got));
                while (tokens.hasMoreOnLine()) {
                    words.add(tokens.word());
                }
                ClaimedPath claimed = ClaimedPath.of(problem, cases.get(index), words);
                got = claimed.answer();
                fault = claimed.fault();
            }
            boolean same = got != null && matches(got, expected.get(index));
            if (got != null && got.chars().anyMatch(letter -> letter < ' ' || letter > '~')) {
                fault = "the answer is not plain ASCII; a byte-order mark or UTF-16 is wrong at a judge too";
            }
            if (index == expected.size() - 1 && tokens.hasNext()) {
                got += rest(tokens);
                fault = requireNonNullElse(fault, "the output goes on after the last case's answer");
            }
            fault = attempt.flaws().getOrDefault(index, fault);
            judgements.add(
                    attempt.failure() != null
                            ? new Judgement(attempt.failure(), got, attempt.usage(), attempt.detail())
                            : new Judgement(
                                    same && fault == null ? Verdict.AC : Verdict.WA, got, attempt.usage(), fault));
        }
        return judgements;
    }

    private boolean matches(String got, String ours) {
        return got.equals(ours)
                || (ignoreCase && got.equalsIgnoreCase(ours) && got.chars().allMatch(letter -> letter < 0x80));
    }

    private static String rest(OutputTokens tokens) {
        StringBuilder rest = new StringBuilder();
        for (int shown = 0; shown < MAX_EXTRA_SHOWN && tokens.hasNext(); shown++) {
            rest.append(' ').append(tokens.word());
        }
        return tokens.hasNext() ? rest + " ..." : rest.toString();
    }
}
