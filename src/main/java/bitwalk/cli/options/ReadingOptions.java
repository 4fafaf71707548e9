package bitwalk.cli.options;

import bitwalk.input.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How files are read where no argument names their problem. */
public final class ReadingOptions extends LayoutOptions {
    @Option(
            names = "--problem",
            paramLabel = "NAME",
            converter = ProblemNames.class,
            completionCandidates = ProblemNames.class,
            description =
                    "Read every file as this problem: ${COMPLETION-CANDIDATES}. Default: tell from its first case, which never gives board.")
    private @Nullable String problem;

    @Mixin
    private VariantOptions variant = new VariantOptions();

    public ReadOptions reading(boolean storedMoves) {
        return new ReadOptions(
                variant.applyTo(problem), strict, skipCount, skipLines, storedMoves, variant.statesGoal(problem));
    }

    public ReadOptions reading() {
        return reading(false);
    }
}
