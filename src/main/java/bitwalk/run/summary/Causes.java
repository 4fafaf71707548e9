package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.storage.NaturalOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Findings grouped by cause, in bounded memory.
 *
 * <p>Of too many causes, those that come first in {@link Cause#ORDER} are kept. A cause that is kept in the end was then
 * never dropped on the way, so its count is exact, and the result is the same however the rows were split and merged.
 * Keeping the most frequent would give neither, and would lose the rare ones.
 */
public final class Causes {
    public static final int MOST_CAUSES = 100;

    private static final int MOST_EXAMPLES = 3;

    /** Stray answers have no case, and only the detail tells where they stand. */
    private static final Comparator<Row> EXAMPLE_ORDER = Row.ORDER
            .thenComparing(row -> requireNonNullElse(row.text(Column.DETAIL), ""), NaturalOrder::compare)
            .thenComparing(row -> requireNonNullElse(row.text(Column.GOT), ""));

    private final Map<Cause, Group> groups = new HashMap<>();
    private long ungrouped;

    /** All findings of one cause. The examples are the first finding in each of the first few sources. */
    public record Group(Cause cause, long count, List<Row> examples) {
        private Group plus(Group other) {
            Set<String> sources = new HashSet<>();
            List<Row> first = new ArrayList<>(examples);
            first.addAll(other.examples);
            first.sort(EXAMPLE_ORDER);
            first.removeIf(row -> !sources.add(row.shownSource()) || sources.size() > MOST_EXAMPLES);
            return new Group(cause, count + other.count, first);
        }
    }

    /** A row that is no finding is passed over. */
    void add(Row row) {
        if (row.isFinding()) {
            add(new Group(Cause.of(row), 1, List.of(row.brief())));
        }
    }

    void merge(Causes other) {
        other.groups.values().forEach(this::add);
        ungrouped += other.ungrouped;
    }

    /** The largest first. */
    public List<Group> groups() {
        return groups.values().stream()
                .sorted(Comparator.comparingLong(Group::count).reversed().thenComparing(Group::cause, Cause.ORDER))
                .toList();
    }

    /** How many findings have a cause that was not kept. */
    public long ungrouped() {
        return ungrouped;
    }

    private void add(Group group) {
        groups.merge(group.cause(), group, Group::plus);
        if (groups.size() > MOST_CAUSES) {
            Cause last = Collections.max(groups.keySet(), Cause.ORDER);
            ungrouped += requireNonNull(groups.remove(last)).count();
        }
    }
}
