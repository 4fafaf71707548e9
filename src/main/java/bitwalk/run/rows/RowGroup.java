package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;

/** One Parquet row group, while it is written. Rows are gathered by columns, and a page of them is encoded at a time. */
final class RowGroup {
    static final int PAGE_ROWS = 8192;
    private static final int PAGE_CHARACTERS = 1 << 20;

    /** Small enough that a task which reads a group back holds little. */
    private static final long MOST_BYTES = 16L << 20;

    private final ColumnChunk[] chunks;

    /** For each row of the page, {@link Row#present}. */
    private final long[] present = new long[PAGE_ROWS];

    private int pageRows;
    private long pageCharacters;
    private long rows;
    private long bytes;

    /** The schema has a field for each {@link Column}, in order. */
    RowGroup(MessageType schema, CodecFactory codecs) {
        this.chunks = Column.all().stream()
                .map(column ->
                        new ColumnChunk(column, schema.getType(column.title()).asPrimitiveType(), codecs))
                .toArray(ColumnChunk[]::new);
    }

    /** It touches only the columns that are not null. */
    void add(Row row) throws IOException {
        present[pageRows++] = row.present();
        for (long rest = row.present() & ~ColumnChunk.TEXTS; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            chunks[column].add(row.numberAt(column));
        }
        for (long rest = row.present() & ColumnChunk.TEXTS; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            pageCharacters += chunks[column].add(requireNonNull(row.textAt(column)));
        }
        if (pageRows == PAGE_ROWS || pageCharacters >= PAGE_CHARACTERS) {
            endPage();
        }
    }

    boolean isFull() {
        return bytes >= MOST_BYTES;
    }

    /** A group with no rows is left out. */
    void writeTo(ParquetFileWriter file) throws IOException {
        if (pageRows > 0) {
            endPage();
        }
        if (rows > 0) {
            file.startBlock(rows);
            for (ColumnChunk chunk : chunks) {
                chunk.writeTo(file);
            }
            file.endBlock();
        }
    }

    private void endPage() throws IOException {
        bytes = 0;
        for (ColumnChunk chunk : chunks) {
            bytes += chunk.endPage(present, pageRows);
        }
        rows += pageRows;
        pageRows = 0;
        pageCharacters = 0;
    }
}
