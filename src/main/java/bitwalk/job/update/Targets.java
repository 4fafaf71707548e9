package bitwalk.job.update;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import bitwalk.source.find.InputFile;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says where {@code check --update} writes each input's answers. A missing file is named in the set's own manner. */
final class Targets {
    /**
     * How one input's answer is placed and named.
     *
     * @param from the name of a folder above the input, or empty for its own whatever that is called
     * @param to the folder beside that one that holds the answer; empty if the answer lies in the most usual place
     * @param swap null if the ending takes the place of the input's extension
     * @param extension the input's, where its answer has the same name in another folder; otherwise empty
     */
    private record Manner(String from, String to, @Nullable WordSwap swap, String ending, String extension) {}

    private final Layout layout;
    private final Folders folders;
    private final Map<Location, Location> stored = new HashMap<>();
    private final Map<Location, Map<Manner, Integer>> mannersOfFolder = new HashMap<>();
    private final Map<Manner, Integer> mannersOfSet = new LinkedHashMap<>();

    Targets(Layout layout) {
        this.layout = layout;
        this.folders = layout.folders;
    }

    /** By the inputs' names. Throws {@link RefusedException} if an answer has no place of its own. */
    Map<String, AnswerTarget> of(List<InputFile> inputs) throws IOException {
        for (InputFile input : inputs) {
            if (input.stored() != null) {
                learn(
                        input.blob().file().location(),
                        input.stored().blob().file().location());
            }
        }
        Map<Location, Location> wanted = new LinkedHashMap<>();
        for (InputFile input : inputs) {
            Location file = input.blob().file().location();
            wanted.put(file, wantedBy(file));
        }
        settleClashes(wanted);
        Location top = Folders.around(requireNonNullElse(layout.answersFolder, layout.base), wanted.values());
        Map<String, AnswerTarget> targets = new HashMap<>();
        for (InputFile input : inputs) {
            Location file = requireNonNull(wanted.get(input.blob().file().location()));
            Node old = at(file);
            targets.put(input.name(), new AnswerTarget(file, file.below(top), old == null ? null : old.blob()));
        }
        return targets;
    }

    private @Nullable Node at(Location file) throws IOException {
        return folders.file(file.parent(), file.name());
    }

    private void learn(Location input, Location answer) throws IOException {
        stored.put(input, answer);
        Location folder = input.parent();
        String name = answer.name();
        boolean byExtension = Conventions.isAnswerByExtension(input.name(), name);
        WordSwap swap = byExtension ? null : WordSwap.between(input.name(), name);
        if ((!byExtension && swap == null) || layout.ruledAnswers(input).contains(answer)) {
            return;
        }
        Optional<Layout.Twin> twin = layout.twins(folder).stream()
                .filter(each -> each.of(folder).equals(answer.parent()))
                .findFirst();
        Manner manner = new Manner(
                twin.map(each -> each.inputs().name()).orElse(""),
                answer.parent().equals(layout.usual(folder).get(0))
                        ? ""
                        : twin.map(Layout.Twin::answers).orElse(answer.parent()).name(),
                swap,
                name.substring((byExtension ? FileNames.stem(name) : FileNames.withoutGzip(name)).length()),
                swap != null && swap.words().isEmpty() ? FileNames.extension(name) : "");
        mannersOfFolder.computeIfAbsent(folder, unused -> new LinkedHashMap<>()).merge(manner, 1, Integer::sum);
        mannersOfSet.merge(manner, 1, Integer::sum);
    }

    private Location wantedBy(Location input) throws IOException {
        Location answer = stored.get(input);
        List<Location> ruled = layout.ruledAnswers(input);
        if (!ruled.isEmpty() && (answer == null || ruled.contains(answer))) {
            return requireNonNullElse(answer, ruled.get(0));
        }
        Location file = answer == null ? likeTheOthers(input) : answer;
        // Some judges store the answer of in/x.in as out/x.in, but such a file may as well be a copy of the input.
        boolean mayBeInput = Conventions.hasInputExtension(file.name())
                && (answer == null || stored.containsKey(file) || folders.holdsCase(requireNonNull(at(file))));
        return mayBeInput ? file.sibling(FileNames.stem(file.name()) + ".ans") : file;
    }

    /** Follows the most common manner in the input's folder or, if no input there has an answer, in the whole set. */
    private Location likeTheOthers(Location input) throws IOException {
        Location best = null;
        int mostUses = 0;
        for (Map.Entry<Manner, Integer> use :
                mannersOfFolder.getOrDefault(input.parent(), mannersOfSet).entrySet()) {
            Manner manner = use.getKey();
            Location folder = folderBy(manner, input.parent());
            String name = manner.swap == null ? Conventions.stemOf(input.name()) : manner.swap.applyTo(input.name());
            boolean sameName = manner.swap != null && manner.swap.words().isEmpty();
            if (folder != null
                    && name != null
                    && use.getValue() > mostUses
                    && (!sameName || manner.extension.equals(FileNames.extension(name)))) {
                best = folder.child(name + manner.ending);
                mostUses = use.getValue();
            }
        }
        return best != null ? best : byDefault(input);
    }

    /** Null if the manner can't apply to this folder. */
    private @Nullable Location folderBy(Manner manner, Location folder) throws IOException {
        if (manner.to.isEmpty()) {
            return layout.usual(folder).get(0);
        }
        for (Location above = folder; !above.path().isEmpty(); above = above.parent()) {
            if (above.name().equals(manner.from)) {
                return new Layout.Twin(above, above.sibling(manner.to)).of(folder);
            }
        }
        return layout.usual(folder).stream()
                .skip(1)
                .filter(mirror -> mirror.name().equalsIgnoreCase(manner.to))
                .findFirst()
                .orElse(null);
    }

    private Location byDefault(Location input) throws IOException {
        String name = FileNames.withoutGzip(input.name());
        Location twin = waitingTwin(input.parent());
        Location folder = requireNonNullElse(twin, layout.usual(input.parent()).get(0));
        List<String> words = WordSwap.inputWords(name);
        if (name.matches("(?s)(input|Input|INPUT).*")
                && FileNames.extension(name).equals(".txt")) {
            return folder.child(
                    (name.startsWith("i") ? "out" : name.startsWith("In") ? "Out" : "OUT") + name.substring(2));
        } else if (Conventions.isNumbered(name) && !words.isEmpty()) {
            return folder.child(requireNonNull(new WordSwap(
                            Map.of(words.get(0), words.get(0).startsWith("input") ? "output" : "out"), true)
                    .applyTo(name)));
        } else if (twin != null) {
            return folder.child(Conventions.hasInputExtension(name) ? FileNames.stem(name) + ".out" : name);
        }
        return folder.child(
                Conventions.stemOf(name) + (FileNames.extension(name).equals(".inp") ? ".out" : ".ans"));
    }

    /**
     * An {@code out} or an empty {@code outputs} waits for answers, while a {@code sol} that holds something is more likely for
     * solutions. A set may lie below {@code /input} by chance, so a twin above the arguments must have a place for them.
     */
    private @Nullable Location waitingTwin(Location folder) throws IOException {
        for (Layout.Twin twin : layout.twins(folder)) {
            if ((layout.base.holds(twin.inputs())
                            || (twin.inputs().holds(layout.base) && folders.isFolder(twin.of(layout.base))))
                    && (twin.isInAndOut()
                            || folders.list(twin.answers()).stream()
                                    .allMatch(node -> FileNames.isHidden(node.name())))) {
                return twin.of(folder);
            }
        }
        return null;
    }

    /** A target that can't be had gives way to the input's whole name: in the same folder, or else beside the input. */
    private void settleClashes(Map<Location, Location> wanted) throws IOException {
        clashing(wanted).forEach((input, file) -> wanted.put(input, file.sibling(input.name() + ".ans")));
        for (Map.Entry<Location, Location> clash : clashing(wanted).entrySet()) {
            if (layout.answersFolder == null && at(clash.getValue()) == null) {
                wanted.put(clash.getKey(), clash.getKey().sibling(clash.getKey().name() + ".ans"));
            }
        }
        Map.Entry<Location, Location> left =
                clashing(wanted).entrySet().stream().findFirst().orElse(null);
        if (left != null) {
            throw new RefusedException("the answer of " + left.getKey().shown() + " belongs in "
                    + left.getValue().shown()
                    + ", which is excluded, an input, or another input's answer; --pair can give it a name of its own");
        }
    }

    private Map<Location, Location> clashing(Map<Location, Location> wanted) throws IOException {
        Map<Location, Long> writers = wanted.values().stream().collect(groupingBy(file -> file, counting()));
        Map<Location, Location> clashing = new LinkedHashMap<>();
        for (Map.Entry<Location, Location> target : wanted.entrySet()) {
            Location file = target.getValue();
            Node old = at(file);
            if (writers.getOrDefault(file, 0L) > 1
                    || wanted.containsKey(file)
                    || layout.exclusions.covers(file)
                    || (old != null && folders.isProgram(old))) {
                clashing.put(target.getKey(), file);
            }
        }
        return clashing;
    }
}
