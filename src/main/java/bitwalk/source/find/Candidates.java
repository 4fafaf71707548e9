package bitwalk.source.find;

import static java.util.stream.Collectors.groupingBy;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the files that could be an input's answer, by their names and their folders. */
final class Candidates {
    /** How a file's name fits an input's. From {@code WORDS} on, it may do so by chance. */
    enum Fit {
        WHOLE_NAME,
        USUAL,
        WORDS,
        OTHER_CASE
    }

    record Match(Node file, Fit fit, int folder) {}

    /** The nearest folder first, and in it unpacked files, then by their extensions, and lower case before any other. */
    private static final Comparator<Match> BEST_FIRST = Comparator.comparingInt(Match::folder)
            .thenComparing(match -> FileNames.hasExtension(match.file.name(), ".gz"))
            .thenComparingInt(match -> rank(FileNames.withoutGzip(match.file.name())));

    private final Layout layout;
    private final Map<Location, Map<String, List<Node>>> filesByKey = new HashMap<>();

    Candidates(Layout layout) {
        this.layout = layout;
    }

    boolean mayBeAnswer(Node file) throws IOException {
        return !layout.exclusions.covers(file.location()) && !layout.folders.isProgram(file);
    }

    /** The best first. Any name in a twin other than {@code out} may fit by chance. */
    List<Match> of(Location input) throws IOException {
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
        if (Conventions.isAnswerByExtension(input, file)) {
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
}
