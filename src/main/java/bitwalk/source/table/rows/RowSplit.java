package bitwalk.source.table.rows;

import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive tests of one table file, in their copy. There each follows a flag that says whether it opens its row.
 *
 * @param offset where the first test starts in {@code copy}, and {@code end} where the last one ends
 */
public record RowSplit(TableFile table, long firstRow, Location copy, long offset, long end, long tests, long effort)
        implements Split {
    /** One row's tests are all in one copy, so the offset orders those. */
    public static final Comparator<RowSplit> ORDER = Comparator.<RowSplit>comparingInt(split -> split.table.index())
            .thenComparingLong(RowSplit::firstRow)
            .thenComparingLong(RowSplit::offset);

    public static List<ContestFile.Name> names(List<RowSplit> splits, Worker worker) throws IOException {
        List<ContestFile.Name> names = new ArrayList<>();
        for (RowSplit split : splits) {
            try (DataInputStream in = new DataInputStream(split.open(worker.storage()))) {
                for (long test = 0; test < split.tests; test++) {
                    in.readBoolean();
                    names.add(TableTest.read(in).name(split.table.name()));
                }
            }
        }
        return names;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        try (BoundedInputStream counted = BoundedInputStream.builder()
                .setInputStream(open(reader.storage()))
                .get()) {
            DataInputStream in = new DataInputStream(counted);
            for (long done = 1; done <= tests; done++) {
                boolean opensRow = in.readBoolean();
                TableTest test = TableTest.read(in);
                ContestFile file = test.open(table, opensRow, reader);
                boolean goesOn = visitor.visit(file);
                if (test.input() != null) {
                    reader.keepWarnings(file.name().shown());
                }
                if (!goesOn && done < tests) {
                    return new RowSplit(
                            table, test.row(), copy, offset + counted.getCount(), end, tests - done, effort);
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable Split joinedWith(Split next) {
        return next instanceof RowSplit later
                        && later.table.index() == table.index()
                        && later.copy.equals(copy)
                        && later.offset == end
                ? new RowSplit(table, firstRow, copy, offset, later.end, tests + later.tests, effort + later.effort)
                : null;
    }

    private InputStream open(Storage storage) throws IOException {
        return new BufferedInputStream(storage.open(copy, offset), 1 << 16);
    }
}
