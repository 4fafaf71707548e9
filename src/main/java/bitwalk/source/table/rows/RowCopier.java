package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.source.Notes;
import bitwalk.source.Skip;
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
    public record Copied(List<TableSplit> splits, List<RowSplit> answered, Notes notes, AnswerStyle style) {
        Copied() {
            this(new ArrayList<>(), new ArrayList<>(), new Notes(), new AnswerStyle());
        }
    }

    private record Place(long offset, long row) {}

    /** The same, with its splits divided among this many readers. */
    public RowCopier sharedBy(int readers) {
        return new RowCopier(files, scratch, Math.max(4, mostSplits / Math.max(1, readers)), onlyMissing, reading);
    }

    public Copied copy(TableRecord.Reader records, Worker worker) throws IOException {
        List<TableFile> tables = files.get();
        Location copy = worker.folder(scratch).child("rows");
        Copied copied = new Copied();
        RowEfforts efforts = new RowEfforts(reading);
        try (Spool out = new Spool(worker.storage(), copy);
                Spool sample = onlyMissing ? new Spool(worker.storage(), copy.sibling("answered")) : null) {
            for (TableRecord record = records.next(); record != null; ) {
                TableFile table = tables.get(record.table());
                Place first = null;
                Splitter<Place> splitter = new Splitter<>(mostSplits, 0);
                for (; record != null && record.table() == table.index(); record = records.next()) {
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
                long end = out.position();
                int before = copied.splits().size();
                for (int i = ranges.size() - 1; first != null && i >= 0; i--) {
                    Splitter.Range<Place> range = ranges.get(i);
                    Place from = requireNonNullElse(range.from(), first);
                    copied.splits()
                            .add(
                                    before,
                                    new RowSplit(
                                            table,
                                            from.row,
                                            new ByteRange(copy, from.offset, end - from.offset),
                                            range.items(),
                                            range.effort()));
                    end = from.offset;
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
}
