package bitwalk.input;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Problem;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param problem the problem's name, or null to recognise it
 * @param strict whether anything outside the contest's promises and exact layout is invalid
 * @param skipCount whether the first number is a count of cases, to be dropped
 * @param skipLines how many lines to drop at the start; null if the user has not said where the cases begin
 * @param storedMoves whether each stored answer is a line with moves, and not one token
 * @param goalStated whether the user or a run has said which goal is meant, where the problem has several
 */
public record ReadOptions(
        @Nullable String problem,
        boolean strict,
        boolean skipCount,
        @Nullable Integer skipLines,
        boolean storedMoves,
        boolean goalStated)
        implements Serializable {
    public static final ReadOptions DEFAULT = new ReadOptions(null, false, false);

    public ReadOptions(@Nullable String problem, boolean strict, boolean skipCount) {
        this(problem, strict, skipCount, null, false, false);
    }

    /** The same for a file that may be of another problem, or have a count or none. */
    public ReadOptions as(@Nullable String otherProblem, boolean withCount) {
        return new ReadOptions(otherProblem, strict, withCount, skipLines, storedMoves, goalStated);
    }

    /** The same for cases that are known to be of this problem and goal. */
    public ReadOptions stating(String knownProblem) {
        return new ReadOptions(knownProblem, strict, skipCount, skipLines, storedMoves, true);
    }

    /** The same, but a first line that may be a header is a case, unless the user has said otherwise. */
    public ReadOptions trustingFirstLine() {
        return new ReadOptions(problem, strict, skipCount, requireNonNullElse(skipLines, 0), storedMoves, goalStated);
    }

    /** Whether a file in the contest's layout would lose a part. */
    public boolean dropsStart() {
        return skipCount || (skipLines != null && skipLines > 0);
    }

    /** For text that bitwalk wrote itself. */
    public static ReadOptions of(Problem problem) {
        return new ReadOptions(problem.name(), false, false);
    }
}
