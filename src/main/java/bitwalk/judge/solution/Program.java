package bitwalk.judge.solution;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How to start a solution that has been built, wherever its folder has been taken.
 *
 * @param included the files in its folder that come from its package. A judge has them in the working folder too
 */
public record Program(Template run, List<String> included) implements Serializable {

    /** A shell command that runs it on this machine, from any working folder. {@code folder} is a copy of the build's. */
    public String command(Path folder) {
        return run.with("folder", folder.toAbsolutePath().toString())
                .with("java", jdkTool("java"))
                .filled();
    }

    /** One of Java's tools, on the machine that asks. */
    static String jdkTool(String name) {
        return jdkTool(name, Objects.requireNonNullElse(System.getenv("PATH"), ""));
    }

    /**
     * The tool of the first JDK on the search path, or else of the one that runs this JVM. A {@code java} with no {@code
     * javac} beside it is passed over, since it may be too old for what was built.
     */
    static String jdkTool(String name, String searchPath) {
        return Stream.concat(
                        Stream.of(searchPath.split(File.pathSeparator))
                                .map(Path::of)
                                .filter(bin -> Files.isExecutable(bin.resolve("javac"))),
                        Stream.of(Path.of(System.getProperty("java.home"), "bin")))
                .map(bin -> bin.resolve(name).toAbsolutePath())
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst()
                .orElse(name);
    }
}
