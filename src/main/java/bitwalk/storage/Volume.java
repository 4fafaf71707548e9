package bitwalk.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The few operations that bitwalk needs of a file system. Each throws where Hadoop would return false. A denied
 * permission is an {@link java.nio.file.AccessDeniedException}, except in {@link #open}.
 */
public sealed interface Volume permits LocalVolume, HadoopVolume {
    /** Null if nothing is there. */
    @Nullable
    Stat stat(Location location) throws IOException;

    /**
     * When a file or its attributes last changed, which unlike {@link Stat#modified} no program can set back. Only the local
     * disk tells; elsewhere it is that time.
     */
    default long changeTime(Stat file) throws IOException {
        return file.modified();
    }

    /** A folder's entries, in no particular order, since it may hold millions. */
    List<Stat> listUnsorted(Location folder) throws IOException;

    /** Throws {@link java.io.FileNotFoundException} for a file that is absent or may not be read. */
    InputStream open(Location file, long offset) throws IOException;

    /** The same, but it stops at {@code end}, which the file must reach. That spares a store the request for its length. */
    default InputStream open(Location file, long offset, long end) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(open(file, Math.min(offset, end)))
                .setMaxCount(Math.max(0, end - offset))
                .get();
    }

    /** Creates a file that must not exist, and the folders above it. */
    OutputStream create(Location file) throws IOException;

    /**
     * Creates a file and returns true, unless it exists. If writing fails, no part of it stays, unless a store fails at the very end:
     * then the file may be that of a writer who won a race, and is left.
     */
    default boolean putIfAbsent(Location file, Storage.Content content) throws IOException {
        OutputStream out;
        try {
            out = create(file);
        } catch (IOException e) {
            if (stat(file) != null
                    || (e instanceof FileAlreadyExistsException taken
                            && file.path().equals(taken.getFile()))) {
                return false;
            }
            throw e;
        }
        // A disk gives the name to whoever creates it. A store may decide only when the stream is closed, as GCS does.
        AtomicBoolean ours = new AtomicBoolean(renamesAtomically());
        try (Closeable unused = () -> {
            out.close();
            ours.set(true);
        }) {
            content.writeTo(out);
        } catch (IOException | RuntimeException | Error e) {
            if (ours.get()) {
                delete(file);
            }
            throw e;
        }
        return true;
    }

    /** Whether {@link #putIfAbsent} shows a file only once it is whole, and lets only one of two writers succeed. */
    default boolean putsAtomically(Location location) throws IOException {
        return false;
    }

    /** The files at any depth, in no particular order. Follows no link. */
    default List<Stat> filesBelow(Location folder) throws IOException {
        List<Stat> files = new ArrayList<>();
        for (Stat entry : listUnsorted(folder)) {
            files.addAll(filesAt(entry));
        }
        return files;
    }

    /** The files below a folder, or else the entry itself. */
    default List<Stat> filesAt(Stat entry) throws IOException {
        return entry.isFolder() && !entry.link() ? filesBelow(entry.location()) : List.of(entry);
    }

    void makeFolders(Location folder) throws IOException;

    /** Renames a file or folder to a name that is free, in a folder that exists. */
    void move(Location from, Location to) throws IOException;

    /** Renames a file over another, in one step where the file system can. */
    void replace(Location from, Location to) throws IOException;

    /** Deletes a file, or a folder with all that it holds, if it exists. Follows no link. */
    void delete(Location location) throws IOException;

    /** The location with all links resolved, even one whose target is absent. */
    Location real(Location location) throws IOException;

    /** What a link names, which may be another link. Null if it is no link. */
    default @Nullable Location linkTarget(Location location) throws IOException {
        return null;
    }

    /** Null where the file system has no modes. */
    @Nullable
    Access access(Location location) throws IOException;

    void setMode(Location location, int mode) throws IOException;

    /** Gives one the mode of the other, if that exists, and its group and owner as far as we may. */
    void copyAccess(Location from, Location to) throws IOException;

    /** Whether another file system is mounted on this folder, which then can't be renamed or deleted. */
    default boolean isMountPoint(Location folder) throws IOException {
        return false;
    }

    /** Whether a folder is renamed in one step. On an object store it is copied file by file. */
    boolean renamesAtomically();

    /**
     * Who may do what with a file or folder.
     *
     * @param mode its permission bits, as {@code chmod} takes them
     */
    record Access(int mode, String group) {}
}
