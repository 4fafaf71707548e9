package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;

/** One Parquet row group, while it is written. Values go straight to Parquet's column writers. */
final class RowGroup {
    /** Small enough that a task which reads a group back holds little. */
    private static final long MOST_BYTES = 16L << 20;

    /** The size is added up after this many rows, or sooner if they have this much text. */
    private static final int UNWEIGHED_ROWS = 1000;

    private static final int UNWEIGHED_TEXT = 1 << 20;

    /** A column that outgrows this is written plainly, as are the names of files that have one case each. */
    private static final int DICTIONARY_BYTES = 64 << 10;

    private static final Column[] COLUMNS = Column.values();
    private static final ParquetProperties ENCODINGS = encodings();

    private final ColumnChunkPageWriteStore pages;
    private final ColumnWriteStore store;
    private final Chunk[] chunks = new Chunk[COLUMNS.length];
    private long rows;
    private long unweighedText;

    /** The schema has a field for each {@link Column}, in order. */
    RowGroup(MessageType schema, ColumnChunkPageWriteStore pages) {
        this.pages = pages;
        this.store = ENCODINGS.newColumnWriteStore(schema, pages);
        List<ColumnDescriptor> fields = schema.getColumns();
        Arrays.setAll(chunks, index -> new Chunk(COLUMNS[index], store.getColumnWriter(fields.get(index))));
    }

    void add(Row row) {
        for (Chunk chunk : chunks) {
            chunk.add(row);
        }
        store.endRecord();
        rows++;
    }

    boolean isFull() {
        if (rows % UNWEIGHED_ROWS != 0 && unweighedText < UNWEIGHED_TEXT) {
            return false;
        }
        unweighedText = 0;
        return store.getBufferedSize() >= MOST_BYTES;
    }

    /** A group with no rows is left out. */
    void writeTo(ParquetFileWriter file) throws IOException {
        if (rows > 0) {
            file.startBlock(rows);
            store.flush();
            pages.flushToFileWriter(file);
            file.endBlock();
        }
        store.close();
    }

    private static ParquetProperties encodings() {
        ParquetProperties.Builder builder = ParquetProperties.builder()
                // A row may hold a contest file of megabytes, so sizes are checked early and often.
                .withMinRowCountForPageSizeCheck(1)
                .withMaxRowCountForPageSizeCheck(UNWEIGHED_ROWS)
                .withDictionaryPageSize(DICTIONARY_BYTES)
                .withDictionaryEncoding(false);
        for (Column column : COLUMNS) {
            if (column.type() == Column.Type.LABEL || column.type() == Column.Type.INT) {
                builder.withDictionaryEncoding(column.title(), true);
            }
        }
        return builder.build();
    }

    /** One column of the group. */
    private final class Chunk {
        /** Parquet's levels, for a field that is optional and not nested. */
        private static final int NOT_REPEATED = 0;

        private static final int ABSENT = 0;
        private static final int PRESENT = 1;

        private final Column column;
        private final ColumnWriter writer;
        private String lastText = "";
        private Binary lastBytes = Binary.EMPTY;

        Chunk(Column column, ColumnWriter writer) {
            this.column = column;
            this.writer = writer;
        }

        void add(Row row) {
            Object value = row.value(column);
            if (value == null) {
                writer.writeNull(NOT_REPEATED, ABSENT);
            } else if (value instanceof String text) {
                writer.write(encoded(text), NOT_REPEATED, PRESENT);
            } else if (column.type() == Column.Type.INT) {
                writer.write(((Long) value).intValue(), NOT_REPEATED, PRESENT);
            } else {
                writer.write(((Long) value).longValue(), NOT_REPEATED, PRESENT);
            }
        }

        @SuppressWarnings("ReferenceEquality") // Most labels are the very object of the row before.
        private Binary encoded(String text) {
            if (text != lastText) {
                lastText = text;
                lastBytes = Binary.fromConstantByteArray(text.getBytes(UTF_8));
                unweighedText += text.length();
            }
            return lastBytes;
        }
    }
}
