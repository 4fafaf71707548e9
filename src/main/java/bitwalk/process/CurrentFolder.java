package bitwalk.process;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes the image of the user's folder, in which a command finds what it would find there. It holds copies, so nothing that the command
 * writes there reaches the user's files. What the command names is always copied, and the rest as far as it fits, the nearest first.
 */
final class CurrentFolder {

    /** Each is looked at after every process. */
    private static final int MOST_ENTRIES = 2000;

    private static final long MOST_BYTES = 128 << 20;

    private final FolderImage top;
    private final Path above;
    private int entriesLeft = MOST_ENTRIES;
    private long bytesLeft = MOST_BYTES;

    private CurrentFolder(FolderImage top, Path above) {
        this.top = top;
        this.above = above;
    }

    /** {@code top} stands for the folder above {@code home}, or one higher if the command looks there. Returns where in it {@code home} is. */
    static Path fill(FolderImage top, Path home, String command) {
        List<Path> named = ShellWords.in(command)
                .filter(word -> !word.startsWith("/"))
                .map(word -> new File(home.toFile(), word))
                .map(file -> file.exists() ? file : file.getParentFile())
                .filter(File::exists)
                .map(file -> file.toPath().normalize())
                .filter(Files::exists)
                .toList();
        Path above = requireNonNullElse(home.getParent(), home);
        for (Path path : named) {
            while (!path.startsWith(above)) {
                above = requireNonNull(above.getParent());
            }
        }
        CurrentFolder image = new CurrentFolder(top, above);
        Set<Path> folders = new LinkedHashSet<>(List.of(home));
        for (Path path : named) {
            folders.add(Files.isDirectory(path) ? path : image.addNamed(path));
        }
        image.addBelow(folders);
        return above.relativize(home);
    }

    /** Returns its folder. A link to a program stays one, since the program may find its files by where it really is. */
    private Path addNamed(Path file) {
        Path folder = requireNonNull(file.getParent());
        FolderImage image = top.at(above.relativize(folder));
        if (Files.isRegularFile(file) && Files.isReadable(file)) {
            (Files.isSymbolicLink(file) && Files.isExecutable(file) ? image.links : image.copies)
                    .put(file.getFileName().toString(), file);
        }
        return folder;
    }

    /** Goes down level by level, takes each folder's newest files first, and enters no dot folder. */
    private void addBelow(Set<Path> folders) {
        folders.forEach(folder -> top.at(above.relativize(folder)));
        for (Queue<Path> waiting = new ArrayDeque<>(folders); !waiting.isEmpty() && entriesLeft > 0; ) {
            Path folder = waiting.remove();
            FolderImage image = top.at(above.relativize(folder));
            for (File entry : newestFirst(folder)) {
                if (entriesLeft == 0 || image.has(entry.getName()) || !entry.canRead()) {
                    continue;
                }
                if (entry.isDirectory() && !entry.isHidden()) {
                    image.at(Path.of(entry.getName()));
                    waiting.add(entry.toPath());
                    entriesLeft--;
                } else if (entry.isFile() && entry.length() <= bytesLeft) {
                    image.copies.put(entry.getName(), entry.toPath());
                    bytesLeft -= entry.length();
                    entriesLeft--;
                }
            }
        }
    }

    private static List<File> newestFirst(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(file -> Map.entry(file, -file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }
}
