package bitwalk.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The variables that a user's program starts with. Ours may hold the keys to a cloud, so only a few are passed on.
 *
 * @param added those of {@code --env}
 */
public record Environment(Map<String, String> added) implements Serializable {
    public static final Environment SMALL = new Environment(Map.of());

    /** Each names files or folders of a toolchain. */
    static final List<String> SEARCH_PATHS = List.of(
            "LD_LIBRARY_PATH",
            "LIBRARY_PATH",
            "CPATH",
            "C_INCLUDE_PATH",
            "CPLUS_INCLUDE_PATH",
            "COMPILER_PATH",
            "GCC_EXEC_PREFIX",
            "SDKROOT",
            "DEVELOPER_DIR",
            "JAVA_HOME",
            "CLASSPATH",
            "PYTHONHOME",
            "PYTHONPATH",
            "VIRTUAL_ENV",
            "CONDA_PREFIX",
            "PYENV_ROOT",
            "RUSTUP_HOME",
            "GOROOT",
            "GOPATH",
            "NODE_PATH",
            "DOTNET_ROOT",
            "LOCPATH",
            "TZDIR");

    private static final Pattern OTHERS =
            Pattern.compile("PATH|HOME|LANG|LANGUAGE|TZ|CARGO_HOME|RUSTUP_TOOLCHAIN|PYENV_VERSION|PYTHONUSERBASE"
                    + "|LC_(ALL|COLLATE|CTYPE|MESSAGES|MONETARY|NUMERIC|TIME)");

    /** On this machine. {@code hidden} are variables that were set for this JVM alone. */
    public Map<String, String> variables(List<String> hidden) {
        Map<String, String> variables = new TreeMap<>(System.getenv());
        variables
                .keySet()
                .removeIf(name -> hidden.contains(name)
                        || !(SEARCH_PATHS.contains(name) || OTHERS.matcher(name).matches()));
        variables.putAll(added);
        return variables;
    }

    /** All that a run may record, since a value may be a secret. */
    public List<String> names() {
        return added.keySet().stream().sorted().toList();
    }

    /** The absolute paths in a value such as that of {@code PATH}. */
    static List<Path> pathsIn(@Nullable String value) {
        return Stream.of(requireNonNullElse(value, "").split(File.pathSeparator, -1))
                .filter(entry -> entry.startsWith("/"))
                .map(entry -> Path.of(entry.replaceFirst("\\*$", "")).normalize())
                .toList();
    }

    static Optional<Path> program(String name) {
        return pathsIn(System.getenv("PATH")).stream()
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
