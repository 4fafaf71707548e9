package bitwalk.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all checkers do alike: they take an attempt's answers in turn, and a failed process overrules its output. */
final class Printout {
    private static final int MAX_EXTRA_SHOWN = 5;

    /** Reads what belongs to a case after its answer. */
    @FunctionalInterface
    interface Sequel {
        /** What is wrong with it, or null. */
        @Nullable
        String read(int index, String got, OutputTokens tokens);
    }

    private Printout() {}

    static List<Judgement> judge(Attempt attempt, List<String> expected, Spelling spelling, Sequel sequel) {
        OutputTokens tokens = new OutputTokens(attempt.output());
        List<Judgement> judgements = new ArrayList<>();
        for (int index = 0; index < expected.size(); index++) {
            String got = tokens.hasNext() ? tokens.word() : null;
            boolean same = got != null && spelling.matches(got, expected.get(index));
            String fault = got == null ? "the output ends before this case's answer" : sequel.read(index, got, tokens);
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

    private static String rest(OutputTokens tokens) {
        StringBuilder rest = new StringBuilder();
        for (int shown = 0; shown < MAX_EXTRA_SHOWN && tokens.hasNext(); shown++) {
            rest.append(' ').append(tokens.word());
        }
        return tokens.hasNext() ? rest + " ..." : rest.toString();
    }
}
