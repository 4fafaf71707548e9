package bitwalk.source.find.listing;

import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.manifest.RunFiles;
import bitwalk.source.Skip;
import bitwalk.source.find.archive.Archive;
import bitwalk.source.find.archive.ArchiveTree;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOPredicate;
import org.jspecify.annotations.Nullable;

/** The file system, as inputs are looked for in it. Each folder is listed once, and a mounted archive looks like a folder. */
public final class Folders {

    private static final int LISTINGS_AT_ONCE = 32;

    private final Storage storage;
    private final Map<Location, Map<String, Node>> listings = new HashMap<>();
    private final Map<Location, ArchiveTree> archives = new HashMap<>();
    private final Map<Location, Boolean> areFolders = new HashMap<>();

    private final IoThreads threads;

    public Folders(Storage storage, Feedback feedback) {
        this.storage = storage;
        this.threads = new IoThreads(LISTINGS_AT_ONCE, "listing", feedback);
    }

    /** The deepest folder that holds {@code start}, and all the places on its file system. */
    public static Location around(Location start, Collection<Location> places) {
        Location folder = start;
        for (Location place : places) {
            while (folder.root().equals(place.root()) && !folder.holds(place)) {
                folder = folder.parent();
            }
        }
        return folder;
    }

    /** In natural order; empty if it is no folder. */
    public Collection<Node> list(Location folder) throws IOException {
        return listing(folder).values();
    }

    /** Lists the folders among these nodes side by side, where each listing is a wait for a server. */
    void listAhead(Collection<Node> nodes) throws IOException {
        List<Location> wanted = nodes.stream()
                .filter(node -> node.isFolder() && !FileNames.isHidden(node.name()))
                .map(Node::location)
                .filter(folder -> isRemote(folder) && !listings.containsKey(folder))
                .toList();
        if (!wanted.isEmpty()) {
            List<Map<String, Node>> found = threads.map(wanted, this::read);
            for (int i = 0; i < wanted.size(); i++) {
                listings.put(wanted.get(i), found.get(i));
            }
        }
    }

    /** The same for a whole tree, level by level. It enters no run, and only the folders that are {@code wanted}. */
    void listAhead(Location top, Predicate<Node> wanted) throws IOException {
        List<Location> level = isRemote(top) ? List.of(top) : List.of();
        while (!level.isEmpty()) {
            List<Node> below = new ArrayList<>();
            for (Location folder : level) {
                if (!isRun(folder)) {
                    list(folder).stream()
                            .filter(node -> node.isFolder() && !FileNames.isHidden(node.name()))
                            .filter(wanted)
                            .forEach(below::add);
                }
            }
            listAhead(below);
            level = below.stream().map(Node::location).toList();
        }
    }

    private boolean isRemote(Location folder) {
        return !folder.isLocal() && archiveAround(folder) == null;
    }

    @Nullable
    public Node file(Location folder, String name) throws IOException {
        Node node = listing(folder).get(name);
        return node != null && node.isFile() ? node : null;
    }

    public boolean isFolder(Location location) throws IOException {
        if (archiveAround(location) != null) {
            return !list(location).isEmpty();
        }
        Map<String, Node> siblings = location.path().isEmpty() ? null : listings.get(location.parent());
        try {
            if ((siblings != null && !siblings.isEmpty()) || isBelowKnownOnStore(location)) {
                Node node = listing(location.parent()).get(location.name());
                return node != null && node.isFolder();
            }
        } catch (AccessDeniedException expected) {
            // A user may have the right to one prefix of a bucket, and to nothing above or beside it.
        }
        Boolean known = areFolders.get(location);
        if (known == null) {
            try {
                Stat stat = storage.stat(location);
                known = stat != null && stat.isFolder();
            } catch (AccessDeniedException e) {
                known = false;
            }
            areFolders.put(location, known);
        }
        return known;
    }

    /** On a store a probe takes two requests, so below a place that was looked at before, listings answer instead. */
    private boolean isBelowKnownOnStore(Location location) {
        for (Location step = location; step.isOnObjectStore() && !step.path().isEmpty(); step = step.parent()) {
            if (listings.containsKey(step.parent()) || areFolders.containsKey(step.parent())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a folder is a run, or claims to be. */
    boolean isRun(Location folder) throws IOException {
        return file(folder, RunFiles.MANIFEST) != null;
    }

    /** Why neither a walk nor a wildcard looks for inputs in this folder. To a table, {@code output} is a folder like any other. */
    @Nullable
    Skip whyClosed(Node folder, boolean asJudges) throws IOException {
        if (FileNames.isHidden(folder.name())) {
            return Skip.HIDDEN;
        } else if (asJudges && Conventions.isInvalidTestsFolder(folder.name())) {
            return Skip.INVALID_TESTS;
        } else if (isRun(folder.location())) {
            return Skip.RUN;
        }
        return asJudges && Conventions.isAnswerFolder(folder.name()) ? Skip.ANSWER_FOLDER : null;
    }

    /** A compiler's {@code a.out} is not the answer of {@code a.in}. */
    public boolean isProgram(Node file) throws IOException {
        return file.name().equals("a.out") && shows(file, Text::isBinary);
    }

    /** False for a file that can't be read. */
    boolean shows(Node file, IOPredicate<Text> test) throws IOException {
        try (Text text = file.blob().openText(storage)) {
            return test.test(text);
        } catch (UnreadableException | FileNotFoundException e) {
            return false;
        }
    }

    public boolean holdsCase(Node file) throws IOException {
        return file.blob().holdsCase(storage);
    }

    /** The folder with all links resolved. */
    public Location real(Location folder) throws IOException {
        ArchiveTree tree = archives.get(archiveAround(folder));
        return tree == null ? storage.real(folder) : tree.real(folder);
    }

    @Nullable
    Location archiveAround(Location location) {
        for (Location above = location; !archives.isEmpty() && !above.path().isEmpty(); above = above.parent()) {
            if (archives.containsKey(above)) {
                return above;
            }
        }
        return null;
    }

    /** From now on, the file can be listed like a folder. Throws {@link UnreadableException} if it is damaged or can't be opened. */
    public void mount(Stat file, Archive archive) throws IOException {
        if (archives.containsKey(file.location())) {
            return;
        }
        try {
            storage.open(file.location()).close();
        } catch (FileNotFoundException e) {
            throw new UnreadableException("can't read " + Reason.of(e));
        }
        archives.put(file.location(), new ArchiveTree(file, archive.members(storage, file)));
        listings.remove(file.location());
    }

    private Map<String, Node> listing(Location folder) throws IOException {
        Map<String, Node> listing = listings.get(folder);
        if (listing == null) {
            ArchiveTree tree = archives.get(archiveAround(folder));
            listing =
                    tree != null ? new LinkedHashMap<>(tree.list(folder)) : isFolder(folder) ? read(folder) : Map.of();
            listings.put(folder, listing);
        }
        return listing;
    }

    private Map<String, Node> read(Location folder) throws IOException {
        Map<String, Node> listing = new LinkedHashMap<>();
        for (Stat entry : storage.list(folder)) {
            listing.put(entry.name(), Node.of(entry));
        }
        return listing;
    }
}
