package bitwalk.cli.options;

import bitwalk.problem.Problems;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a variant of a problem. */
final class VariantOptions {
    @Option(names = "--empty-first", description = "For boards: the goal has the empty cell first, not last.")
    private boolean emptyFirst;

    @Option(
            names = "--goal",
            paramLabel = "usual|spiral|TILES",
            description = "For boards: the goal. TILES is written like a board on one line.")
    private @Nullable String goal;

    /** The name of the problem that is meant, given the one that the user named, if any. */
    @Nullable
    String applyTo(@Nullable String name) {
        if (emptyFirst && goal != null) {
            throw new UsageException("--empty-first and --goal each give the goal; give only one of them");
        }
        if (emptyFirst || goal != null) {
            return goal == null ? variant(name, "--empty-first", "empty-first") : variant(name, "--goal", goal);
        }
        return name == null ? null : Problems.named(name).name();
    }

    boolean statesGoal(@Nullable String name) {
        return emptyFirst || goal != null || (name != null && name.contains("-"));
    }

    private String variant(@Nullable String name, String option, String text) {
        if (name == null) {
            throw new UsageException(option + " needs --problem board");
        }
        try {
            return Problems.named(name)
                    .withGoal(text)
                    .orElseThrow(() -> new UsageException(option + " is for board, not for " + name))
                    .name();
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + ": " + e.getMessage());
        }
    }
}
