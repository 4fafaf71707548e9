package bitwalk.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a folder must hold when a process starts. {@link #restore} undoes whatever the last process did to it. */
final class FolderImage {
    /** Every folder is given this time, so any other shows that an entry has come or gone. */
    private static final FileTime UNTOUCHED = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    final Map<String, FolderImage> folders = new HashMap<>();

    /** The file that each name is a copy of, or a link to. */
    final Map<String, Path> copies = new HashMap<>();

    final Map<String, Path> links = new HashMap<>();

    /** Entries that a sandbox has made and covered, and that are left alone. */
    final Set<String> mountPoints = new HashSet<>();

    private final Map<String, Stamp> stamps = new HashMap<>();

    /** A copy has the time of its source, which lies in the past. So any write changes its stamp. */
    private record Stamp(Object inode, FileTime modified, long size, Set<PosixFilePermission> mode) {
        static @Nullable Stamp of(Path path) throws IOException {
            PosixFileAttributes file = attributesOf(path);
            return file == null
                    ? null
                    : new Stamp(file.fileKey(), file.lastModifiedTime(), file.size(), file.permissions());
        }
    }

    /** The folder at this relative path, which is added if need be. */
    FolderImage at(@Nullable Path path) {
        return path == null || path.toString().isEmpty()
                ? this
                : at(path.getParent())
                        .folders
                        .computeIfAbsent(path.getFileName().toString(), name -> new FolderImage());
    }

    /** Takes each file by its relative path. */
    void addCopies(Map<String, Path> files) {
        files.forEach((name, source) -> at(Path.of(name).getParent())
                .copies
                .put(Path.of(name).getFileName().toString(), source));
    }

    void remove(String name) {
        Stream.of(folders, copies, links).forEach(entries -> entries.remove(name));
    }

    boolean has(String name) {
        return folders.containsKey(name) || copies.containsKey(name) || links.containsKey(name);
    }

    /** No process may be running. It follows no link that one has left. */
    void restore(Path folder) throws IOException {
        PosixFileAttributes now = attributesOf(folder);
        boolean touched = now == null
                || !now.isDirectory()
                || !now.lastModifiedTime().equals(UNTOUCHED)
                || !now.permissions().equals(PRIVATE);
        if (touched) {
            if (now == null || !now.isDirectory()) {
                Files.deleteIfExists(folder);
                Files.createDirectory(folder);
            }
            Files.setPosixFilePermissions(folder, PRIVATE);
            restoreEntries(folder);
        }
        for (Map.Entry<String, FolderImage> inner : folders.entrySet()) {
            inner.getValue().restore(folder.resolve(inner.getKey()));
        }
        for (Map.Entry<String, Path> copy : copies.entrySet()) {
            restoreCopy(folder.resolve(copy.getKey()), copy.getKey(), copy.getValue());
        }
        if (touched) {
            Files.setLastModifiedTime(folder, UNTOUCHED);
        }
    }

    private void restoreEntries(Path folder) throws IOException {
        Map<String, Path> missing = new HashMap<>(links);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                boolean ours = links.containsKey(name)
                        ? Files.isSymbolicLink(entry) && missing.remove(name, Files.readSymbolicLink(entry))
                        : has(name) || mountPoints.contains(name);
                if (!ours) {
                    delete(entry);
                }
            }
        }
        for (Map.Entry<String, Path> link : missing.entrySet()) {
            Files.createSymbolicLink(folder.resolve(link.getKey()), link.getValue());
        }
    }

    private void restoreCopy(Path copy, String name, Path source) throws IOException {
        Stamp stamp = Stamp.of(copy);
        if (stamp != null && stamp.equals(stamps.get(name))) {
            return;
        }
        delete(copy);
        synchronized (Supervisor.STARTING) {
            try {
                Files.copy(source, copy, StandardCopyOption.COPY_ATTRIBUTES);
                stamps.put(name, requireNonNull(Stamp.of(copy)));
            } catch (NoSuchFileException expected) {
                // The user has deleted it meanwhile.
            }
        }
    }

    private static void delete(Path path) throws IOException {
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException e) {
            // It may hold folders without permissions, or deeper than a path can name.
            synchronized (Supervisor.STARTING) {
                new ProcessBuilder("/bin/sh", "-c", Supervisor.DELETE_FOLDER, "sh", path.toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .onExit()
                        .join();
            }
        }
    }

    private static @Nullable PosixFileAttributes attributesOf(Path path) throws IOException {
        try {
            return Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException e) {
            return null;
        }
    }
}
