package bitwalk.api;

import bitwalk.cli.Captured;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs bitwalk's commands from a program or a notebook, on the Spark that is already running if there is one.
 *
 * <pre>{@code
 * result = spark._jvm.bitwalk.api.Jobs.run(["check", "tests", "--update"])
 * }</pre>
 */
public final class Jobs {
    private Jobs() {}

    /**
     * How a command ended.
     *
     * @param status its exit status
     * @param summary what it prints, or why it failed
     * @param output the run folder; null if it wrote none
     */
    public record Result(
            int status, String summary, @Nullable String output) {}

    /** Takes the arguments of the command line. It never exits the JVM, and a failed command is a result too. */
    public static Result run(List<String> arguments) {
        // A list from Python may hold numbers.
        List<?> words = arguments;
        Captured ending = Captured.of(words.stream().map(String::valueOf).toList());
        return new Result(ending.status(), ending.printed(), ending.run());
    }
}
