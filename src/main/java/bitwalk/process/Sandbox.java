package bitwalk.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines programs with bubblewrap. They have no network, see no other process, and can write only their {@link Workspace}.
 * They can read the machine's files, but for the places where people and services keep their own.
 *
 * @param readable files and folders to show all the same, besides the toolchains
 * @param writable folders in which what a program writes stays
 */
public record Sandbox(List<Path> readable, List<Path> writable) {
    public static final Sandbox PLAIN = new Sandbox(List.of(), List.of());

    private static final Path TMP = Path.of("/tmp");
    private static final Pattern SYSTEM = Pattern.compile("/|/(usr|s?bin|lib\\w*|etc|dev|proc|sys)(/.*)?");

    /** Why this machine can't run a program in a sandbox, if it can't. */
    public static Optional<String> whyUnavailable() {
        return Environment.program("bwrap").isEmpty()
                ? Optional.of("bubblewrap is not installed")
                : Runner.whyUnable(PLAIN);
    }

    /** The words before a program that is to run in this sandbox, and start {@code command} there. */
    List<String> prefix(Workspace space, Map<String, String> environment, String command) throws IOException {
        List<Path> hidden = hiddenFolders(environment);
        List<String> words = new ArrayList<>();
        words.add(Environment.program("bwrap").map(Path::toString).orElse("bwrap"));
        words.addAll(List.of("--unshare-all", "--as-pid-1", "--new-session", "--cap-drop", "ALL", "--chdir", "/"));
        words.addAll(List.of("--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"));
        mount(words, "--bind", space.root().resolve(Workspace.SHM), Path.of("/dev/shm"));
        mount(words, "--bind", space.root().resolve(Workspace.TMP), TMP);

        List<Path> shown = outermost(
                Stream.concat(readable.stream(), new Toolchains(hidden, environment).pathsFor(command).stream())
                        .filter(path -> hidden.stream().anyMatch(path::startsWith)));
        List<Path> own = Stream.concat(
                        writable.stream(),
                        Stream.of(Workspace.WORK, Workspace.PROGRAM, Workspace.IO)
                                .map(space.root()::resolve))
                .toList();
        // The folders that lead to a mount in /tmp get a file system of their own, so that nothing can be left in them.
        List<Path> empty = outermost(Stream.of(hidden, shown, own)
                .flatMap(List::stream)
                .filter(path -> !path.equals(TMP))
                .flatMap(path -> path.startsWith(TMP)
                        ? Stream.of(TMP.resolve(path.getName(1)))
                        : hidden.contains(path) ? Stream.of(path) : Stream.empty()));
        for (Path folder : empty) {
            if (folder.startsWith(TMP)) {
                space.addMountPoint(folder);
            }
            if (!shown.contains(folder) && !own.contains(folder)) {
                words.addAll(List.of("--tmpfs", folder.toString()));
            }
        }
        shown.forEach(path -> mount(words, "--ro-bind-try", path, path));
        own.forEach(path -> mount(words, "--bind", path, path));
        Stream.concat(empty.stream().filter(folder -> !own.contains(folder)), Stream.of(Path.of("/dev")))
                .forEach(folder -> words.addAll(List.of("--remount-ro", folder.toString())));
        words.add("--");
        return words;
    }

    /** The current folder is among them, since it may hold the answers, or a cluster's tokens. */
    private static List<Path> hiddenFolders(Map<String, String> environment) throws IOException {
        List<Path> hidden = new ArrayList<>();
        for (String name : List.of(
                "/home",
                "/root",
                "/run",
                "/tmp",
                "/var/tmp",
                environment.getOrDefault("HOME", "/"),
                System.getProperty("user.home"),
                System.getProperty("user.dir"),
                System.getProperty("java.io.tmpdir"))) {
            if (Files.isDirectory(Path.of(name))
                    && !SYSTEM.matcher(Path.of(name).toRealPath().toString()).matches()) {
                hidden.add(Path.of(name).toRealPath());
            }
        }
        return hidden;
    }

    private static List<Path> outermost(Stream<Path> paths) {
        List<Path> all = paths.distinct().toList();
        return all.stream()
                .filter(path -> all.stream().noneMatch(other -> path.startsWith(other) && !path.equals(other)))
                .toList();
    }

    private static void mount(List<String> words, String option, Path source, Path target) {
        words.addAll(List.of(option, source.toString(), target.toString()));
    }
}
