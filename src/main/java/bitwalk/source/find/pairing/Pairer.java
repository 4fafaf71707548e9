package bitwalk.source.find.pairing;

import static java.util.stream.Collectors.toSet;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Classifier;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.NamingRules;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Step three: gives each input file its answer file. The rules apply in this order, each to the inputs that are still
 * without one: {@code --pair}, the table of {@link NamingRules}, and swapped words.
 */
public final class Pairer {
    /**
     * The pairs, and what was left over.
     *
     * @param inputs those of step two, less the ones that turned out to be answer files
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

    private static final int READS_AT_ONCE = 32;

    private final Listing listing;
    private final Classifier.Result files;
    private final Folders folders;
    private final Places places;
    private final Pairs pairs = new Pairs();
    private @Nullable Set<Location> stems;

    private Pairer(Storage storage, Listing listing, Classifier.Result files) {
        this.listing = listing;
        this.files = files;
        this.folders = new Folders(storage, listing.folders(), Feedback.NONE);
        this.places = new Places(folders, listing);
    }

    public static Result pair(Storage storage, Listing listing, Classifier.Result files, AnswerUse answers)
            throws IOException {
        // A command that reads no answers pairs only so as not to take one for an input.
        boolean needed = answers != AnswerUse.IGNORED
                || files.inputs().stream()
                        .anyMatch(
                                input -> WordSwap.mayBeSwapped(input.location().below(listing.base())))
                || files.others().stream().anyMatch(file -> WordSwap.mayBeSwapped(file.name()));
        return needed
                ? new Pairer(storage, listing, files).pair(answers)
                : new Result(files.inputs(), Map.of(), Map.of(), List.of(), Set.of(), Map.of());
    }

    private Result pair(AnswerUse answers) throws IOException {
        // An excluded input takes part, so that its answer file is left out with it.
        List<Location> all = Stream.concat(files.inputs().stream(), files.excludedInputs().stream())
                .map(Node::location)
                .toList();
        for (Location input : all) {
            pairs.offer(input, existing(places.byPairRules(input)));
            if (!pairs.hasAnswer(input)) {
                pairByTable(input);
            }
        }
        WordPairer words = new WordPairer(folders, places, pairs, files);
        words.pair(all);
        for (Location input : files.picked()) {
            pairWithoutNumber(input);
        }

        List<Node> orphans = words.orphans(listing.base());
        Set<Location> recognised = new HashSet<>(words.found());
        orphans.forEach(orphan -> recognised.add(orphan.location()));
        if (answers == AnswerUse.IGNORED) {
            holdingCases(recognised).forEach(recognised::remove);
        }
        List<Node> inputs = files.inputs().stream()
                .filter(input -> files.named().contains(input.location()) || !recognised.contains(input.location()))
                .toList();
        if (answers == AnswerUse.IGNORED) {
            return new Result(inputs, Map.of(), Map.of(), List.of(), recognised, Map.of());
        }
        Set<Location> read = inputs.stream().map(Node::location).collect(toSet());
        Map<Location, Node> chosen = pairs.answersOf(read);
        return new Result(
                inputs,
                chosen,
                pairs.spares(),
                unpaired(orphans, read),
                recognised,
                answers == AnswerUse.UPDATED
                        ? new Targets(folders, places, listing, chosen).of(inputs, files.excludedInputs())
                        : Map.of());
    }

    /**
     * The inputs that are named like answers and hold a case, such as {@code fan_out.txt}. Where no answers are read, nothing
     * else would show that they were passed over.
     */
    private List<Location> holdingCases(Set<Location> recognised) throws IOException {
        List<Node> doubtful = files.inputs().stream()
                .filter(input -> recognised.contains(input.location()))
                .toList();
        List<Boolean> holds = new IoThreads(READS_AT_ONCE, "pairing", Feedback.NONE).map(doubtful, folders::holdsCase);
        return IntStream.range(0, doubtful.size())
                .filter(holds::get)
                .mapToObj(i -> doubtful.get(i).location())
                .toList();
    }

    private void pairByTable(Location input) throws IOException {
        List<Node> found = new ArrayList<>(1);
        for (Places.Place place : places.usual(input.parent())) {
            for (NamingRules.Name name : place.namesFor(input)) {
                Node file = places.answerAt(place.folder(), name.file());
                if (file != null) {
                    // x.in.ans is written only where x.ans would be ambiguous, so it wins, unless it may be x.in.txt's.
                    boolean wins = name.layout().equals(NamingRules.WHOLE_NAME) && !isStemOfAnother(input);
                    found.add(wins ? 0 : found.size(), file);
                }
            }
        }
        pairs.offer(input, found);
    }

    private boolean isStemOfAnother(Location input) {
        if (stems == null) {
            stems = files.inputs().stream()
                    .map(other -> other.location().sibling(FileNames.stem(other.name())))
                    .collect(toSet());
        }
        return stems.contains(input);
    }

    /** A file such as {@code x.1} that is named or matched, and has no answer of its own, has that of {@code x}. */
    private void pairWithoutNumber(Location input) throws IOException {
        if (!pairs.hasAnswer(input) && Conventions.isNumbered(input.name())) {
            List<Location> names = new ArrayList<>();
            for (Places.Place place : places.usual(input.parent())) {
                place.rules()
                        .byEnding(FileNames.stem(input.name()))
                        .forEach(name -> names.add(place.folder().child(name)));
            }
            pairs.offer(input, existing(names));
        }
    }

    private List<Node> existing(List<Location> answers) throws IOException {
        List<Node> found = new ArrayList<>();
        for (Location answer : answers) {
            Node file = places.answerAt(answer.parent(), answer.name());
            if (file != null) {
                found.add(file);
            }
        }
        return found;
    }

    private List<Node> unpaired(List<Node> orphans, Set<Location> inputs) throws IOException {
        Location answersFolder = listing.answersFolder();
        List<Location> leftOut = answersOfUnreadFolders();
        return Stream.concat(files.answers().stream(), orphans.stream())
                .filter(answer -> !pairs.isClaimed(answer.location()) && !inputs.contains(answer.location()))
                .filter(answer -> !files.picked().contains(answer.location()))
                .filter(answer -> answersFolder == null || answersFolder.holds(answer.location()))
                .filter(answer -> leftOut.stream().noneMatch(folder -> folder.holds(answer.location())))
                .distinct()
                .toList();
    }

    /** A folder that is left out takes its mirrors and twins along. */
    private List<Location> answersOfUnreadFolders() throws IOException {
        List<Location> answers = new ArrayList<>();
        for (Location folder : files.unreadFolders()) {
            places.twins(folder).forEach(twin -> answers.add(twin.folder()));
            places.mirrors().of(folder).stream()
                    .filter(mirror -> mirror.name().equals(folder.name()))
                    .forEach(answers::add);
        }
        return answers;
    }
}
