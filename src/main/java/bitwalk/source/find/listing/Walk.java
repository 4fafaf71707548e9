package bitwalk.source.find.listing;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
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

/** Goes through the folders below one argument, and classifies what it meets. */
final class Walk {
    private final Listing listing;
    private final Folders folders;
    private final Classifier classifier;
    private final AnswerUse answers;
    private final Location argument;
    private final List<Classified> met = new ArrayList<>();
    private final Set<Location> enteredForAnswers = new HashSet<>();
    private final Deque<Node> linkedFolders = new ArrayDeque<>();

    /** The real places of the folders that have been entered. */
    private final Set<Location> entered;

    /** False in a search for tables alone, to which {@code out} and {@code invalid_*} are folders like any other. */
    private final boolean asJudges;

    Walk(
            Listing listing,
            Classifier classifier,
            AnswerUse answers,
            Location argument,
            Set<Location> entered,
            boolean asJudges) {
        this.listing = listing;
        this.folders = listing.folders;
        this.classifier = classifier;
        this.answers = answers;
        this.argument = argument;
        this.entered = entered;
        this.asJudges = asJudges;
    }

    void enter(Location folder) throws IOException {
        if (entered.add(folders.real(folder))) {
            for (Node node : folders.list(folder)) {
                meet(node);
            }
        }
    }

    void meet(Node node) throws IOException {
        noteLeftover(node);
        if (node.stat().link()) {
            listing.used.add(node.location());
        }
        if (!node.stat().isFolder() || listing.roles.isExcluded(node.location())) {
            met.add(classifier.met(node, argument));
        } else if (asJudges && Conventions.isInvalidTestsFolder(node.name())) {
            met.add(Classified.skipped(node, Skip.INVALID_TESTS));
        } else if (Conventions.isPackagePart(node.name())
                && folders.file(node.location().parent(), "problem.yaml") != null) {
            met.add(Classified.skipped(node, Skip.PACKAGE_PART));
        } else if (!folders.mayEnter(node, asJudges)) {
            met.add(classifier.met(node, argument));
            if (answers != AnswerUse.IGNORED && folders.isAnswerFolder(node)) {
                enterForAnswers(node.location(), false);
            }
        } else if (node.stat().link()) {
            linkedFolders.add(node);
        } else {
            enter(node.location());
        }
    }

    /** Returns all that it has met. Links come last, so that a folder is read under its own name where it has one. */
    List<Classified> finish(Location top) throws IOException {
        while (!linkedFolders.isEmpty()) {
            Node link = linkedFolders.remove();
            Location target = folders.real(link.location());
            if (entered.contains(target) || target.holds(folders.real(top))) {
                met.add(Classified.skipped(link, Skip.LINK));
            } else {
                enter(link.location());
            }
        }
        return met;
    }

    /** {@code shared} tells whether the folder holds inputs too. */
    void enterForAnswers(Location folder, boolean shared) throws IOException {
        if (!enteredForAnswers.add(folders.real(folder))) {
            return;
        }
        for (Node node : folders.list(folder)) {
            noteLeftover(node);
            if (FileNames.isHidden(node.name()) || Conventions.isProjectFile(node.name())) {
                continue;
            }
            if (node.isFile()) {
                met.add(classifier.amongAnswers(node, shared));
            } else if (node.stat().isFolder()
                    && !node.stat().link()
                    && !listing.roles.isExcluded(node.location())
                    && !Conventions.isInvalidTestsFolder(node.name())
                    && !folders.isRun(node.location())) {
                enterForAnswers(node.location(), shared);
            }
        }
    }

    private void noteLeftover(Node node) {
        if (FileNames.isHidden(node.name()) && Storage.isTemporary(node.name())) {
            listing.leftovers.add(node.location());
        }
    }
}
