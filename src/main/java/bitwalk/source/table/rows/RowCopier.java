package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.source.Notes;
import bitwalk.source.Skip;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.spark.Packed;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Copies the tests that one task reads from a table into a spool, and divides them into splits.
 *
 * @param mostSplits for each file that a task reads, or part of one
 * @param onlyMissing whether tests with a stored answer are left out
 */
public record RowCopier(
        Packed<List<TableFile>> files, Location scratch, int mostSplits, boolean onlyMissing, ReadOptions reading)
        implements Serializable {
    private static final int FIRST_SAMPLED = 16;

    /** {@code answered} has a few of the tests that are left out for their answers: the first ones, and then ever fewer. */
    public record Copied(List<TableSplit> splits, List<Split> answered, Notes notes, AnswerStyle style) {
        Copied() {
            this(new ArrayList<>(), new ArrayList<>(), new Notes(), new AnswerStyle());
        }
    }

    private record Place(long offset, long row) {}

    /** The same, with its splits divided among this many readers. */
    public RowCopier sharedBy(int readers) {
        return new RowCopier(files, scratch, Math.max(4, mostSplits / Math.max(1, readers)), onlyMissing, reading);
    }

    /** {@code records} gives the rows in the order of their files, and null after the last. */
    public Copied copy(IOSupplier<@Nullable TableRecord> records, Worker worker) throws IOException {
        List<TableFile> tables = files.get();
        Location copy = worker.folder(scratch).child("rows");
        Copied copied = new Copied();
        RowEfforts efforts = new RowEfforts(reading);
        try (Spool out = new Spool(worker.storage(), copy);
                Spool sample = onlyMissing ? new Spool(worker.storage(), copy.sibling("answered")) : null) {
            for (TableRecord record = records.get(); record != null; ) {
                TableFile table = tables.get(record.table());
                Place first = null;
                Splitter<Place> splitter = new Splitter<>(mostSplits, 0);
                for (; record != null && record.table() == table.index(); record = records.get()) {
                    boolean opensRow = true;
                    for (TableTest test : kept(record, table, copied, sample)) {
                        Place place = new Place(out.position(), test.row());
                        first = requireNonNullElse(first, place);
                        splitter.add(place, efforts.of(test, false));
                        out.writeBoolean(opensRow);
                        test.write(out);
                        opensRow = false;
                    }
                }
                table.blob().checkUnchanged(worker.storage());
                List<Splitter.Range<Place>> ranges = splitter.ranges();
                for (int i = 0; first != null && i < ranges.size(); i++) {
                    Splitter.Range<Place> range = ranges.get(i);
                    Place from = requireNonNullElse(range.from(), first);
                    long end = i + 1 < ranges.size()
                            ? requireNonNull(ranges.get(i + 1).from()).offset
                            : out.position();
                    ByteRange bytes = new ByteRange(copy, from.offset, end - from.offset);
                    copied.splits().add(new RowSplit(table, from.row, bytes, range.items(), range.effort()));
                }
            }
        }
        return copied;
    }

    /** The tests to be solved. What is left out is counted. There is a {@code sample} only if answered tests are left out. */
    private List<TableTest> kept(TableRecord record, TableFile table, Copied copied, @Nullable Spool sample)
            throws IOException {
        if (!record.selected() || record.tests().isEmpty()) {
            copied.notes().skip(record.selected() ? Skip.NO_INPUT : Skip.UNSELECTED, 1);
            return List.of();
        }
        List<TableTest> kept = new ArrayList<>(record.tests().size());
        for (TableTest test : record.tests()) {
            boolean answered = test.hasAnswer();
            if (answered) {
                copied.style().add(requireNonNull(test.output()), record.numeric(), 1);
            }
            if (answered && sample != null) {
                copied.notes().skip(Skip.ANSWERED, 1);
                long seen = copied.style().count();
                if (seen <= FIRST_SAMPLED || Long.bitCount(seen) == 1) {
                    long start = sample.position();
                    sample.writeBoolean(true);
                    test.write(sample);
                    copied.answered().add(new RowSplit(table, test.row(), sample.since(start), 1, 1));
                }
            } else {
                kept.add(test);
            }
        }
        return kept;
    }

    /** Consecutive tests of one table file, in a spool. There each follows a flag that says whether it opens its row. */
    private record RowSplit(TableFile table, long firstRow, ByteRange range, long tests, long effort)
            implements TableSplit {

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
            return both == null
                    ? null
                    : new RowSplit(table, firstRow, both, tests + later.tests, effort + later.effort);
        }
    }
}
