package bitwalk.source.table.rows;

import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of a table file that a task can read by itself, without Spark SQL: a text file, or some of Parquet's row groups. */
public interface Segment {
    /** A file of fewer bytes is cheaper to copy. */
    long LEAST_IN_PLACE = 1 << 20;

    /** Whether the tasks that solve its rows should each read their own, rather than a copy. */
    boolean isReadInPlace();

    /** {@code from} is null for its first row. */
    Cursor open(Storage storage, TableFile file, @Nullable Place from) throws IOException;

    /** For a large text file, the offsets at which the tasks of a first pass begin, from 0 on. Otherwise none. */
    default List<Long> cuts() {
        return List.of();
    }

    /** Opens it at what seems to be the first row from a later cut on. Its rows then count from an arbitrary number. */
    default Cursor openByGuess(Storage storage, TableFile file, long cut) throws IOException {
        throw new UnsupportedOperationException("it has no cuts");
    }

    /** Where a cursor can start. Only the format knows what {@code offset} and {@code state} mean. */
    record Place(long row, long offset, long state) {
        Place shifted(long rows) {
            return new Place(row + rows, offset, state);
        }
    }

    /** Passing a row costs much less than asking for its record. */
    interface Cursor extends Closeable {
        /** Moves to the next row, and returns its number; 0 after the last. */
        long advance() throws IOException;

        Place place();

        /** That of its {@link #place}. */
        default long offset() {
            return 0;
        }

        /** Null for what is no row of tests after all. */
        @Nullable
        TableRecord record() throws IOException;
    }
}
