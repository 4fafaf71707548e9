package bitwalk.source.table.rows;

import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Consecutive tests of one table file, in a spool. There each follows a flag that says whether it opens its row. */
public record RowSplit(TableFile table, long firstRow, ByteRange range, long tests, long effort) implements TableSplit {

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        try (Spool.Reader in = new Spool.Reader(reader.storage(), range)) {
            for (long left = tests - 1; left >= 0; left--) {
                boolean opensRow = in.readBoolean();
                TableTest test = TableTest.read(in);
                if (!test.visit(table, opensRow, reader, visitor) && left > 0) {
                    return new RowSplit(table, test.row(), in.rest(), left, effort);
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable Split joinedWith(Split next) {
        if (!(next instanceof RowSplit later) || later.table.index() != table.index()) {
            return null;
        }
        ByteRange both = range.joinedWith(later.range);
        return both == null ? null : new RowSplit(table, firstRow, both, tests + later.tests, effort + later.effort);
    }
}
