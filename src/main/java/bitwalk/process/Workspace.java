package bitwalk.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A temporary folder with all that the processes of one {@link Runner} may write. Each process finds it as the first did.
 *
 * <pre>
 * work/      the working folder, or a folder that holds it
 * program/   a solution's own files
 * io/        the three standard streams
 * tmp/ shm/  for TMPDIR, and in a sandbox /tmp and /dev/shm
 * </pre>
 */
public final class Workspace {
    static final String TMP = "tmp";
    static final String SHM = "shm";
    static final String IO = "io";
    static final String WORK = "work";
    static final String PROGRAM = "program";

    private final Path root =
            Path.of(System.getProperty("java.io.tmpdir")).toRealPath().resolve("bitwalk-command-" + UUID.randomUUID());
    private final FolderImage image = new FolderImage();
    private Path working = Path.of(WORK);

    private Workspace() throws IOException {
        Stream.of(TMP, SHM, IO, WORK, PROGRAM).map(Path::of).forEach(image::at);
    }

    /** Both maps have the files to copy, by their relative paths. */
    public static Workspace holding(Map<String, Path> working, Map<String, Path> program) throws IOException {
        Workspace space = new Workspace();
        space.image.at(Path.of(WORK)).addCopies(working);
        space.image.at(Path.of(PROGRAM)).addCopies(program);
        return space;
    }

    /** For a user's command: it finds the shipped files, or if there are none, what is in {@code home}. */
    public static Workspace forCommand(String command, Map<String, Path> shipped, Path home) throws IOException {
        Workspace space = holding(shipped, Map.of());
        if (shipped.isEmpty()) {
            space.working = Path.of(WORK)
                    .resolve(CurrentFolder.fill(space.image.at(Path.of(WORK)), home.toRealPath(), command));
        }
        return space;
    }

    public Path programFolder() {
        return root.resolve(PROGRAM);
    }

    /** What to add to the shell's complaint that it can't start this command. Empty, or begins with "; ". */
    public String advice(String command) {
        String program = command.strip().split("\\s", 2)[0];
        return image.at(working).has(program) ? "; try ./" + program : "";
    }

    Path root() {
        return root;
    }

    Path workingFolder() {
        return root.resolve(working);
    }

    Path stream(String name) {
        return root.resolve(IO).resolve(name);
    }

    void leaveOut(String name) {
        image.at(working).remove(name);
    }

    /** For a sandbox, which mounts this file or folder of {@code /tmp} over an entry of ours. */
    void addMountPoint(Path path) {
        image.at(Path.of(TMP)).mountPoints.add(path.getFileName().toString());
    }

    void restore() throws IOException {
        image.restore(root);
    }
}
