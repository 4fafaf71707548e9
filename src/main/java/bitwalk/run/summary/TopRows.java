package bitwalk.run.summary;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The few rows that come first: by the highest value in a column, or else by source and case, with one for each fate. */
public final class TopRows {
    private final int limit;
    private final @Nullable Column highest;
    private final List<Row> rows = new ArrayList<>();

    /** No lower value can get in. */
    private long least = Long.MIN_VALUE;

    TopRows(int limit, @Nullable Column highest) {
        this.limit = limit;
        this.highest = highest;
    }

    List<Row> rows() {
        return List.copyOf(rows);
    }

    /** A row with no value in the column is passed over. */
    void offer(Row row) {
        if (highest == null || (row.has(highest) && row.valueOf(highest) >= least)) {
            insert(row);
        }
    }

    private void insert(Row row) {
        int place = rows.size();
        while (place > 0 && comesBefore(row, rows.get(place - 1))) {
            place--;
        }
        if (place < limit && !(highest == null && place > 0 && row.sharesFateOf(rows.get(place - 1)))) {
            if (highest == null && place < rows.size() && row.sharesFateOf(rows.get(place))) {
                rows.remove(place);
            }
            rows.add(place, row.brief());
            rows.subList(Math.min(limit, rows.size()), rows.size()).clear();
            least = highest != null && rows.size() == limit
                    ? rows.get(limit - 1).valueOf(highest)
                    : least;
        }
    }

    void merge(TopRows other) {
        other.rows.forEach(this::offer);
    }

    private boolean comesBefore(Row row, Row other) {
        int byValue = highest == null ? 0 : Long.compare(other.valueOf(highest), row.valueOf(highest));
        return byValue != 0 ? byValue < 0 : Row.ORDER.compare(row, other) < 0;
    }
}
