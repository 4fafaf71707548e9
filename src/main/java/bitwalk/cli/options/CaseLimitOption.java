package bitwalk.cli.options;

import bitwalk.search.CaseLimit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that solves. */
public final class CaseLimitOption {
    /** It counts the time of all cores that share a search. */
    private static final int MOST_SECONDS = 1_000_000_000;

    @Option(
            names = "--case-limit",
            paramLabel = "SECONDS",
            description = "Give up on a case after this long, as too_large. Default: " + CaseLimit.DEFAULT_SECONDS
                    + " above 12 puzzle vertices or 512 Hike vertices, and otherwise none.")
    private @Nullable Double seconds;

    public CaseLimit limit() {
        return new CaseLimit(Seconds.millis("--case-limit", seconds, MOST_SECONDS));
    }
}
