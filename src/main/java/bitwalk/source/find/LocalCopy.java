package bitwalk.source.find;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Folders;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Copies some files of a folder, which may lie in an archive or on another file system, to the driver's disk. */
public final class LocalCopy {
    private final Storage storage;
    private final Folders folders;
    private final Location top;
    private final Set<Location> open = new HashSet<>();

    /** If {@code file} is an archive, {@code top} may be that, or a folder in it. */
    public LocalCopy(Storage storage, Stat file, Location top) throws IOException {
        this.storage = storage;
        this.folders = new Folders(storage, Feedback.NONE);
        this.top = top;
        Archive archive = Archive.forName(file.name());
        if (archive != null) {
            try {
                folders.mount(file, archive);
            } catch (UnreadableException e) {
                throw new RefusedException(file.location().shown() + ": " + Reason.of(e));
            }
        }
    }

    public static boolean isArchive(String name) {
        return Archive.forName(name) != null;
    }

    /** {@code wanted} is asked for the path of each file and folder. Every copy is executable, since a zip needn't say which are. */
    public void write(Path copy, Predicate<String> wanted) throws IOException {
        write(top, copy, wanted);
    }

    private void write(Location folder, Path copy, Predicate<String> wanted) throws IOException {
        Location real = folders.real(folder);
        if (!open.add(real)) {
            return;
        }
        Files.createDirectories(copy);
        for (Node node : folders.list(folder)) {
            if (node.name().equals("..") || !wanted.test(node.location().below(top))) {
                continue;
            }
            Path target = copy.resolve(node.name());
            if (node.isFolder()) {
                write(node.location(), target, wanted);
            } else if (node.isFile()) {
                try (InputStream in = node.blob().open(storage)) {
                    Files.copy(in, target);
                } catch (UnreadableException e) {
                    throw new RefusedException(node.location().shown() + ": " + Reason.of(e));
                }
                Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
            }
        }
        open.remove(real);
    }
}
