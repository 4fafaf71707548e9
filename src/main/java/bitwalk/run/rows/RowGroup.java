package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.PrimitiveType;

/** One Parquet row group, while it is written. Rows are gathered by columns, and a page of them is encoded at a time. */
final class RowGroup {
    static final int PAGE_ROWS = 8192;
    private static final int PAGE_CHARACTERS = 1 << 20;

    /** Small enough that a task which reads a group back holds little. */
    private static final long MOST_BYTES = 16L << 20;

    private final List<ColumnChunk> inOrder = new ArrayList<>();

    /** The same by {@link Column#index}. */
    private final ColumnChunk[] chunks = new ColumnChunk[Column.values().length];

    /** For each row of the page, {@link Row#present}. */
    private final long[] present = new long[PAGE_ROWS];

    private int pageRows;
    private long pageCharacters;
    private long rows;
    private long bytes;

    RowGroup(Map<Column, PrimitiveType> fields, CodecFactory codecs) {
        fields.forEach((column, type) -> {
            chunks[column.index()] = new ColumnChunk(column, type, codecs);
            inOrder.add(chunks[column.index()]);
        });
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
            for (ColumnChunk chunk : inOrder) {
                chunk.writeTo(file);
            }
            file.endBlock();
        }
    }

    private void endPage() throws IOException {
        bytes = 0;
        for (ColumnChunk chunk : inOrder) {
            bytes += chunk.endPage(present, pageRows);
        }
        rows += pageRows;
        pageRows = 0;
        pageCharacters = 0;
    }
}
