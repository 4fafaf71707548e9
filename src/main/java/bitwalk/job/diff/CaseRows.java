package bitwalk.job.diff;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one run says of one case, as {@code diff} gathers it. */
final class CaseRows {
    static final List<Column> COLUMNS = List.of(
            Column.SOURCE,
            Column.CASE_INDEX,
            Column.FINGERPRINT,
            Column.STATUS,
            Column.ANSWER,
            Column.PARSE_NS,
            Column.SOLUTION,
            Column.VERDICT);

    private final List<Difference.Side> sides = new ArrayList<>(1);
    private final List<@Nullable String[]> judged = new ArrayList<>(1);

    /** A row as it crosses the shuffle. Its first value is its run, and a further row has no status. */
    static @Nullable String[] valuesOf(String run, Row row) {
        return new @Nullable String[] {
            run,
            row.text(Column.FINGERPRINT),
            row.isFurther() ? null : row.text(Column.STATUS),
            row.text(Column.ANSWER),
            requireNonNullElse(row.text(Column.SOLUTION), ""),
            row.text(Column.VERDICT)
        };
    }

    void add(@Nullable String[] values) {
        String status = values[2];
        if (status != null) {
            sides.add(new Difference.Side(values[1], status, values[3]));
        }
        if (values[5] != null) {
            judged.add(values);
        }
    }

    /** A verdict is compared where both runs gave one to the same input. */
    List<Difference> changesIn(CaseRows later, String source, long caseIndex, SolutionPairs solutions) {
        List<Difference> differences = Difference.between(source, caseIndex, sides, later.sides);
        solutions.later().forEach((oldName, newName) -> {
            Map<String, List<String>> now = later.verdictsByInput(newName);
            verdictsByInput(oldName).forEach((input, before) -> {
                List<String> after = new ArrayList<>(now.getOrDefault(input, List.of()));
                before.removeIf(after::remove);
                for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
                    Difference.Verdicts verdicts = new Difference.Verdicts(newName, before.get(i), after.get(i));
                    differences.add(new Difference(source, caseIndex, null, null, verdicts));
                }
            });
        });
        return differences;
    }

    /** There is one verdict at most, unless rows of a table shared a source. */
    private Map<String, List<String>> verdictsByInput(String solution) {
        Map<String, List<String>> verdicts = new TreeMap<>();
        judged.stream()
                .filter(values -> solution.equals(values[4]))
                .forEach(values -> verdicts.computeIfAbsent(String.valueOf(values[1]), unused -> new ArrayList<>())
                        .add(requireNonNull(values[5])));
        return verdicts;
    }
}
