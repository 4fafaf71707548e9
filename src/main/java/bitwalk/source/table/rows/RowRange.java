package bitwalk.source.table.rows;

import bitwalk.source.Skip;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are read from the table file itself, by the task that solves them.
 *
 * @param end the row after its last
 */
record RowRange(TableFile table, Segment segment, Segment.Place from, long end, long tests, long effort)
        implements TableSplit {
    @Override
    public long firstRow() {
        return from.row();
    }

    @Override
    public Segment.@Nullable Place placeInText() {
        return segment.cuts().isEmpty() ? null : from;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        boolean goesOn = true;
        try (SegmentReader rows = new SegmentReader(reader.worker(), table, segment, from)) {
            for (TableRecord record = rows.next(0, end); record != null; record = rows.next(0, end)) {
                if (!goesOn) {
                    return new RowRange(table, segment, rows.place(), end, tests, effort);
                }
                reader.notes().skip(Skip.NO_INPUT, record.tests().isEmpty() ? 1 : 0);
                for (int i = 0; i < record.tests().size(); i++) {
                    goesOn &= record.tests().get(i).visit(table, i == 0, reader, visitor);
                }
            }
        }
        table.blob().checkUnchanged(reader.storage());
        return null;
    }

    @Override
    public @Nullable Split joinedWith(Split next) {
        return next instanceof RowRange later && later.table.index() == table.index() && later.firstRow() == end
                ? new RowRange(table, segment, from, later.end, tests + later.tests, effort + later.effort)
                : null;
    }
}
