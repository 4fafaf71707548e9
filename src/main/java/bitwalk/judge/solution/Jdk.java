package bitwalk.judge.solution;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds Java's tools on the machine that asks. */
final class Jdk {
    private Jdk() {}

    static String tool(String name) {
        return tool(name, Objects.requireNonNullElse(System.getenv("PATH"), ""));
    }

    /**
     * The tool of the first JDK on the search path, or else of the one that runs this JVM. A {@code java} with no {@code
     * javac} beside it is passed over, since it may be too old for what was built.
     */
    static String tool(String name, String searchPath) {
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
