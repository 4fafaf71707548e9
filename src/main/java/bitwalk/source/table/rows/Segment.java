package bitwalk.source.table.rows;

import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Rows of a table file that a task can read by itself, without Spark SQL: a text file, or some of Parquet's row groups. */
public interface Segment {
    /** A file of fewer bytes is cheaper to copy. */
    long LEAST_IN_PLACE = 1 << 20;

    /** Whether the tasks that solve its rows should each read their own, rather than a copy. */
    boolean isReadInPlace();

    /** {@code from} is null for its first row. */
    Cursor open(Storage storage, TableFile file, @Nullable Place from) throws IOException;

    /** Where a cursor can start. Only the format knows what {@code offset} and {@code state} mean. */
    record Place(long row, long offset, long state) {}

    /** Passing a row costs much less than asking for its record. */
    interface Cursor extends Closeable {
        /** Moves to the next row, and returns its number; 0 after the last. */
        long advance() throws IOException;

        Place place();

        /** Null for what is no row of tests after all. */
        @Nullable
        TableRecord record() throws IOException;
    }
}
