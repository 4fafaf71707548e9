package bitwalk.cli.options;

import bitwalk.problem.Problems;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose a variant of a problem. */
final class VariantOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--empty-first", description = "For boards: the goal has the empty cell first, not last.")
    boolean emptyFirst;

    @Option(
            names = "--goal",
            paramLabel = "usual|spiral|TILES",
            description = "For boards: the goal. TILES is written like a board on one line.")
    @Nullable
    String goal;

    /** The name of the problem that is meant, given the one that the user named, if any. */
    @Nullable
    String applyTo(@Nullable String name) {
        if (emptyFirst && goal != null) {
            throw usage("--empty-first and --goal each give the goal; give only one of them");
        }
        return emptyFirst
                ? variant(name, "--empty-first", "empty-first")
                : goal != null
                        ? variant(name, "--goal", goal)
                        : name == null ? null : Problems.named(name).name();
    }

    boolean statesGoal(@Nullable String name) {
        return emptyFirst || goal != null || (name != null && name.contains("-"));
    }

    private String variant(@Nullable String name, String option, String text) {
        if (name == null) {
            throw usage(option + " needs --problem board");
        }
        try {
            return Problems.named(name)
                    .withGoal(text)
                    .orElseThrow(() -> usage(option + " is for board, not for " + name))
                    .name();
        } catch (IllegalArgumentException e) {
            throw usage(option + ": " + e.getMessage());
        }
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
