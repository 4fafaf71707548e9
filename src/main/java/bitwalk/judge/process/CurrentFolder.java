package bitwalk.judge.process;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes the image of the user's folder, in which a command finds what it would find there. What the command may write to
 * is copied: the files that it names, and the small ones that changed last. The rest are links.
 */
final class CurrentFolder {
    /** A quoted or a bare word of a shell command. */
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|([^\\s'\";&|<>()=:]+)");

    /** Each is looked at after every process. */
    private static final int MOST_UNNAMED = 100;

    private static final int LINKS_PER_COPY = 10;
    private static final long LARGEST_UNNAMED = 1 << 20;
    private static final long LARGEST_NAMED = 64 << 20;

    private CurrentFolder() {}

    /** Fills {@code top} with the folder above {@code home}, or one higher if the command looks there. Returns where in it {@code home} is. */
    static Path fill(FolderImage top, Path home, String command) {
        List<Path> named = wordsOf(command)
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
        addLinks(top, above);
        Path place = above.relativize(home);
        descend(top, above, place);
        for (Path path : named) {
            descend(top, above, above.relativize(path));
        }
        copyRecent(top.at(place));
        return place;
    }

    static Stream<String> wordsOf(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
    }

    /** Replaces the links along a path with folders, and with a copy at its end. */
    private static void descend(FolderImage top, Path source, Path path) {
        FolderImage image = top;
        for (int i = 0; image != null && i < path.getNameCount(); i++) {
            String name = path.getName(i).toString();
            // A folder that can't be listed may still be passed through.
            if (!name.isEmpty() && !image.has(name)) {
                image.links.put(name, source.resolve(path.subpath(0, i + 1)));
            }
            replaceLink(image, name, LARGEST_NAMED);
            image = image.folders.get(name);
        }
    }

    private static void copyRecent(FolderImage home) {
        PriorityQueue<Link> newestFirst =
                new PriorityQueue<>(Comparator.comparingLong(Link::modified).reversed());
        Link.addAll(home, newestFirst);
        for (int left = MOST_UNNAMED; left > 0 && !newestFirst.isEmpty(); ) {
            Link link = newestFirst.remove();
            String[] entries = link.file.list();
            String name = link.file.getName();
            int cost = entries == null ? 1 : 1 + entries.length / LINKS_PER_COPY;
            if (cost <= left
                    && (entries == null || !name.startsWith("."))
                    && replaceLink(link.folder, name, LARGEST_UNNAMED)) {
                left -= cost;
                if (entries != null) {
                    Link.addAll(link.folder.at(Path.of(name)), newestFirst);
                }
            }
        }
    }

    private record Link(FolderImage folder, File file, long modified) {
        static void addAll(FolderImage folder, Queue<Link> links) {
            folder.links.values().stream()
                    .map(Path::toFile)
                    .forEach(file -> links.add(new Link(folder, file, file.lastModified())));
            folder.folders.values().forEach(inner -> addAll(inner, links));
        }
    }

    /** What is a link in the user's folder stays one, since a program may find its files by where it really is. */
    private static boolean replaceLink(FolderImage image, String name, long largest) {
        Path source = image.links.get(name);
        if (source != null && Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS)) {
            addLinks(image.at(Path.of(name)), source);
        } else if (source != null
                && Files.isRegularFile(source, LinkOption.NOFOLLOW_LINKS)
                && Files.isReadable(source)
                && source.toFile().length() <= largest) {
            image.copies.put(name, source);
        } else {
            return false;
        }
        image.links.remove(name);
        return true;
    }

    private static void addLinks(FolderImage image, Path folder) {
        for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
            try {
                image.links.put(name, folder.resolve(name));
            } catch (InvalidPathException expected) {
                // This JVM's locale can't spell the name.
            }
        }
    }
}
