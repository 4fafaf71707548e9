package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.solve.Result;
import java.util.List;

/** A contest file that solutions are given, with its cases and our answers to them. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record TestFile(byte[] input, Problem problem, List<Case> cases, List<String> answers) {
    /** All of the results have answers. */
    public static TestFile of(byte[] input, List<Result> results) {
        return new TestFile(
                input,
                requireNonNull(results.get(0).entry().problem()),
                results.stream()
                        .map(result -> requireNonNull(result.entry().value()))
                        .toList(),
                results.stream().map(result -> requireNonNull(result.answer())).toList());
    }

    /** What a right solution prints. */
    public String output() {
        return String.join("\n", answers) + "\n";
    }
}
