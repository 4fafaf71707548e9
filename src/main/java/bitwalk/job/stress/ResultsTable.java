package bitwalk.job.stress;

import bitwalk.manifest.Standing;
import bitwalk.run.summary.StandingWords;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import bitwalk.text.Printable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** {@code _results.csv}: a row of grades for each solution. */
final class ResultsTable {
    private ResultsTable() {}

    /** {@code grades} has none for a solution that doesn't build. */
    static String of(List<Standing> standings, Map<String, Grades> grades) {
        long files =
                grades.values().stream().mapToLong(each -> each.files).max().orElse(0);
        List<String> listed = files > Grades.MOST_LISTED_FILES
                ? List.of()
                : grades.values().stream()
                        .flatMap(each -> each.byFile.keySet().stream())
                        .distinct()
                        .sorted(NaturalOrder::compare)
                        .toList();
        StringBuilder table = new StringBuilder(
                line(Stream.of("solution", "outcome", "passed", "files", "cpu_ms", "peak_mb"), listed.stream()));
        for (Standing standing : standings) {
            Grades own = grades.getOrDefault(standing.name(), new Grades());
            table.append(line(
                    Stream.of(
                            standing.name(),
                            StringUtils.substringBefore(StandingWords.outcome(standing), ','),
                            standing.stopped() ? "" : Long.toString(own.passed),
                            Long.toString(files),
                            own.files == 0 ? "" : Long.toString(Math.round(own.slowestNanos / 1e6)),
                            own.peakBytes == 0
                                    ? ""
                                    : String.format(Locale.ROOT, "%.1f", own.peakBytes / (double) (1 << 20))),
                    listed.stream()
                            .map(file ->
                                    standing.ran() ? Objects.toString(own.byFile.get(file), "") : Verdict.CE.name())));
        }
        return table.toString();
    }

    private static String line(Stream<String> fixed, Stream<String> ofFiles) {
        return Stream.concat(fixed, ofFiles).map(ResultsTable::field).collect(Collectors.joining(",", "", "\n"));
    }

    /** An apostrophe keeps a spreadsheet from taking a name for a formula, also where it splits at semicolons. */
    private static String field(String text) {
        String safe = Printable.of(text).replaceAll("(^|;)(?=[ \"]*[=+@-])", "$1'");
        return StringUtils.containsAny(safe, ",\";") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
