package bitwalk.source;

import bitwalk.storage.NaturalOrder;
import bitwalk.work.State;
import bitwalk.work.Warnings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was noticed about the inputs besides their cases. Whoever finds, splits or reads them keeps some, and they merge. */
public final class Notes implements State<Notes> {
    /** The skips whose first few files are named, since one may hold tests. */
    private static final List<Skip> NAMED =
            List.of(Skip.OTHER_EXTENSION, Skip.ARCHIVE, Skip.TABLE, Skip.RUN, Skip.SIDE_FILE);

    private static final int FIRST_NAMED = 3;

    private final Map<Skip, Long> skipped = new HashMap<>();
    private final Map<Skip, List<String>> names = new HashMap<>();
    private final List<String> caseless = new ArrayList<>();
    private final Warnings warnings = new Warnings();
    private long unpaired;
    private @Nullable Long avoided;

    public void skip(Skip reason, long count) {
        if (count > 0) {
            skipped.merge(reason, count, Long::sum);
        }
    }

    public void skip(Skip reason, String name) {
        skip(reason, 1);
        name(reason, name);
    }

    private void name(Skip reason, String name) {
        if (NAMED.contains(reason)) {
            List<String> first = names.computeIfAbsent(reason, unused -> new ArrayList<>());
            first.add(name);
            first.sort(NaturalOrder::compare);
            first.subList(Math.min(FIRST_NAMED, first.size()), first.size()).clear();
        }
    }

    /** In the order of the reasons, and without those that never applied. */
    public SortedMap<Skip, Long> skipped() {
        return new TreeMap<>(skipped);
    }

    /** As in "2 answer files, 1 binary". */
    public String skippedInWords(Predicate<Skip> wanted) {
        return skipped().entrySet().stream()
                .filter(skip -> wanted.test(skip.getKey()))
                .map(skip -> String.format(
                        Locale.ROOT, "%,d %s", skip.getValue(), skip.getKey().label(skip.getValue())))
                .collect(Collectors.joining(", "));
    }

    /** The first few files that were skipped though they may hold tests, and then "..." if there are more. */
    public List<String> namedFiles() {
        List<String> first = NAMED.stream()
                .flatMap(reason -> names.getOrDefault(reason, List.of()).stream())
                .toList();
        boolean more = NAMED.stream()
                        .mapToLong(reason -> skipped.getOrDefault(reason, 0L))
                        .sum()
                > first.size();
        return more ? Stream.concat(first.stream(), Stream.of("...")).toList() : first;
    }

    /** The files in which not even one case could be read, and which may be no tests at all. Add to it. */
    public List<String> caseless() {
        return caseless;
    }

    public Warnings warnings() {
        return warnings;
    }

    /** How many answer files have no input. */
    public long unpaired() {
        return unpaired;
    }

    public void addUnpaired() {
        unpaired++;
    }

    /** How many cases a generator had to avoid; null if it was told of none. */
    public @Nullable Long avoided() {
        return avoided;
    }

    public void avoid(long cases) {
        avoided = cases;
    }

    @Override
    public void merge(Notes later) {
        later.skipped.forEach(this::skip);
        later.names.forEach((reason, first) -> first.forEach(name -> name(reason, name)));
        caseless.addAll(later.caseless);
        warnings.merge(later.warnings);
        unpaired += later.unpaired;
        avoided = avoided == null ? later.avoided : avoided;
    }
}
