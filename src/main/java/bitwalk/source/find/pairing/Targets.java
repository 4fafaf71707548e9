package bitwalk.source.find.pairing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFolders;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.NameRule;
import bitwalk.source.find.names.PairRule;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says where {@code check --update} writes each input's answers. A missing file is named in the set's own manner. */
final class Targets {
    /** {@code extension} is the input's, where its answer has the same name in another folder; otherwise empty. */
    private record Manner(boolean mirror, NameRule name, String extension) {}

    private final Folders folders;
    private final AnswerFolders answerFolders;
    private final Listing listing;
    private final Map<Location, Node> answers;

    private final Map<Location, Map<Manner, Integer>> mannersOfFolder = new HashMap<>();
    private final Map<Manner, Integer> mannersOfSet = new LinkedHashMap<>();
    private final Set<WordSwap> folderSwaps = new LinkedHashSet<>();

    /** For a folder of inputs, the other folder in which an answer of theirs lies. */
    private final Map<Location, Location> mirrorsInUse = new HashMap<>();

    Targets(Listing listing, AnswerFolders answerFolders, Map<Location, Node> answers) {
        this.folders = listing.folders;
        this.answerFolders = answerFolders;
        this.listing = listing;
        this.answers = answers;
    }

    /** Where {@code --pair} puts an input's answer; empty if no rule is about it. */
    static List<Location> askedFor(Location input, Listing listing, AnswerFolders answerFolders) throws IOException {
        List<Location> asked = new ArrayList<>();
        for (PairRule rule : listing.roles.pairRules()) {
            Location answer = rule.answerOf(input);
            if (answer != null && listing.answersFolder == null) {
                asked.add(answer);
            } else if (answer != null) {
                answerFolders.mirrors(input.parent()).forEach(mirror -> asked.add(mirror.child(answer.name())));
            }
        }
        return asked;
    }

    Map<Location, AnswerTarget> of(List<Node> inputs) throws IOException {
        for (Node input : inputs) {
            Node answer = answers.get(input.location());
            if (answer != null) {
                learn(input.location(), answer.location());
            }
        }
        Map<Location, Location> wanted = new LinkedHashMap<>();
        for (Node input : inputs) {
            wanted.put(input.location(), wantedBy(input.location()));
        }
        Set<Location> taken = new HashSet<>(wanted.keySet());
        listing.excludedInputs.forEach(input -> taken.add(input.location()));
        for (Location file : wanted.values()) {
            Node old = folders.file(file.parent(), file.name());
            if (old != null && folders.isProgram(old)) {
                taken.add(file);
            }
        }
        settleClashes(wanted, taken);

        Location top = Folders.around(requireNonNullElse(listing.answersFolder, listing.base), wanted.values());
        Map<Location, AnswerTarget> targets = new HashMap<>();
        for (Map.Entry<Location, Location> target : wanted.entrySet()) {
            Location file = target.getValue();
            Node old = folders.file(file.parent(), file.name());
            targets.put(target.getKey(), new AnswerTarget(file, file.below(top), old == null ? null : old.blob()));
        }
        return Collections.unmodifiableMap(targets);
    }

    private void learn(Location input, Location answer) throws IOException {
        boolean mirror = listing.answersFolder != null || !answer.parent().equals(input.parent());
        if (mirror && mirrorsInUse.putIfAbsent(input.parent(), answer.parent()) == null) {
            answerFolders.twins(input.parent()).stream()
                    .filter(twin -> twin.folder().equals(answer.parent()))
                    .forEach(twin -> folderSwaps.add(twin.swap()));
        }
        NameRule name = NameRule.between(input.name(), answer.name());
        if (name != null && !(name instanceof NameRule.WholeName)) {
            Manner manner = mannerOf(input, mirror, name);
            mannersOfFolder
                    .computeIfAbsent(input.parent(), folder -> new LinkedHashMap<>())
                    .merge(manner, 1, Integer::sum);
            mannersOfSet.merge(manner, 1, Integer::sum);
        }
    }

    private Location wantedBy(Location input) throws IOException {
        Node answer = answers.get(input);
        List<Location> asked = askedFor(input, listing, answerFolders);
        if (!asked.isEmpty() && (answer == null || asked.contains(answer.location()))) {
            return answer == null ? asked.get(0) : answer.location();
        }
        Location file = answer == null ? likeTheOthers(input) : answer.location();
        // Some judges store the answer of in/x.in as out/x.in, but such a file may as well be a copy of the input.
        boolean mayBeInput = Conventions.hasInputExtension(file.name())
                && (answer == null || answers.containsKey(file) || folders.holdsCase(answer));
        return mayBeInput ? file.sibling(FileNames.stem(file.name()) + ".ans") : file;
    }

    /** Follows the most common manner in the input's folder or, if no input there has an answer, in the whole set. */
    private Location likeTheOthers(Location input) throws IOException {
        Map<Manner, Integer> uses = mannersOfFolder.getOrDefault(input.parent(), mannersOfSet);
        List<Map.Entry<Manner, Integer>> endingsFirst = uses.entrySet().stream()
                .sorted(Comparator.comparing(use -> use.getKey().name instanceof WordSwap))
                .toList();
        Location best = null;
        int mostUses = 0;
        for (Location folder : foldersFor(input.parent())) {
            boolean mirror = listing.answersFolder != null || !folder.equals(input.parent());
            for (Map.Entry<Manner, Integer> use : endingsFirst) {
                String name = use.getKey().name.applyTo(input.name());
                if (name != null
                        && use.getValue() > mostUses
                        && use.getKey().equals(mannerOf(input, mirror, use.getKey().name))) {
                    best = folder.child(name);
                    mostUses = use.getValue();
                }
            }
        }
        return best != null ? best : byDefault(input);
    }

    private static Manner mannerOf(Location input, boolean mirror, NameRule name) {
        return new Manner(
                mirror,
                name,
                name instanceof WordSwap swap && swap.words().isEmpty() ? FileNames.extension(input.name()) : "");
    }

    /** The best first. The last ones are twins like those of the other folders, which the update would create. */
    private List<Location> foldersFor(Location folder) throws IOException {
        List<Location> found = new ArrayList<>();
        if (mirrorsInUse.containsKey(folder)) {
            found.add(mirrorsInUse.get(folder));
        }
        for (AnswerFolders.Twin twin : answerFolders.twins(folder)) {
            if (folderSwaps.contains(twin.swap())) {
                found.add(twin.folder());
            }
        }
        found.addAll(answerFolders.usual(folder));
        for (WordSwap swap : folderSwaps) {
            String below = swap.applyTo(folder.below(listing.base));
            if (below != null && listing.base.holds(folder)) {
                found.add(listing.base.child(below));
            }
        }
        return found;
    }

    private Location byDefault(Location input) throws IOException {
        String name = FileNames.withoutGzip(input.name());
        List<Location> mirrored = answerFolders.mirrors(input.parent());
        boolean asked = listing.answersFolder != null;
        boolean inAndOut = !asked && !mirrored.isEmpty() && answerFolders.inputFolderAbove(input.parent()) != null;
        Location twin = asked || inAndOut ? null : emptyTwin(input.parent());
        Location folder = asked || inAndOut ? mirrored.get(0) : requireNonNullElse(twin, input.parent());
        String output = NameRule.outputName(name);
        WordSwap swap = Conventions.isNumbered(name) ? WordSwap.byDefault(name) : null;
        if (output != null && FileNames.extension(name).equals(".txt")) {
            return folder.child(output);
        } else if (swap != null) {
            return folder.child(requireNonNull(swap.applyTo(name)));
        } else if (inAndOut || twin != null) {
            return folder.child(Conventions.hasInputExtension(name) ? FileNames.stem(name) + ".out" : name);
        }
        return folder.child(NameRule.stemOf(name) + (FileNames.extension(name).equals(".inp") ? ".out" : ".ans"));
    }

    /** An empty {@code outputs} waits for answers. A {@code sol} that holds something is more likely for solutions. */
    private @Nullable Location emptyTwin(Location folder) throws IOException {
        for (AnswerFolders.Twin twin : answerFolders.twins(folder)) {
            if (listing.base.parent().holds(twin.top())
                    && folders.list(twin.top()).stream().allMatch(node -> FileNames.isHidden(node.name()))) {
                return twin.folder();
            }
        }
        return null;
    }

    /** A target that can't be had gives way to the input's whole name: in the same folder, or else beside the input. */
    private void settleClashes(Map<Location, Location> wanted, Set<Location> inputs) throws IOException {
        for (Location input : clashing(wanted, inputs)) {
            wanted.put(input, requireNonNull(wanted.get(input)).sibling(input.name() + ".ans"));
        }
        for (Location input : clashing(wanted, inputs)) {
            Location shared = requireNonNull(wanted.get(input));
            if (listing.answersFolder == null && folders.file(shared.parent(), shared.name()) == null) {
                wanted.put(input, input.sibling(input.name() + ".ans"));
            }
        }
        List<Location> left = clashing(wanted, inputs);
        if (!left.isEmpty()) {
            throw new RefusedException("the answer of " + left.get(0).shown() + " belongs in "
                    + requireNonNull(wanted.get(left.get(0))).shown()
                    + ", which is excluded, an input, or another input's answer; --pair can give it a name of its own");
        }
    }

    private List<Location> clashing(Map<Location, Location> wanted, Set<Location> inputs) {
        Map<Location, Long> writers = wanted.values().stream().collect(groupingBy(file -> file, counting()));
        return wanted.entrySet().stream()
                .filter(target -> writers.getOrDefault(target.getValue(), 0L) > 1
                        || inputs.contains(target.getValue())
                        || listing.roles.isExcluded(target.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
