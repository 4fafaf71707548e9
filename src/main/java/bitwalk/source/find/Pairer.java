package bitwalk.source.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Entry;
import bitwalk.source.find.listing.Entry.Origin;
import bitwalk.source.find.listing.Entry.Role;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each input file its answer file. */
final class Pairer {
    /**
     * The pairs, and what was left over.
     *
     * @param inputs in natural order, less the ones that turned out to be answer files
     * @param answers for each input that has any: its answer file, and then the others that could be, and are no other input's
     * @param unpaired the answer files that no input file would read
     * @param recognised the files that only their pairing shows to be answer files
     */
    record Pairs(
            List<Entry> inputs, Map<Location, List<Node>> answers, List<Node> unpaired, Set<Location> recognised) {}

    /** How a file's name fits an input's. From {@code WORDS} on, it may do so by chance. */
    private enum Fit {
        WHOLE_NAME,
        USUAL,
        WORDS,
        OTHER_CASE
    }

    private record Match(Node file, Fit fit, int folder) {}

    /** The nearest folder first, and in it unpacked files, then by their extensions, and lower case before any other. */
    private static final Comparator<Match> BEST_FIRST = Comparator.comparingInt(Match::folder)
            .thenComparing(match -> FileNames.hasExtension(match.file.name(), ".gz"))
            .thenComparingInt(match -> rank(FileNames.withoutGzip(match.file.name())));

    private static final int READS_AT_ONCE = 32;

    private final List<Entry> entries;
    private final Layout layout;
    private final Map<Location, Map<String, List<Node>>> filesByKey = new HashMap<>();
    private final Map<Location, List<Node>> answers = new HashMap<>();
    private final Set<Location> claimed = new HashSet<>();
    private final Set<Location> recognised = new HashSet<>();
    /** Of each answer whose name has a swapped word, that word and its extension. */
    private final Set<String> marks = new HashSet<>();
    /** The twins in which an answer was found, as far as the arguments cover them. */
    private final Set<Location> twinsInUse = new LinkedHashSet<>();

    private Pairer(List<Entry> entries, Layout layout) {
        this.entries = entries;
        this.layout = layout;
    }

    static Pairs pair(List<Entry> entries, Layout layout, AnswerUse use) throws IOException {
        List<Entry> inputs = entries.stream()
                .filter(entry -> entry.role() == Role.INPUT || entry.role() == Role.EXCLUDED_INPUT)
                .sorted(Comparator.comparing((Entry entry) -> entry.location().root(), NaturalOrder::compare)
                        .thenComparing(entry -> entry.location().path(), NaturalOrder::compare))
                .toList();
        Pairer pairer = new Pairer(entries, layout);
        // A command that reads no answers pairs only so as not to take one for an input.
        if (use != AnswerUse.IGNORED
                || entries.stream()
                        .anyMatch(entry -> isInDoubt(entry)
                                && WordSwap.mayBeSwapped(entry.location().below(layout.base)))) {
            pairer.claimAnswers(inputs);
        }
        List<Node> strays = pairer.strays();
        strays.forEach(stray -> pairer.recognised.add(stray.location()));
        if (use == AnswerUse.IGNORED) {
            pairer.keepThoseWithCases(inputs);
        }
        List<Entry> read = inputs.stream()
                .filter(input -> input.role() == Role.INPUT
                        && (input.origin() == Origin.NAMED || !pairer.recognised.contains(input.location())))
                .toList();
        return use == AnswerUse.IGNORED
                ? new Pairs(read, Map.of(), List.of(), pairer.recognised)
                : new Pairs(read, pairer.answers, pairer.unpaired(strays), pairer.recognised);
    }

    private static boolean isInDoubt(Entry entry) {
        return entry.role() == Role.INPUT || entry.skip() == Skip.OTHER_EXTENSION;
    }

    /**
     * A name that may fit by chance counts only for files that are still free. So {@code zoom_out.txt} stays an input if it or
     * {@code zoom_in.txt} has another answer file, and {@code A.inp} doesn't take that of {@code a.inp}.
     */
    private void claimAnswers(List<Entry> inputs) throws IOException {
        Set<Location> stems = inputs.stream()
                .map(input ->
                        input.location().sibling(FileNames.stem(input.node().name())))
                .collect(toSet());
        Map<Entry, List<Match>> byChance = new LinkedHashMap<>();
        for (Entry input : inputs) {
            List<Match> matches = matches(input.location());
            for (Node file : surely(input.location(), matches, stems)) {
                claim(input.location(), file);
            }
            byChance.put(input, matches);
        }
        for (Fit fit : List.of(Fit.WORDS, Fit.OTHER_CASE)) {
            for (Entry input : inputs) {
                if (isFree(input.node())) {
                    claimByChance(input, requireNonNull(byChance.get(input)), match -> match.fit == fit);
                }
            }
        }
        // Such as a.sol beside a.ans.
        for (Entry input : inputs) {
            if (answers.containsKey(input.location())) {
                claimByChance(
                        input,
                        requireNonNull(byChance.get(input)),
                        match -> match.fit == Fit.WORDS
                                && (!Conventions.isInput(match.file.name())
                                        || Conventions.isAnswer(match.file.name())));
            }
        }
        Set<Node> taken = answers.values().stream().map(files -> files.get(0)).collect(toSet());
        answers.values().forEach(files -> files.subList(1, files.size()).removeIf(taken::contains));
    }

    /** The files that {@code --pair} names, or else those that are named as most judges name answers. */
    private List<Node> surely(Location input, List<Match> matches, Set<Location> stems) throws IOException {
        List<Node> found = new ArrayList<>();
        for (Location ruled : layout.ruledAnswers(input)) {
            Node file = layout.folders.file(ruled.parent(), ruled.name());
            if (file != null && mayBeAnswer(file)) {
                found.add(file);
            }
        }
        if (found.isEmpty()) {
            // x.in.ans wins, unless it may be the answer of x.in.txt.
            for (Fit fit :
                    stems.contains(input) ? List.of(Fit.USUAL, Fit.WHOLE_NAME) : List.of(Fit.WHOLE_NAME, Fit.USUAL)) {
                matches.stream().filter(match -> match.fit == fit).forEach(match -> found.add(match.file));
            }
        }
        return found;
    }

    private void claim(Location input, Node file) {
        claimed.add(file.location());
        answers.computeIfAbsent(input, unused -> new ArrayList<>(1)).add(file);
    }

    private void claimByChance(Entry input, List<Match> matches, Predicate<Match> wanted) throws IOException {
        Location folder = input.location().parent();
        for (Match match : matches) {
            if (!wanted.test(match) || !isFree(match.file)) {
                continue;
            }
            recognised.add(match.file.location());
            if (!answers.containsKey(input.location())) {
                marksOf(match.file)
                        .filter(mark -> marksOf(input.node()).noneMatch(mark::equals))
                        .forEach(marks::add);
                for (Layout.Twin twin : layout.twins(folder)) {
                    if (input.origin() == Origin.MET
                            && twin.of(folder).equals(match.file.location().parent())) {
                        twinsInUse.add(twin.inputs().holds(layout.base) ? twin.of(layout.base) : twin.answers());
                    }
                }
            }
            claim(input.location(), match.file);
        }
    }

    private boolean isFree(Node file) {
        return !claimed.contains(file.location()) && !answers.containsKey(file.location());
    }

    private boolean mayBeAnswer(Node file) throws IOException {
        return !layout.exclusions.covers(file.location()) && !layout.folders.isProgram(file);
    }

    /** Every file that could be this input's answer, by its name and its folder. */
    private List<Match> matches(Location input) throws IOException {
        Set<Location> places = new LinkedHashSet<>(layout.usual(input.parent()));
        int usual = places.size();
        layout.twins(input.parent()).forEach(twin -> places.add(twin.of(input.parent())));
        String stem = Conventions.stemOf(input.name());
        Set<String> keys = new LinkedHashSet<>(
                List.of(key(stem + ".ans"), key(stem + ".a"), key(input.name()), key(input.name() + ".ans")));
        List<Match> matches = new ArrayList<>(1);
        int rank = 0;
        for (Location folder : places) {
            Collection<Node> nodes = layout.folders.list(folder);
            Map<String, List<Node>> index = filesByKey.computeIfAbsent(
                    folder,
                    unused -> nodes.stream().filter(Node::isFile).collect(groupingBy(node -> key(node.name()))));
            for (String key : keys) {
                for (Node file : index.getOrDefault(key, List.of())) {
                    Fit fit = file.location().equals(input)
                            ? null
                            : fit(input.name(), file.name(), folder.equals(input.parent()));
                    if (fit != null && mayBeAnswer(file)) {
                        matches.add(new Match(file, rank < usual || fit == Fit.OTHER_CASE ? fit : Fit.WORDS, rank));
                    }
                }
            }
            rank++;
        }
        matches.sort(BEST_FIRST);
        return matches;
    }

    private static String key(String name) {
        return WordSwap.key(name).toLowerCase(Locale.ROOT);
    }

    /** {@code beside} the input, a file with the same name or an input's extension is no answer. */
    private static @Nullable Fit fit(String input, String file, boolean beside) {
        if (Conventions.hasAnswerExtension(file) && FileNames.stem(file).equals(Conventions.stemOf(input))) {
            return Fit.USUAL;
        } else if (file.equals(input + ".ans")) {
            return Fit.WHOLE_NAME;
        }
        WordSwap swap = WordSwap.between(input, file);
        if (swap == null || (beside && (swap.words().isEmpty() || Conventions.hasInputExtension(file)))) {
            return null;
        }
        return !WordSwap.key(input).equals(WordSwap.key(file))
                ? Fit.OTHER_CASE
                : swap.words().isEmpty() ? Fit.USUAL : Fit.WORDS;
    }

    private static int rank(String name) {
        int extensions = Conventions.ANSWER_EXTENSIONS.size();
        int place = Conventions.ANSWER_EXTENSIONS.indexOf(FileNames.extension(name));
        if (place < 0) {
            return extensions + (Conventions.isAnswer(name) ? 0 : 1);
        }
        return name.endsWith(FileNames.extension(name)) ? place : 2 * extensions + place;
    }

    /** The free files that are named or placed like the answers with swapped words, and so are answers too. */
    private List<Node> strays() throws IOException {
        List<Node> strays = new ArrayList<>();
        if (!marks.isEmpty()) {
            entries.stream()
                    .filter(entry -> isInDoubt(entry) || (entry.role() == Role.NONE && entry.skip() == null))
                    .map(Entry::node)
                    .filter(file -> isFree(file)
                            && !FileNames.isHidden(file.name())
                            && marksOf(file).anyMatch(marks::contains))
                    .forEach(strays::add);
        }
        for (Location twin : twinsInUse) {
            for (Node file : layout.filesBelow(twin)) {
                if (isFree(file)
                        && Conventions.whyNoTest(file.stat()) == null
                        && (Conventions.isInput(file.name()) || Conventions.isAnswer(file.name()))
                        && mayBeAnswer(file)) {
                    strays.add(file);
                }
            }
        }
        return strays;
    }

    private static Stream<String> marksOf(Node file) {
        String extension = FileNames.extension(file.name()).replaceFirst("\\d.*", "#");
        return WordSwap.answerWords(file.name()).stream().map(word -> word + extension);
    }

    /** The strays and the files whose own names make them answers, unless they are read or were left out with their inputs. */
    private List<Node> unpaired(List<Node> strays) throws IOException {
        Set<Location> picked = new HashSet<>();
        List<Location> leftOut = new ArrayList<>();
        for (Entry entry : entries) {
            Location place = entry.location();
            if (entry.origin() != Origin.MET && entry.role() == Role.INPUT) {
                picked.add(place);
            } else if (entry.node().stat().isFolder()
                    && (entry.skip() == Skip.EXCLUDED || entry.skip() == Skip.INVALID_TESTS)) {
                layout.twins(place).forEach(twin -> leftOut.add(twin.of(place)));
                layout.usual(place).stream()
                        .filter(folder -> folder.name().equals(place.name()))
                        .forEach(leftOut::add);
            }
        }
        return Stream.concat(
                        entries.stream()
                                .filter(entry -> entry.role() == Role.ANSWER)
                                .map(Entry::node),
                        strays.stream())
                .filter(file -> !claimed.contains(file.location()) && !picked.contains(file.location()))
                .filter(file -> layout.answersFolder == null || layout.answersFolder.holds(file.location()))
                .filter(file -> leftOut.stream().noneMatch(folder -> folder.holds(file.location())))
                .distinct()
                .toList();
    }

    /**
     * An input such as {@code fan_out.txt} stays one if it holds a case. Where no answers are read, nothing else would show that it
     * was passed over. The {@code output07.txt} of an {@code input07.txt} is not opened.
     */
    private void keepThoseWithCases(List<Entry> inputs) throws IOException {
        List<Node> doubtful = inputs.stream()
                .map(Entry::node)
                .filter(file -> recognised.contains(file.location())
                        && !(claimed.contains(file.location()) && Conventions.isAnswer(file.name())))
                .toList();
        Iterator<Boolean> holds = new IoThreads(READS_AT_ONCE, "pairing", Feedback.NONE)
                .map(doubtful, layout.folders::holdsCase)
                .iterator();
        for (Node input : doubtful) {
            if (holds.next()) {
                recognised.remove(input.location());
            }
        }
    }
}
