package bitwalk.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The local disk, through the JDK. Hadoop's own local file system starts a process for every file that it creates,
 * writes {@code .crc} files, trips over colons, and leaves broken links out of a listing.
 */
final class LocalVolume implements Volume {
    /** A chain of more links than this is taken for a loop, as Linux takes it. */
    private static final int MOST_LINKS = 40;

    @Override
    public @Nullable Stat stat(Location location) throws IOException {
        Path path = location.toLocal();
        try {
            return stat(location, path);
        } catch (FileSystemException e) {
            if (e instanceof AccessDeniedException || Files.exists(path)) {
                throw e;
            }
            return null;
        }
    }

    @Override
    public long changeTime(Stat file) throws IOException {
        try {
            return ((FileTime) Files.getAttribute(file.location().toLocal(), "unix:ctime")).to(TimeUnit.MICROSECONDS);
        } catch (FileSystemException e) {
            // Whoever opens it will say what is wrong.
            return file.modified();
        }
    }

    @Override
    public List<Stat> listUnsorted(Location folder) throws IOException {
        List<Stat> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder.toLocal())) {
            for (Path path : paths) {
                String name = path.getFileName().toString();
                Location location = folder.child(
                        name.contains(LocalNames.MARK) ? Location.local(path).name() : name);
                try {
                    entries.add(stat(location, path));
                } catch (NoSuchFileException e) {
                    // It vanished just now. Whoever opens it will say so.
                    entries.add(new Stat(location, Stat.Kind.FILE, 0, 0, false));
                }
            }
        }
        return entries;
    }

    @Override
    public InputStream open(Location file, long offset) throws IOException {
        if (LocalNames.hasStrayBytes(file.path())) {
            // A FileInputStream goes by the path's string, which has lost those bytes.
            try {
                return Channels.newInputStream(
                        Files.newByteChannel(file.toLocal()).position(offset));
            } catch (FileSystemException e) {
                throw new FileNotFoundException(Reason.of(e));
            }
        }
        FileInputStream in = new FileInputStream(file.toLocal().toFile());
        if (offset > 0) {
            in.getChannel().position(offset);
        }
        return in;
    }

    @Override
    public OutputStream create(Location file) throws IOException {
        try {
            return Files.newOutputStream(file.toLocal(), StandardOpenOption.CREATE_NEW);
        } catch (NoSuchFileException e) {
            makeFolders(file.parent());
            return Files.newOutputStream(file.toLocal(), StandardOpenOption.CREATE_NEW);
        }
    }

    @Override
    public void makeFolders(Location folder) throws IOException {
        if (!Files.isDirectory(folder.toLocal())) {
            Files.createDirectories(folder.toLocal());
        }
    }

    @Override
    public void move(Location from, Location to) throws IOException {
        Files.move(from.toLocal(), to.toLocal());
    }

    @Override
    public void replace(Location from, Location to) throws IOException {
        copyAccess(to, from);
        Files.move(from.toLocal(), to.toLocal(), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void copyAccess(Location from, Location to) throws IOException {
        if (Files.exists(from.toLocal())) {
            Map<String, Object> old = Files.readAttributes(from.toLocal(), "unix:mode,uid,gid");
            try {
                Files.setAttribute(to.toLocal(), "unix:gid", old.get("gid"));
                Files.setAttribute(to.toLocal(), "unix:uid", old.get("uid"));
            } catch (FileSystemException notPermitted) {
                // Only root may give a file away. Anyone else becomes its owner, as with an editor.
            }
            setMode(to, (int) requireNonNull(old.get("mode")) & (Files.isDirectory(to.toLocal()) ? 07777 : 0777));
        }
    }

    /** A bind mount may be of the same device as the folder above, and then only Linux's list shows it. */
    @Override
    public boolean isMountPoint(Location folder) throws IOException {
        if (!Files.isDirectory(folder.toLocal())) {
            return false;
        }
        Path real = folder.toLocal().toRealPath();
        Path mounts = Path.of("/proc/self/mountinfo");
        String field = " " + real.toString().replace("\\", "\\134").replace(" ", "\\040") + " ";
        return Files.exists(mounts)
                ? new String(Files.readAllBytes(mounts), UTF_8)
                        .lines()
                        .anyMatch(line -> line.startsWith(field, StringUtils.ordinalIndexOf(line, " ", 4)))
                : !Files.getAttribute(real, "unix:dev").equals(Files.getAttribute(real.resolve(".."), "unix:dev"));
    }

    @Override
    public void delete(Location location) throws IOException {
        delete(location.toLocal());
    }

    @Override
    public Location real(Location location) throws IOException {
        return real(location, MOST_LINKS);
    }

    private static Location real(Location location, int linksLeft) throws IOException {
        Path path = location.toLocal();
        if (Files.exists(path)) {
            return Location.local(path.toRealPath());
        }
        if (linksLeft > 0 && Files.isSymbolicLink(path)) {
            return real(Location.local(path.resolveSibling(Files.readSymbolicLink(path))), linksLeft - 1);
        }
        return real(location.parent(), linksLeft).child(location.name());
    }

    @Override
    public @Nullable Location linkTarget(Location location) throws IOException {
        Path path = location.toLocal();
        return Files.isSymbolicLink(path) ? Location.local(path.resolveSibling(Files.readSymbolicLink(path))) : null;
    }

    @Override
    public Access access(Location location) throws IOException {
        Map<String, Object> file = Files.readAttributes(location.toLocal(), "unix:mode,gid");
        return new Access((int) requireNonNull(file.get("mode")) & 07777, String.valueOf(file.get("gid")));
    }

    @Override
    public void setMode(Location location, int mode) throws IOException {
        Files.setAttribute(location.toLocal(), "unix:mode", mode);
    }

    @Override
    public boolean renamesAtomically() {
        return true;
    }

    private static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    delete(entry);
                }
            }
        }
        Files.deleteIfExists(path);
    }

    private static Stat stat(Location location, Path path) throws IOException {
        PosixFileAttributes attributes =
                Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        boolean link = attributes.isSymbolicLink();
        if (link && Files.exists(path)) {
            attributes = Files.readAttributes(path, PosixFileAttributes.class);
        }
        Stat.Kind kind =
                attributes.isDirectory() ? Stat.Kind.FOLDER : attributes.isOther() ? Stat.Kind.SPECIAL : Stat.Kind.FILE;
        long modified = attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS);
        boolean isPublic = attributes.permissions().contains(PosixFilePermission.OTHERS_READ);
        return new Stat(location, kind, attributes.size(), modified, link, isPublic);
    }
}
