package bitwalk.source.find.pairing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Classifier;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.NamingRules;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Pairs by {@link WordSwap} and {@link Twins}. It takes only files that no earlier rule has used, so {@code zoom_out.txt}
 * stays an input if it has an answer file of its own, or if {@code zoom_in.txt} has.
 */
final class WordPairer {
    /** What the names of a set's answer files have in common, such as the word {@code out} and the extension {@code .txt}. */
    private record Mark(String word, String extension) {}

    private final Folders folders;
    private final Places places;
    private final Pairs pairs;
    private final Classifier.Result files;
    private final Map<Location, Map<String, List<Node>>> indexes = new HashMap<>();
    private final Set<Location> found = new HashSet<>();
    private final Set<Mark> marks = new HashSet<>();

    /** The twins in which an answer was found, each with the folder of its inputs. */
    private final Map<Twins.Twin, Location> twinsInUse = new LinkedHashMap<>();

    WordPairer(Folders folders, Places places, Pairs pairs, Classifier.Result files) {
        this.folders = folders;
        this.places = places;
        this.pairs = pairs;
        this.files = files;
    }

    /** Names that agree in letter case pair first, so that {@code A.inp} doesn't take the answer of {@code a.inp}. */
    void pair(List<Location> inputs) throws IOException {
        for (boolean sameCase : List.of(true, false)) {
            for (Location input : inputs) {
                if (!pairs.hasAnswer(input) && !pairs.isClaimed(input)) {
                    pair(input, sameCase);
                }
            }
        }
        for (Location input : inputs) {
            if (pairs.hasAnswer(input)) {
                addSpares(input);
            }
        }
    }

    /** The files that this has taken for answers. */
    Set<Location> found() {
        return found;
    }

    private void pair(Location input, boolean sameCase) throws IOException {
        for (Places.Place place : places.usual(input.parent())) {
            take(input, swapped(input, place.folder(), sameCase));
        }
        for (Twins.Twin twin : places.twins(input.parent())) {
            List<Node> answers = new ArrayList<>();
            for (NamingRules.Name name : places.at(twin.folder(), true).namesFor(input)) {
                Node file = places.answerAt(twin.folder(), name.file());
                if (file != null && isFree(file)) {
                    answers.add(file);
                }
            }
            answers.addAll(swapped(input, twin.folder(), sameCase));
            if (!answers.isEmpty() && !files.picked().contains(input)) {
                twinsInUse.put(twin, input.parent());
            }
            take(input, answers);
        }
    }

    private void addSpares(Location input) throws IOException {
        for (Places.Place place : places.usual(input.parent())) {
            List<Node> spares = swapped(input, place.folder(), true).stream()
                    .filter(file -> !Conventions.isInput(file.name()))
                    .toList();
            spares.forEach(spare -> found.add(spare.location()));
            pairs.offer(input, spares);
        }
    }

    private void take(Location input, List<Node> answers) {
        for (Node answer : answers) {
            found.add(answer.location());
            marksOf(answer.name()).stream()
                    .filter(mark -> !WordSwap.answerWords(input.name()).contains(mark.word()))
                    .forEach(marks::add);
        }
        pairs.offer(input, answers);
    }

    /** The free files of a folder whose names come from the input's by a swap. */
    private List<Node> swapped(Location input, Location folder, boolean sameCase) throws IOException {
        Map<String, List<Node>> index = index(folder);
        List<Node> answers = new ArrayList<>();
        for (Node file :
                index.isEmpty() ? List.<Node>of() : index.getOrDefault(WordSwap.key(input.name()), List.of())) {
            WordSwap swap = WordSwap.between(input.name(), file.name());
            boolean beside = folder.equals(input.parent());
            if (swap != null
                    && isFree(file)
                    && !(beside && (swap.words().isEmpty() || Conventions.hasInputExtension(file.name())))
                    && (!sameCase || file.name().equals(swap.applyTo(input.name())))) {
                answers.add(file);
            }
        }
        return answers;
    }

    private Map<String, List<Node>> index(Location folder) throws IOException {
        Map<String, List<Node>> index = indexes.get(folder);
        if (index == null) {
            index = new HashMap<>();
            for (Node node : folders.list(folder)) {
                if (isFree(node) && places.answerAt(folder, node.name()) != null) {
                    index.computeIfAbsent(WordSwap.key(node.name()), unused -> new ArrayList<>(2))
                            .add(node);
                }
            }
            indexes.put(folder, index);
        }
        return index;
    }

    private boolean isFree(Node file) {
        return !pairs.isClaimed(file.location()) && !pairs.hasAnswer(file.location());
    }

    /** The files with no input that are named or placed as the answers found here are. */
    List<Node> orphans(Location base) throws IOException {
        Set<Node> orphans = new LinkedHashSet<>();
        if (!marks.isEmpty()) {
            Stream.concat(files.inputs().stream(), files.others().stream())
                    .filter(file -> isFree(file) && !Collections.disjoint(marksOf(file.name()), marks))
                    .forEach(orphans::add);
        }
        Set<Location> tops = new LinkedHashSet<>();
        twinsInUse.forEach((twin, inputs) -> tops.add(readPart(twin, inputs, base)));
        for (Location top : tops) {
            addOrphans(top, orphans);
        }
        return List.copyOf(orphans);
    }

    /** The twin of as much as the arguments cover: {@code outputs/a} and not all of {@code outputs}, for {@code inputs/a}. */
    private static Location readPart(Twins.Twin twin, Location inputs, Location base) {
        Location part = twin.folder();
        for (Location folder = inputs; !part.equals(twin.top()) && !folder.equals(base); folder = folder.parent()) {
            part = part.parent();
        }
        return part;
    }

    private void addOrphans(Location folder, Set<Node> orphans) throws IOException {
        for (Node node : folders.list(folder)) {
            String name = node.name();
            if (folders.mayEnter(node, true) && !node.stat().link()) {
                addOrphans(node.location(), orphans);
            } else if (isFree(node)
                    && places.answerAt(folder, name) != null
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
