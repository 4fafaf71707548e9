package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.util.List;

/** A contest file that solutions are given, with its cases and our answers to them. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record TestFile(byte[] input, Problem problem, List<Case> cases, List<String> answers) {
    /** What a right solution prints. */
    public String output() {
        return String.join("\n", answers) + "\n";
    }
}
