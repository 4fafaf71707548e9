package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.solve.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contest file that solutions are given, with its cases, our answers to them, and how theirs are compared. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record TestFile(byte[] input, Problem problem, List<Case> cases, List<String> answers, Checker checker) {
    /** Null unless it could be read, and has cases that all have answers. */
    public static @Nullable TestFile of(byte @Nullable [] input, List<Result> results, Checker checker) {
        if (input == null || results.isEmpty() || results.stream().anyMatch(result -> result.fault() != null)) {
            return null;
        }
        return new TestFile(
                input,
                requireNonNull(results.get(0).entry().problem()),
                results.stream()
                        .map(result -> requireNonNull(result.entry().value()))
                        .toList(),
                results.stream().map(result -> requireNonNull(result.answer())).toList(),
                checker);
    }

    /** What a right solution prints. */
    public String output() {
        return String.join("\n", answers) + "\n";
    }
}
