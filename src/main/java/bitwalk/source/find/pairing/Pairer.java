package bitwalk.source.find.pairing;

import static java.util.stream.Collectors.toSet;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerFolders;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.NameRule;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Gives each input file its answer file, by one {@link #table} of rules. */
public final class Pairer {
    /**
     * The pairs, and what was left over.
     *
     * @param inputs in natural order, less the ones that turned out to be answer files
     * @param answers for each input file that has one, its answer file
     * @param spares for each input file, the files that could be its answer too, and are no other input's
     * @param unpaired the answer files that no input file would read
     * @param recognised the files that only their pairing shows to be answer files
     */
    public record Result(
            List<Node> inputs,
            Map<Location, Node> answers,
            Map<Location, List<Node>> spares,
            List<Node> unpaired,
            Set<Location> recognised,
            Map<Location, AnswerTarget> targets) {}

    /**
     * A row of the table.
     *
     * @param files what may be an input's answer, the best first
     * @param sure false if the names may fit by chance. The rule then takes only files that no other has used, so {@code zoom_out.txt}
     *     stays an input if it has an answer file of its own, or if {@code zoom_in.txt} has
     */
    private record Rule(IOFunction<Location, List<Node>> files, boolean sure) {}

    private static final int READS_AT_ONCE = 32;

    /** Each rule applies to the inputs that are still without an answer file. {@code A.inp} thus doesn't take that of {@code a.inp}. */
    private final List<Rule> table = List.of(
            new Rule(this::askedFor, true),
            new Rule(this::usuallyNamed, true),
            new Rule(input -> byWordsOrTwins(input, Match::hasSameCase), false),
            new Rule(input -> byWordsOrTwins(input, match -> true), false),
            new Rule(this::withoutItsNumber, true));

    private final Listing listing;
    private final Folders folders;
    private final AnswerFolders answerFolders;
    private final Map<Location, Map<String, List<Node>>> byKey = new HashMap<>();
    private final Map<Location, Node> chosen = new HashMap<>();
    private final Map<Location, List<Node>> spares = new HashMap<>();

    /** Each input's answer and spares. */
    private final Set<Location> claimed = new HashSet<>();

    private final Set<Location> recognised = new HashSet<>();

    /** Those among them such as {@code output07.txt} beside {@code input07.txt}, which are not opened to be sure. */
    private final Set<Location> outputs = new HashSet<>();

    private final Orphans orphans;
    private @Nullable Set<Location> stems;

    private Pairer(Listing listing) {
        this.listing = listing;
        this.folders = listing.folders;
        this.answerFolders = new AnswerFolders(listing);
        this.orphans = new Orphans(listing, answerFolders);
    }

    public static Result pair(Listing listing, AnswerUse answers) throws IOException {
        // A command that reads no answers pairs only so as not to take one for an input.
        boolean needed = answers != AnswerUse.IGNORED
                || listing.inputs.keySet().stream().anyMatch(input -> WordSwap.mayBeSwapped(input.below(listing.base)))
                || listing.others.stream().anyMatch(file -> WordSwap.mayBeSwapped(file.name()));
        return needed
                ? new Pairer(listing).pair(answers)
                : new Result(listing.sortedInputs(), Map.of(), Map.of(), List.of(), Set.of(), Map.of());
    }

    private Result pair(AnswerUse answers) throws IOException {
        List<Node> listed = listing.sortedInputs();
        // An excluded input takes part, so that its answer file is left out with it.
        List<Location> all = Stream.concat(listed.stream(), listing.excludedInputs.stream())
                .map(Node::location)
                .toList();
        for (Rule rule : table) {
            for (Location input : all) {
                if (!chosen.containsKey(input) && !(rule.sure ? outputs : claimed).contains(input)) {
                    apply(rule, input);
                }
            }
        }
        for (Location input : all) {
            addSwappedSpares(input);
        }
        List<Node> strays = orphans.find(this::isFree);
        strays.forEach(stray -> recognised.add(stray.location()));
        if (answers == AnswerUse.IGNORED) {
            keepThoseWithCases(listed);
        }
        List<Node> inputs = listed.stream()
                .filter(input -> listing.named.contains(input.location()) || !recognised.contains(input.location()))
                .toList();
        if (answers == AnswerUse.IGNORED) {
            return new Result(inputs, Map.of(), Map.of(), List.of(), recognised, Map.of());
        }
        Set<Node> taken = new HashSet<>(chosen.values());
        spares.values().forEach(files -> files.removeIf(taken::contains));
        Set<Location> read = inputs.stream().map(Node::location).collect(toSet());
        chosen.keySet().retainAll(read);
        return new Result(
                inputs,
                chosen,
                spares,
                orphans.unpaired(strays, file -> claimed.contains(file) || read.contains(file)),
                recognised,
                answers == AnswerUse.UPDATED ? new Targets(listing, answerFolders, chosen).of(inputs) : Map.of());
    }

    /** The first file becomes the input's answer, and the rest its spares. */
    private void apply(Rule rule, Location input) throws IOException {
        for (Node file : rule.files.apply(input)) {
            claim(input, file);
            if (!rule.sure) {
                recognised.add(file.location());
                orphans.noteSwapped(input, file);
            }
        }
    }

    private void claim(Location input, Node file) {
        claimed.add(file.location());
        if (chosen.putIfAbsent(input, file) != null) {
            spares.computeIfAbsent(input, unused -> new ArrayList<>()).add(file);
        }
    }

    private boolean isFree(Node file) {
        return !claimed.contains(file.location()) && !chosen.containsKey(file.location());
    }

    private List<Node> askedFor(Location input) throws IOException {
        List<Node> found = new ArrayList<>();
        for (Location answer : Targets.askedFor(input, listing, answerFolders)) {
            Node file = folders.file(answer.parent(), answer.name());
            if (file != null && listing.mayBeAnswer(file)) {
                found.add(file);
            }
        }
        return found;
    }

    private List<Node> usuallyNamed(Location input) throws IOException {
        List<Node> found = new ArrayList<>(1);
        for (Match match : matches(input, answerFolders.usual(input.parent()), Match::isUsual)) {
            // x.in.ans wins, unless it may be the answer of x.in.txt.
            boolean wins = match.name() instanceof NameRule.WholeName && !isStemOfAnother(input);
            found.add(wins ? 0 : found.size(), match.file());
            if (match.isBeside()
                    && match.isOutputName()
                    && !listing.roles.isInput(match.file().location())) {
                recognised.add(match.file().location());
                outputs.add(match.file().location());
            }
        }
        return found;
    }

    private List<Node> byWordsOrTwins(Location input, Predicate<Match> wanted) throws IOException {
        Set<Location> places = new LinkedHashSet<>(answerFolders.usual(input.parent()));
        answerFolders.twins(input.parent()).forEach(twin -> places.add(twin.folder()));
        return matches(input, places, wanted.and(match -> isFree(match.file()))).stream()
                .map(Match::file)
                .toList();
    }

    /** A file such as {@code x.1} that is named or matched, and has no answer of its own, has that of {@code x}. */
    private List<Node> withoutItsNumber(Location input) throws IOException {
        return !listing.picked.contains(input) || !Conventions.isNumbered(input.name())
                ? List.of()
                : matches(
                                input.sibling(FileNames.stem(input.name()) + ".in"),
                                answerFolders.usual(input.parent()),
                                match -> match.isUsual() && match.name() instanceof NameRule.Ending)
                        .stream()
                        .map(Match::file)
                        .toList();
    }

    /** Such as {@code a.sol} beside {@code a.ans}. */
    private void addSwappedSpares(Location input) throws IOException {
        if (chosen.containsKey(input)) {
            for (Match spare : matches(
                    input,
                    answerFolders.usual(input.parent()),
                    match -> match.hasSameCase()
                            && isFree(match.file())
                            && match.name() instanceof WordSwap
                            && !Conventions.isInput(match.file().name()))) {
                claim(input, spare.file());
                recognised.add(spare.file().location());
            }
        }
    }

    /** In the order of the folders. */
    private List<Match> matches(Location input, Collection<Location> places, Predicate<Match> wanted)
            throws IOException {
        List<String> keys = NameRule.keysFor(input.name());
        List<Match> all = new ArrayList<>(1);
        for (Location folder : places) {
            Collection<Node> nodes = folders.list(folder);
            Map<String, List<Node>> index = byKey.computeIfAbsent(
                    folder,
                    unused -> nodes.stream()
                            .filter(Node::isFile)
                            .collect(Collectors.groupingBy(node -> WordSwap.key(node.name()))));
            int first = all.size();
            for (String key : keys) {
                for (Node file : index.getOrDefault(key, List.of())) {
                    NameRule name = file.location().equals(input) ? null : NameRule.between(input.name(), file.name());
                    Match match = name == null ? null : new Match(input, file, name);
                    if (match != null && match.isPossible() && wanted.test(match) && listing.mayBeAnswer(file)) {
                        all.add(match);
                    }
                }
            }
            all.subList(first, all.size()).sort(Match.ORDER);
        }
        return all;
    }

    private boolean isStemOfAnother(Location input) {
        if (stems == null) {
            stems = listing.inputs.keySet().stream()
                    .map(other -> other.sibling(FileNames.stem(other.name())))
                    .collect(toSet());
        }
        return stems.contains(input);
    }

    /**
     * An input such as {@code fan_out.txt} stays one if it holds a case. Where no answers are read, nothing else would show that it was
     * passed over.
     */
    private void keepThoseWithCases(List<Node> listed) throws IOException {
        List<Node> doubtful = listed.stream()
                .filter(input -> recognised.contains(input.location())
                        && (!outputs.contains(input.location()) || Conventions.hasInputExtension(input.name())))
                .toList();
        Iterator<Boolean> holds = new IoThreads(READS_AT_ONCE, "pairing", Feedback.NONE)
                .map(doubtful, folders::holdsCase)
                .iterator();
        for (Node input : doubtful) {
            if (holds.next()) {
                recognised.remove(input.location());
            }
        }
    }
}
