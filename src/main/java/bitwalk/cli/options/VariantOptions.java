package bitwalk.cli.options;

import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose a variant of a problem. */
final class VariantOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = Problem.EMPTY_FIRST, description = "For boards: the goal has the empty cell first, not last.")
    boolean emptyFirst;

    /** The name of the problem that is meant, given the one that the user named, if any. */
    @Nullable
    String applyTo(@Nullable String name) {
        return emptyFirst ? variant(name, Problem.EMPTY_FIRST) : name;
    }

    private String variant(@Nullable String name, String option) {
        Problem variant = name == null ? null : Problems.named(name).variants().get(option);
        if (variant == null) {
            String owners = Problems.all().stream()
                    .filter(problem -> problem.variants().containsKey(option))
                    .map(Problem::name)
                    .collect(Collectors.joining(" or "));
            throw new ParameterException(
                    spec.commandLine(),
                    option + (name == null ? " needs --problem " + owners : " is for " + owners + ", not for " + name));
        }
        return variant.name();
    }
}
