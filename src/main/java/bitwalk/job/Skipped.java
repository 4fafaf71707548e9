package bitwalk.job;

import bitwalk.source.Catalog;
import bitwalk.source.NonTests;
import bitwalk.source.Skip;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.Remarks;
import bitwalk.work.States;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What was passed over among the inputs.
 *
 * @param namedFiles the first few files that were skipped for their extension, since one may be a misnamed test
 * @param caseless the files that were not skipped, though no case could be read in them
 */
public record Skipped(Map<Skip, Long> counts, List<String> namedFiles, List<String> caseless) {
    public static final Skipped NOTHING = new Skipped(Map.of(), List.of(), List.of());

    public static Skipped of(Inputs inputs, Catalog catalog) {
        return new Skipped(
                Skip.sum(inputs.remarks().skipped(), catalog.skipped()),
                Stream.concat(
                                inputs.remarks().namedFiles().stream(),
                                catalog.sideFiles().stream().limit(Remarks.FIRST_NAMED))
                        .toList(),
                catalog.caseless());
    }

    /** With what the tasks found as they opened their files. */
    public static Skipped of(Inputs inputs, Catalog catalog, States states) {
        Skipped known = of(inputs, catalog);
        NonTests opened = states.get(NonTests.class, NonTests::new);
        return new Skipped(
                Skip.sum(known.counts, Map.of(Skip.BINARY, (long)
                        opened.binaries().size())),
                known.namedFiles,
                Stream.concat(known.caseless.stream(), opened.caseless().stream())
                        .toList());
    }

    /** As the manifest spells them. */
    public Map<String, Long> byName() {
        Map<String, Long> named = new LinkedHashMap<>();
        counts.forEach((reason, count) -> named.put(reason.name().toLowerCase(Locale.ROOT), count));
        return named;
    }
}
