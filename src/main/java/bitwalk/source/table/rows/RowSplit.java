package bitwalk.source.table.rows;

import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consecutive tests of one table file, in a spool. There each follows a flag that says whether it opens its row. */
public record RowSplit(TableFile table, long firstRow, ByteRange range, long tests, long effort) implements Split {
    /** One row's tests are all in one spool, so the offset orders those. */
    public static final Comparator<RowSplit> ORDER = Comparator.<RowSplit>comparingInt(split -> split.table.index())
            .thenComparingLong(RowSplit::firstRow)
            .thenComparingLong(split -> split.range.offset());

    public static List<ContestFile.Name> names(List<RowSplit> splits, Worker worker) throws IOException {
        List<ContestFile.Name> names = new ArrayList<>();
        for (RowSplit split : splits) {
            try (Spool.Reader in = new Spool.Reader(worker.storage(), split.range)) {
                while (in.hasNext()) {
                    in.readBoolean();
                    names.add(TableTest.read(in).name(split.table));
                }
            }
        }
        return names;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        try (Spool.Reader in = new Spool.Reader(reader.storage(), range)) {
            for (long left = tests - 1; left >= 0; left--) {
                boolean opensRow = in.readBoolean();
                TableTest test = TableTest.read(in);
                ContestFile file = test.open(table, opensRow, reader);
                boolean goesOn = visitor.visit(file);
                if (test.input() != null) {
                    reader.keepWarnings(file.name().shown());
                }
                if (!goesOn && left > 0) {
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
