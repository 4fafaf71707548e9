package bitwalk.source.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import bitwalk.source.Skip;
import bitwalk.source.find.Candidates.Fit;
import bitwalk.source.find.Candidates.Match;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFileUse;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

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

    private static final int READS_AT_ONCE = 32;

    private final List<Entry> entries;
    private final Layout layout;
    private final Candidates candidates;
    private final Map<Location, List<Node>> answers = new HashMap<>();
    private final Set<Location> claimed = new HashSet<>();
    private final Set<Location> recognised = new HashSet<>();
    /** Of each answer whose name has a swapped word, that word and its extension. */
    private final Set<String> marks = new HashSet<>();
    /** The twins in which an answer was found, as far as the arguments cover them. The walk itself lists an {@code out}. */
    private final Set<Location> twinsInUse = new LinkedHashSet<>();

    private Pairer(List<Entry> entries, Layout layout) {
        this.entries = entries;
        this.layout = layout;
        this.candidates = new Candidates(layout);
    }

    static Pairs pair(List<Entry> entries, Layout layout, AnswerFileUse use) throws IOException {
        List<Entry> inputs = entries.stream()
                .filter(entry -> entry.role() == Role.INPUT || entry.role() == Role.EXCLUDED_INPUT)
                .sorted(Comparator.comparing((Entry entry) -> entry.location().root(), NaturalOrder::compare)
                        .thenComparing(entry -> entry.location().path(), NaturalOrder::compare))
                .toList();
        Pairer pairer = new Pairer(entries, layout);
        // A command that reads no answers pairs only so as not to take one for an input.
        if (use != AnswerFileUse.IGNORED
                || entries.stream()
                        .anyMatch(entry -> isInDoubt(entry)
                                && WordSwap.mayBeSwapped(entry.location().below(layout.base)))) {
            pairer.claimAnswers(inputs);
        }
        List<Node> strays = pairer.strays();
        strays.forEach(stray -> pairer.recognised.add(stray.location()));
        if (use == AnswerFileUse.IGNORED) {
            pairer.keepThoseWithCases(inputs);
        }
        List<Entry> read = inputs.stream()
                .filter(input -> input.role() == Role.INPUT
                        && (input.origin() == Origin.NAMED || !pairer.recognised.contains(input.location())))
                .toList();
        return use == AnswerFileUse.IGNORED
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
        Map<Entry, List<Match>> matchesOf = new LinkedHashMap<>();
        for (Entry input : inputs) {
            List<Match> matches = candidates.of(input.location());
            for (Node file : surely(input.location(), matches, stems)) {
                claim(input.location(), file);
            }
            matchesOf.put(input, matches);
        }
        for (Fit fit : List.of(Fit.WORDS, Fit.OTHER_CASE)) {
            for (Entry input : inputs) {
                if (isFree(input.node())) {
                    claimByChance(input, requireNonNull(matchesOf.get(input)), match -> match.fit() == fit);
                }
            }
        }
        // Such as a.sol beside a.ans.
        for (Entry input : inputs) {
            if (answers.containsKey(input.location())) {
                claimByChance(
                        input,
                        requireNonNull(matchesOf.get(input)),
                        match -> match.fit() == Fit.WORDS
                                && (!Conventions.isInput(match.file().name())
                                        || Conventions.isAnswer(match.file().name())));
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
            if (file != null && candidates.mayBeAnswer(file)) {
                found.add(file);
            }
        }
        if (found.isEmpty()) {
            // x.in.ans wins, unless it may be the answer of x.in.txt.
            for (Fit fit :
                    stems.contains(input) ? List.of(Fit.USUAL, Fit.WHOLE_NAME) : List.of(Fit.WHOLE_NAME, Fit.USUAL)) {
                matches.stream().filter(match -> match.fit() == fit).forEach(match -> found.add(match.file()));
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
            if (!wanted.test(match) || !isFree(match.file())) {
                continue;
            }
            recognised.add(match.file().location());
            if (!answers.containsKey(input.location())) {
                marksOf(match.file())
                        .filter(mark -> marksOf(input.node()).noneMatch(mark::equals))
                        .forEach(marks::add);
                for (Layout.Twin twin : layout.twins(folder)) {
                    if (input.origin() == Origin.MET
                            && !twin.isInAndOut()
                            && twin.of(folder).equals(match.file().location().parent())) {
                        twinsInUse.add(twin.inputs().holds(layout.base) ? twin.of(layout.base) : twin.answers());
                    }
                }
            }
            claim(input.location(), match.file());
        }
    }

    private boolean isFree(Node file) {
        return !claimed.contains(file.location()) && !answers.containsKey(file.location());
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
                        && candidates.mayBeAnswer(file)) {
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
            } else if (entry.node().isFolder()
                    && (entry.skip() == Skip.EXCLUDED || entry.skip() == Skip.INVALID_TESTS)) {
                layout.twins(place).forEach(twin -> leftOut.add(twin.of(place)));
                layout.usual(place).stream()
                        .filter(folder -> folder.name().equals(place.name()))
                        .forEach(leftOut::add);
            }
        }
        Stream<Entry> byName = entries.stream().filter(entry -> entry.role() == Role.ANSWER);
        return Stream.concat(byName.map(Entry::node), strays.stream())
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
