package bitwalk.cli.options;

import bitwalk.search.CaseLimit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option of every command that solves. */
public final class CaseLimitOption {
    /** It counts the time of all cores that share a search. */
    private static final int MOST_SECONDS = 1_000_000_000;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--case-limit",
            paramLabel = "SECONDS",
            description = "Give up on a case after this long, as too_large. Default: " + CaseLimit.DEFAULT_SECONDS
                    + " above 12 puzzle vertices or 512 Hike vertices, and otherwise none.")
    @Nullable
    Double seconds;

    public CaseLimit limit() {
        return new CaseLimit(Seconds.millis(spec, "--case-limit", seconds, MOST_SECONDS));
    }
}
