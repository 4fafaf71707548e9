package bitwalk.cli.options;

import bitwalk.input.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How leniently files are read. */
public class LayoutOptions {
    @Option(
            names = "--strict",
            description = "Validate: anything outside the contest's promises and exact layout is invalid.")
    boolean strict;

    @Option(names = "--skip-count", description = "Drop each file's first number, a count of cases.")
    boolean skipCount;

    public ReadOptions reading(@Nullable String problem) {
        return new ReadOptions(problem, strict, skipCount);
    }
}
