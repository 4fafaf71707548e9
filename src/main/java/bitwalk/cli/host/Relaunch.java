package bitwalk.cli.host;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Only a table's folder shows which connector it needs, and by then the JVM runs. So the launcher of a checkout is started again. */
public final class Relaunch {
    private static final String CONNECTORS = "BITWALK_CONNECTORS";

    private Relaunch() {}

    /** The exit status of the same command with one more connector. Empty if no launcher can fetch that. */
    public static OptionalInt with(String connector, List<String> arguments) throws IOException {
        String launcher = System.getProperty("bitwalk.fetcher");
        String given = requireNonNullElse(System.getenv(CONNECTORS), "");
        if (launcher == null || given.contains(connector)) {
            return OptionalInt.empty();
        }
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of(launcher), arguments.stream()).toList())
                .inheritIO();
        command.environment().put(CONNECTORS, given + " " + connector);
        Process process = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return OptionalInt.of(process.onExit().join().exitValue());
    }
}
