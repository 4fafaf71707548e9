package bitwalk.process;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the compilers, interpreters and libraries that lie in the folders which a {@link Sandbox} hides. */
final class Toolchains {
    private final List<Path> hidden;
    private final Map<String, String> environment;
    private final Set<Path> found = new LinkedHashSet<>();

    Toolchains(List<Path> hidden, Map<String, String> environment) {
        this.hidden = hidden;
        this.environment = environment;
    }

    /** Those of the environment, and of the programs that the command names by an absolute path. */
    Set<Path> pathsFor(String command) throws IOException {
        for (String variable : Environment.SEARCH_PATHS) {
            for (Path path : Environment.pathsIn(environment.get(variable))) {
                add(path);
            }
        }
        for (Path home : Environment.pathsIn(environment.get("HOME"))) {
            add(home.resolve(".rustup"));
        }
        for (Path folder : Environment.pathsIn(environment.get("PATH"))) {
            addInstallation(folder);
            // A virtual environment's python is a link into another installation.
            if (hidden.stream().anyMatch(folder::startsWith)) {
                for (File program : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
                    addProgram(program.toPath());
                }
            }
        }
        for (String word : ShellWords.in(command).toList()) {
            if (word.startsWith("/")) {
                addProgram(Path.of(word));
            } else if (word.matches("[\\w.+-]+")) {
                addProgram(Environment.program(word).orElse(null));
            }
        }
        return found;
    }

    private void addProgram(@Nullable Path program) throws IOException {
        if (program != null && Files.isRegularFile(program) && Files.isExecutable(program)) {
            for (Path folder : List.of(program.getParent(), program.toRealPath().getParent())) {
                if (folder.endsWith("bin") && !found.contains(folder)) {
                    addInstallation(folder);
                }
            }
        }
    }

    /** A folder of programs, with the folder around it if that is an installation. {@code ~/.local} holds much else. */
    private void addInstallation(Path programs) throws IOException {
        add(programs);
        Path prefix = programs.getParent();
        if (prefix != null && (programs.endsWith("bin") || programs.endsWith("shims"))) {
            add(prefix.resolve("lib"));
            if (!prefix.endsWith(".local")
                    && Stream.of("lib", "libexec").map(prefix::resolve).anyMatch(Files::isDirectory)) {
                add(prefix);
            }
        }
    }

    private void add(Path path) throws IOException {
        if (Files.exists(path)) {
            Path real = path.toRealPath();
            if (hidden.stream().noneMatch(folder -> folder.startsWith(real))) {
                found.add(path);
                found.add(real);
            }
        }
    }
}
