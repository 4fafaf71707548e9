package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.problem.SearchResult;
import bitwalk.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * What became of one case. It has either a solution or a fault.
 *
 * @param parseNanos the wall time of reading it
 * @param solveNanos the wall time of its search
 * @param reusedNanos if the answer is that of an earlier run, what its search took then; else 0
 */
public record Result(
        Entry entry,
        @Nullable SearchResult solution,
        @Nullable Fault fault,
        long parseNanos,
        long solveNanos,
        long reusedNanos) {
    public Result(
            Entry entry, @Nullable SearchResult solution, @Nullable Fault fault, long parseNanos, long solveNanos) {
        this(entry, solution, fault, parseNanos, solveNanos, 0);
    }

    public Status status() {
        if (solution == null) {
            return requireNonNull(fault).tooLarge() ? Status.TOO_LARGE : Status.INVALID;
        }
        return solution.isPossible() ? Status.SOLVED : Status.IMPOSSIBLE;
    }

    /** As the contest prints it; null if there is none. */
    public @Nullable String answer() {
        return solution == null ? null : requireNonNull(entry.problem()).answerText(solution);
    }

    /** The same case, unanswered because it passes a limit. */
    public Result tooLarge(String cause) {
        return new Result(entry, null, Fault.pastLimit(entry.line(), cause), parseNanos, solveNanos);
    }
}
