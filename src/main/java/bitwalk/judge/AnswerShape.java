package bitwalk.judge;

import bitwalk.problem.Problems;
import java.util.regex.Pattern;

/** What an answer looks like. A stored word of any other shape may be something that the user needs, so it is never replaced. */
public final class AnswerShape {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d*)?");

    private static final Pattern NO_SOLUTION =
            Pattern.compile("(?i)(impossible|unsolvable|unreachable|no|inf|infinity)[.!]?");

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)[-\u2013\u2014?.*_#]+|\\\\N|#(value!|ref!|num!)"
            + "|[#<\\[(]?(n/?a|n\\.a\\.|nan|null|nil|none|undefined|unknown|missing|empty|pending|todo|tbd|fixme|x+"
            + "|placeholder|error|timeout|old|stale|wrong)[>\\])]?");

    private AnswerShape() {}

    /** Whether it is a number, a word for no solution, or a placeholder. */
    public static boolean fits(String word) {
        return NUMBER.matcher(word).matches()
                || NO_SOLUTION.matcher(word).matches()
                || PLACEHOLDER.matcher(word).matches()
                || Problems.all().stream()
                        .anyMatch(problem -> problem.impossibleText().equalsIgnoreCase(word));
    }
}
