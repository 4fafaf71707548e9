package bitwalk.source.find.listing;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Classified.Role;
import bitwalk.source.find.names.Roles;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the arguments lead to, by role. The {@link Lister} fills it. */
public final class Listing {
    /** The deepest folder that holds all arguments. Input files are named by their path below it. */
    public final Location base;

    public final @Nullable Location answersFolder;
    public final Roles roles;
    public final Folders folders;

    /** Pairing may yet show some to be answer files. */
    public final Map<Location, Node> inputs = new HashMap<>();

    /** The files that would be inputs but for {@code --exclude}. */
    public final List<Node> excludedInputs = new ArrayList<>();

    public final Map<Location, Node> tables = new LinkedHashMap<>();
    public final Set<LakeTable> lakeTables = new LinkedHashSet<>();
    public final Map<Location, Node> answers = new LinkedHashMap<>();

    /** The files whose names make them neither inputs nor answers, though pairing may. */
    public final List<Node> others = new ArrayList<>();

    /** The files that are arguments themselves. */
    public final Set<Location> named = new HashSet<>();

    /** Those, and the files that a glob has matched. */
    public final Set<Location> picked = new HashSet<>();

    /** With answer files and their folders, since only pairing tells which of them are read. */
    public final Map<Location, Skip> skipped = new HashMap<>();

    /** The folders that are excluded or hold invalid tests. */
    public final List<Location> unreadFolders = new ArrayList<>();

    /** For each archive that can't be read, the reason. */
    public final Map<Location, String> refusals = new HashMap<>();

    /** What a killed {@code check --update} left behind. */
    public final List<Location> leftovers = new ArrayList<>();

    /** Every argument and link through which something is read. */
    public final List<Location> used = new ArrayList<>();

    /** For each argument, the problem of the run that it is or lies in; otherwise an empty name. */
    public final Set<String> runProblems = new TreeSet<>();

    public final List<String> warnings = new ArrayList<>();

    Listing(Location base, @Nullable Location answersFolder, Roles roles, Folders folders) {
        this.base = base;
        this.answersFolder = answersFolder;
        this.roles = roles;
        this.folders = folders;
    }

    /**
     * Adds what one walk has met, or one file that the user has picked. That is a data set if it has tables, and no input
     * file but markers. Otherwise its tables are skipped.
     */
    void add(List<Classified> group) {
        boolean dataSet = group.stream().anyMatch(file -> file.is(Role.TABLE))
                && group.stream().noneMatch(Classified::isContestFile);
        for (Classified file : group) {
            Node node = file.node();
            Skip skip = file.skip();
            if (file.is(Role.TABLE) && dataSet) {
                tables.put(node.location(), node);
            } else if (file.is(Role.TABLE)) {
                skip = file.isJson() ? Skip.OTHER_EXTENSION : Skip.TABLE;
            } else if (file.isInput() && dataSet) {
                skip = Skip.MARKER;
            } else if (file.isInput()) {
                inputs.put(node.location(), node);
            } else if (file.role() == Role.INPUT) {
                excludedInputs.add(node);
            } else if (file.role() == Role.ANSWER && !dataSet) {
                answers.putIfAbsent(node.location(), node);
            }
            if (skip != null) {
                skipped.put(node.location(), skip);
            }
            if (file.role() == Role.MAYBE_ANSWER || skip == Skip.OTHER_EXTENSION) {
                others.add(node);
            } else if (skip == Skip.INVALID_TESTS
                    || (skip == Skip.EXCLUDED && node.stat().isFolder())) {
                unreadFolders.add(node.location());
            }
        }
    }

    /** In natural order. */
    public List<Node> sortedInputs() {
        return inputs.values().stream()
                .sorted(Comparator.comparing(
                        Node::location,
                        Comparator.comparing(Location::root, NaturalOrder::compare)
                                .thenComparing(Location::path, NaturalOrder::compare)))
                .toList();
    }

    public boolean mayBeAnswer(Node file) throws IOException {
        return !roles.isExcluded(file.location()) && !folders.isProgram(file);
    }
}
