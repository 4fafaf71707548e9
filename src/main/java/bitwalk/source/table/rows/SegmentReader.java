package bitwalk.source.table.rows;

import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A cursor over one segment, whose failures name the file. */
final class SegmentReader implements Closeable {
    private final Worker worker;
    private final TableFile table;
    private final Segment.Cursor cursor;

    private final long endOffset;
    private Segment.@Nullable Place following;

    SegmentReader(Worker worker, TableFile table, Segment segment, Segment.@Nullable Place from) throws IOException {
        this(worker, table, () -> segment.open(worker.storage(), table, from), Long.MAX_VALUE);
    }

    /** It stops at the first row from {@code endOffset} on. */
    SegmentReader(Worker worker, TableFile table, IOSupplier<Segment.Cursor> opener, long endOffset)
            throws IOException {
        this.worker = worker;
        this.table = table;
        this.endOffset = endOffset;
        try {
            this.cursor = opener.get();
        } catch (IOException | RuntimeException e) {
            throw table.failure(worker, e);
        }
    }

    /** Passes so many rows, and reads the next. Null past the segment's end, or from the row {@code end} on. */
    @Nullable
    TableRecord next(int passed, long end) throws IOException {
        worker.stopIfCancelled();
        try {
            int left = passed;
            for (long row = cursor.advance(); row > 0 && row < end; row = cursor.advance()) {
                if (cursor.offset() >= endOffset) {
                    following = cursor.place();
                    return null;
                }
                TableRecord record = left-- > 0 ? null : cursor.record();
                if (record != null) {
                    return record;
                }
            }
            return null;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw table.failure(worker, e);
        }
    }

    /** The row at which its end offset has stopped it, if any has. */
    Segment.@Nullable Place following() {
        return following;
    }

    /** Of the last row read. */
    Segment.Place place() {
        return cursor.place();
    }

    @Override
    public void close() throws IOException {
        cursor.close();
    }
}
