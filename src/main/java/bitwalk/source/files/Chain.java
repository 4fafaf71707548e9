package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Bookmark;
import bitwalk.source.Splitter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Joins the stretches of one file (Ge and others, "Speculative distributed CSV data parsing", 2019).
 *
 * <p>Two readers that stand at the same place read the same from there on, but for the numbers of cases and lines. So a
 * stretch is proven from the place at which a proven one ends, and the head of the file needs no proof.
 */
final class Chain {
    /** Keeps a task's description small. A reader that meets none of so many places reads on to the end of the file. */
    private static final int MOST_PLACES = 4096;

    private final Stretch head;
    private final List<Stretch> stretches = new ArrayList<>();

    /** For each place at which a range begins, the rest of its stretch. */
    private final NavigableMap<Long, Stretch> onward = new TreeMap<>();

    Chain(Stretch head) {
        this.head = head;
        stretches.add(head);
    }

    /** Equal for bookmarks from which readers read alike. */
    static long place(Bookmark bookmark) {
        return 2 * bookmark.mark().offset() + (bookmark.mark().lineStart() ? 1 : 0);
    }

    void add(Stretch stretch) {
        stretches.add(stretch);
        List<Splitter.Range<Bookmark>> ranges = stretch.ranges();
        for (int i = 0; i < ranges.size(); i++) {
            onward.putIfAbsent(
                    place(requireNonNull(ranges.get(i).from())),
                    new Stretch(ranges.subList(i, ranges.size()), stretch.end()));
        }
    }

    /** The places at which a reader that starts at a loose end can rejoin the chain. */
    Set<Long> placesAfter(Bookmark end) {
        return onward.tailMap(place(end)).keySet().stream().limit(MOST_PLACES).collect(Collectors.toSet());
    }

    /** The ends of stretches from which no other goes on. */
    List<Bookmark> looseEnds() {
        Set<Long> seen = new HashSet<>(onward.keySet());
        return stretches.stream()
                .map(Stretch::end)
                .filter(Objects::nonNull)
                .filter(end -> seen.add(place(end)))
                .toList();
    }

    /** The ranges of the whole file, with their true indexes and lines. There must be no loose end. */
    List<Splitter.Range<Bookmark>> ranges() {
        List<Splitter.Range<Bookmark>> proven = new ArrayList<>(head.ranges());
        for (Bookmark reached = head.end(); reached != null; ) {
            Stretch next = requireNonNull(onward.get(place(reached)));
            Bookmark guess = requireNonNull(next.ranges().get(0).from());
            long cases = reached.index() - guess.index();
            long lines = reached.mark().line() - guess.mark().line();
            for (Splitter.Range<Bookmark> range : next.ranges()) {
                // A stretch that starts at the end mark has no case. The split before it reads the mark.
                if (range.items() > 0) {
                    proven.add(range.shifted(from -> from.shifted(cases, lines)));
                }
            }
            reached = next.end() == null ? null : next.end().shifted(cases, lines);
        }
        return proven;
    }
}
