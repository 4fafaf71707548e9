package bitwalk.cli.options;

import bitwalk.process.Environment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code --env}. */
public final class EnvironmentOption {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--env",
            paramLabel = "NAME[=VALUE]",
            description =
                    "Give programs one more variable, by default with the value that it has here. May be repeated.")
    List<String> given = new ArrayList<>();

    public Environment environment() {
        Map<String, String> added = new HashMap<>();
        for (String each : given) {
            String[] parts = each.split("=", 2);
            String value = parts.length == 2 ? parts[1] : System.getenv(each);
            if (parts[0].isEmpty() || value == null) {
                throw new ParameterException(
                        spec.commandLine(),
                        "--env: there is no variable '" + parts[0] + "'; export it, or give NAME=VALUE");
            }
            added.put(parts[0], value);
        }
        return new Environment(added);
    }
}
