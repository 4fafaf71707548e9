package bitwalk.source.find.listing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing.Entry;
import bitwalk.source.find.listing.Listing.Origin;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.Roles;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Goes through folders, and collects the entries of one group. */
final class Walk {
    /** What all walks of one listing have met: the real places of the folders that they entered, links, and a killed update's files. */
    record Trail(Set<Location> entered, List<Location> links, List<Location> leftovers) {}

    private final Folders folders;
    private final Roles roles;
    private final AnswerUse answers;
    private final Trail trail;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<Location> enteredForAnswers = new HashSet<>();
    private final Deque<Node> linkedFolders = new ArrayDeque<>();
    private final boolean asJudges;
    private final Set<Location> visited;

    /** A walk that doesn't go by the judges' rules takes only tables, so it leaves its folders open to later arguments. */
    Walk(Folders folders, Roles roles, AnswerUse answers, Trail trail, boolean asJudges) {
        this.folders = folders;
        this.roles = roles;
        this.answers = answers;
        this.trail = trail;
        this.asJudges = asJudges;
        this.visited = asJudges ? trail.entered : new HashSet<>();
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** The entry of a file, or of a folder that is not entered. */
    static Entry entry(Node node, Origin origin, Folders folders) throws IOException {
        boolean run = node.stat().isFolder() && !FileNames.isHidden(node.name()) && folders.isRun(node.location());
        return new Entry(node, run ? Origin.NESTED_RUN : origin);
    }

    static boolean isInWorkFolder(Location file, Location top) {
        String folders = file.parent().below(top);
        return folders.contains("_") && Stream.of(folders.split("/", -1)).anyMatch(TableName::isWorkFolder);
    }

    void enter(Location folder) throws IOException {
        if (!visited.add(folders.real(folder))) {
            return;
        }
        Origin origin = folders.archiveAround(folder) == null ? Origin.IN_FOLDER : Origin.IN_ARCHIVE;
        for (Node node : folders.list(folder)) {
            meet(node, origin);
        }
    }

    void meet(Node node, Origin origin) throws IOException {
        noteLeftover(node);
        if (node.stat().link()) {
            trail.links.add(node.location());
        }
        if (node.stat().isFolder() && roles.isExcluded(node.location())) {
            entries.add(new Entry(node, origin));
        } else if (asJudges && node.stat().isFolder() && Conventions.isInvalidTestsFolder(node.name())) {
            entries.add(new Entry(node, Origin.INVALID_TESTS));
        } else if (node.stat().isFolder()
                && Conventions.isPackagePart(node.name())
                && folders.file(node.location().parent(), "problem.yaml") != null) {
            entries.add(new Entry(node, Origin.PACKAGE_PART));
        } else if (!folders.mayEnter(node, asJudges)) {
            entries.add(entry(node, origin, folders));
            if (answers != AnswerUse.IGNORED && folders.isAnswerFolder(node)) {
                enterForAnswers(node.location(), Origin.IN_ANSWER_FOLDER);
            }
        } else if (node.stat().link()) {
            linkedFolders.add(node);
        } else {
            enter(node.location());
        }
    }

    /** Links come last, so that a folder is read under its own name where it has one. */
    void finish(Location top, Location argument) throws IOException {
        while (!linkedFolders.isEmpty()) {
            Node link = linkedFolders.remove();
            Location target = folders.real(link.location());
            if (trail.entered.contains(target) || visited.contains(target) || target.holds(folders.real(top))) {
                entries.add(new Entry(link, Origin.REPEATED_FOLDER));
            } else {
                enter(link.location());
            }
        }
        entries.replaceAll(entry -> isInWorkFolder(entry.node().location(), argument)
                ? new Entry(entry.node(), entry.origin(), Listing.Hint.IN_WORK_FOLDER)
                : entry);
    }

    void enterForAnswers(Location folder, Origin origin) throws IOException {
        if (!enteredForAnswers.add(folders.real(folder))) {
            return;
        }
        for (Node node : folders.list(folder)) {
            noteLeftover(node);
            if (FileNames.isHidden(node.name()) || Conventions.isProjectFile(node.name())) {
                continue;
            }
            if (node.isFile()) {
                entries.add(new Entry(node, origin));
            } else if (node.stat().isFolder()
                    && !node.stat().link()
                    && !roles.isExcluded(node.location())
                    && !Conventions.isInvalidTestsFolder(node.name())
                    && !folders.isRun(node.location())) {
                enterForAnswers(node.location(), origin);
            }
        }
    }

    private void noteLeftover(Node node) {
        if (FileNames.isHidden(node.name()) && Storage.isTemporary(node.name())) {
            trail.leftovers.add(node.location());
        }
    }
}
