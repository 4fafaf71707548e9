package bitwalk.source.find.pairing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFolders;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the answer files that have no input. Where a set's answers have swapped words, those are the files that are named or placed alike. */
final class Orphans {
    /** What the names of a set's answer files have in common, such as the word {@code out} and the extension {@code .txt}. */
    private record Mark(String word, String extension) {}

    private final Listing listing;
    private final AnswerFolders answerFolders;
    private final Set<Mark> marks = new HashSet<>();

    /** The twins in which an answer was found, as far as the arguments cover them: {@code outputs/a}, for {@code inputs/a}. */
    private final Set<Location> twinsInUse = new LinkedHashSet<>();

    Orphans(Listing listing, AnswerFolders answerFolders) {
        this.listing = listing;
        this.answerFolders = answerFolders;
    }

    /** Notes a pair that was made by a swapped word in its name or its folder. */
    void noteSwapped(Location input, Node answer) throws IOException {
        marksOf(answer.name()).stream()
                .filter(mark -> !WordSwap.answerWords(input.name()).contains(mark.word))
                .forEach(marks::add);
        for (AnswerFolders.Twin twin : answerFolders.twins(input.parent())) {
            if (twin.folder().equals(answer.location().parent()) && !listing.picked.contains(input)) {
                Location part = twin.folder();
                for (Location folder = input.parent();
                        !part.equals(twin.top()) && !folder.equals(listing.base);
                        folder = folder.parent()) {
                    part = part.parent();
                }
                twinsInUse.add(part);
            }
        }
    }

    /** The {@code free} files that only those pairs show to be answers. */
    List<Node> find(Predicate<Node> free) throws IOException {
        Set<Node> orphans = new LinkedHashSet<>();
        if (!marks.isEmpty()) {
            Stream.concat(listing.sortedInputs().stream(), listing.others.stream())
                    .filter(file -> free.test(file) && !Collections.disjoint(marksOf(file.name()), marks))
                    .forEach(orphans::add);
        }
        for (Location twin : twinsInUse) {
            addBelow(twin, free, orphans);
        }
        return List.copyOf(orphans);
    }

    /** Those, and the files whose own names make them answers, unless they are {@code used} or were left out with their inputs. */
    List<Node> unpaired(List<Node> found, Predicate<Location> used) throws IOException {
        List<Location> leftOut = new ArrayList<>();
        for (Location folder : listing.unreadFolders) {
            answerFolders.twins(folder).forEach(twin -> leftOut.add(twin.folder()));
            answerFolders.mirrors(folder).stream()
                    .filter(mirror -> mirror.name().equals(folder.name()))
                    .forEach(leftOut::add);
        }
        Location answersFolder = listing.answersFolder;
        return Stream.concat(listing.answers.values().stream(), found.stream())
                .filter(answer -> !used.test(answer.location()) && !listing.picked.contains(answer.location()))
                .filter(answer -> answersFolder == null || answersFolder.holds(answer.location()))
                .filter(answer -> leftOut.stream().noneMatch(folder -> folder.holds(answer.location())))
                .distinct()
                .toList();
    }

    private void addBelow(Location folder, Predicate<Node> free, Set<Node> orphans) throws IOException {
        for (Node node : listing.folders.list(folder)) {
            String name = node.name();
            if (listing.folders.mayEnter(node, true) && !node.stat().link()) {
                addBelow(node.location(), free, orphans);
            } else if (node.isFile()
                    && free.test(node)
                    && listing.mayBeAnswer(node)
                    && !FileNames.isHidden(name)
                    && !Conventions.isProjectFile(name)
                    && (Conventions.isInput(name) || Conventions.isAnswer(name))) {
                orphans.add(node);
            }
        }
    }

    private static List<Mark> marksOf(String name) {
        String extension = FileNames.extension(name).replaceFirst("\\d.*", "#");
        return WordSwap.answerWords(name).stream()
                .map(word -> new Mark(word, extension))
                .toList();
    }
}
