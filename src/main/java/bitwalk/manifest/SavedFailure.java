package bitwalk.manifest;

import bitwalk.solve.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A stress failure under {@code _failures/}.
 *
 * @param name its files' name, without their extensions
 * @param solution null for bitwalk's own solver, and in a run of the first release
 * @param detail how the process ended, or what is wrong with its path; null if there is nothing to add to the verdict
 * @param shrunk false if the saved input is the original
 * @param whyNotShrunk null if it was, and in a run of the first release
 * @param cases how many the saved input has
 * @param vertices of its largest case
 */
public record SavedFailure(
        String name,
        String source,
        String problem,
        @Nullable String solution,
        Verdict verdict,
        @Nullable String detail,
        boolean shrunk,
        @Nullable WhyNotShrunk whyNotShrunk,
        int cases,
        int vertices) {
    public enum WhyNotShrunk {
        /** The same file got another verdict when it was tried again. */
        NOT_REPEATED,
        /** The verdict repeats, but not once the cases are written again, which but for boards is in the contest's own layout. */
        LAYOUT,
        /** A program that wants a count would fail any file that we write, for that reason alone. */
        SKIP_COUNT,
        NO_SHRINK,
        /** Shrinking would take long, and end at a case that is only just too slow. */
        EXPECTED_TLE,
        /** Our solver ran out of time or memory when it solved the cases again. */
        TOO_LARGE
    }
}
