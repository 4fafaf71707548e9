package bitwalk.source.find.listing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.Exclusions;
import bitwalk.source.find.names.PairRule;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a set's files may lie: its folders, and what {@code --answers}, {@code --exclude} and {@code --pair} say of them. */
public final class Layout {
    private static final List<String> MIRROR_NAMES = List.of("out", "output", "Out", "Output", "OUT", "OUTPUT");

    /** Two folders side by side, of which the second has an answer word for the first one's input word. */
    public record Twin(Location inputs, Location answers) {
        /** {@code outputs/a} for {@code inputs/a}. */
        public Location of(Location folder) {
            return answers.child(folder.below(inputs));
        }

        /** Whether they are named as most judges name them, and so not by chance. */
        public boolean isInAndOut() {
            return Conventions.isInputFolder(inputs.name()) && Conventions.isAnswerFolder(answers.name());
        }
    }

    public final Folders folders;
    /** The deepest folder that holds all arguments. Input files are named by their path below it. */
    public final Location base;

    public final @Nullable Location answersFolder;
    public final Exclusions exclusions;
    public final List<PairRule> pairRules = new ArrayList<>();
    /** Whether there is a folder for answers, and no argument lies in it. */
    final boolean answersApart;

    private final Map<Location, List<Location>> usual = new HashMap<>();
    private final Map<Location, List<Twin>> twins = new HashMap<>();

    final Selection selection;

    public Layout(Storage storage, Folders folders, Selection selection, List<Argument> arguments) throws IOException {
        List<Location> homes = new ArrayList<>();
        Map<String, Location> places = new HashMap<>();
        for (Argument argument : arguments) {
            homes.add(argument.home(folders));
            places.put(argument.typed(), argument.location());
        }
        for (String rule : selection.pair()) {
            pairRules.add(PairRule.parse(rule));
        }
        this.folders = folders;
        this.selection = selection;
        this.base = Folders.around(homes.get(0), homes);
        this.answersFolder = selection.answers() == null ? null : storage.locate(selection.answers());
        this.answersApart = answersFolder != null && homes.stream().noneMatch(answersFolder::holds);
        this.exclusions = new Exclusions(selection.exclude(), roots(), places);
    }

    /** The folders that hold the inputs and the answers. */
    public List<Location> roots() {
        return answersFolder == null ? List.of(base) : List.of(base, answersFolder);
    }

    boolean isRuledInput(Location file) {
        return !pairRules.isEmpty() && pairRules.stream().anyMatch(rule -> rule.isInput(file));
    }

    boolean isRuledAnswer(Location file) {
        return !pairRules.isEmpty() && pairRules.stream().anyMatch(rule -> rule.isAnswer(file)) && !isRuledInput(file);
    }

    /** Where {@code --pair} puts an input's answer; empty if no rule is about it. */
    public List<Location> ruledAnswers(Location input) throws IOException {
        List<Location> ruled = new ArrayList<>();
        for (PairRule rule : pairRules) {
            Location answer = rule.answerOf(input);
            if (answer != null) {
                ruled.add(
                        answersFolder == null
                                ? answer
                                : usual(input.parent()).get(0).child(answer.name()));
            }
        }
        return ruled;
    }

    /** The files at any depth. It enters no link, dot folder or run, and no folder that is left out. */
    public List<Node> filesBelow(Location folder) throws IOException {
        List<Node> files = new ArrayList<>();
        for (Node node : folders.list(folder)) {
            if (node.isFile()) {
                files.add(node);
            } else if (node.isFolder()
                    && !node.stat().link()
                    && !isLeftOut(node)
                    && folders.whyClosed(node, false) == null) {
                files.addAll(filesBelow(node.location()));
            }
        }
        return files;
    }

    /** Whether a folder is not even listed. */
    boolean isLeftOut(Node folder) {
        return exclusions.covers(folder.location()) || Conventions.isInvalidTestsFolder(folder.name());
    }

    /** Where most judges keep the answers of a folder's inputs, the best first. With {@code --answers} there is one such place. */
    public List<Location> usual(Location folder) throws IOException {
        List<Location> known = usual.get(folder);
        if (known == null) {
            known = answersFolder == null ? withMirrors(folder) : List.of(placeBelow(answersFolder, folder));
            usual.put(folder, known);
        }
        return known;
    }

    private List<Location> withMirrors(Location folder) throws IOException {
        Set<Location> found = new LinkedHashSet<>(List.of(folder));
        twins(folder).stream().filter(Twin::isInAndOut).forEach(twin -> found.add(twin.of(folder)));
        for (String name : MIRROR_NAMES) {
            if (!folder.equals(folders.archiveAround(folder)) && folders.isFolder(folder.sibling(name))) {
                found.add(folder.sibling(name));
            }
        }
        return List.copyOf(found);
    }

    /** The answers of {@code in/sub} lie in {@code DIR/in/sub} or, if that holds nothing, in {@code DIR/sub}. */
    private Location placeBelow(Location answers, Location folder) throws IOException {
        Location samePath = answers.child(folder.below(base));
        for (Location above = folder; base.holds(above) && !above.equals(base); above = above.parent()) {
            if (Conventions.isInputFolder(above.name())
                    && folders.list(samePath).isEmpty()) {
                return answers.child(above.parent().below(base)).child(folder.below(above));
            }
        }
        return samePath;
    }

    /** Those of this folder and of the ones above it, the nearest first. There are none if {@code --answers} is given. */
    public List<Twin> twins(Location folder) throws IOException {
        List<Twin> known = answersFolder != null || folder.path().isEmpty() ? List.of() : twins.get(folder);
        if (known == null) {
            known = new ArrayList<>();
            // A folder above the arguments may be huge or closed to us, so there the usual names are tried one by one.
            List<String> names = WordSwap.usualSwaps(folder.name());
            if (!names.isEmpty() && base.holds(folder.parent())) {
                names = folders.list(folder.parent()).stream().map(Node::name).toList();
            }
            for (String name : names) {
                WordSwap swap = WordSwap.between(folder.name(), name);
                if (swap != null && !swap.words().isEmpty() && folders.isFolder(folder.sibling(name))) {
                    known.add(new Twin(folder, folder.sibling(name)));
                }
            }
            known.addAll(twins(folder.parent()));
            twins.put(folder, known);
        }
        return known;
    }
}
