package bitwalk.source.table.parquet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/**
 * A file's types as its footer spells them. Parquet's library changes some on the way through: a column of nulls becomes one of
 * numbers, an interval becomes nulls, and an old timestamp gains a time zone. So the footer that it writes is corrected.
 */
final class StoredFooter {
    /** The footer's length and Parquet's magic number follow it. */
    private static final int TRAILER_BYTES = 8;

    private final IdentityHashMap<Type, SchemaElement> elements = new IdentityHashMap<>();
    private final boolean encrypted;

    /** {@code schema} is what the library has read from the same file. */
    StoredFooter(SeekableInputStream in, long length, MessageType schema) throws IOException {
        in.seek(length - TRAILER_BYTES);
        in.seek(length - TRAILER_BYTES - BytesUtils.readIntLittleEndian(in));
        FileMetaData footer = Util.readFileMetaData(in);
        encrypted = footer.isSetEncryption_algorithm();
        Iterator<SchemaElement> stored = footer.getSchema().iterator();
        inFooterOrder(schema).forEachOrdered(field -> elements.put(field, stored.next()));
    }

    boolean hasEncryptedColumns() {
        return encrypted;
    }

    /** pandas writes a column that holds only None with a type of its own. */
    boolean hasNullType(Type field) {
        SchemaElement element = elements.get(field);
        return element != null
                && element.isSetLogicalType()
                && element.getLogicalType().isSetUNKNOWN();
    }

    /** {@code tail} is what the library wrote as it ended a file: the indexes, and then the footer {@code written}. */
    void writeCorrected(byte[] tail, ParquetMetadata written, OutputStream out) throws IOException {
        int length = BytesUtils.readIntLittleEndian(tail, tail.length - TRAILER_BYTES);
        int start = tail.length - TRAILER_BYTES - length;
        FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(tail, start, length));
        Iterator<Type> fields =
                inFooterOrder(written.getFileMetaData().getSchema()).iterator();
        footer.getSchema().replaceAll(element -> elements.getOrDefault(fields.next(), element));
        Iterator<ColumnChunkMetaData> chunks = written.getBlocks().stream()
                .flatMap(group -> group.getColumns().stream())
                .iterator();
        footer.getRow_groups()
                .forEach(group -> group.getColumns().forEach(chunk -> correct(chunk.getMeta_data(), chunks.next())));
        out.write(tail, 0, start);
        CountingOutputStream counted = new CountingOutputStream(out);
        Util.writeFileMetaData(footer, counted);
        BytesUtils.writeIntLittleEndian(out, counted.getCount());
        out.write(ParquetFileWriter.MAGIC);
    }

    /**
     * Parquet 1.13 leaves out where a dictionary is if the chunk has no counts of its pages, and gives 0 for an unused one. And the
     * library writes an unknown number of nulls as -1.
     */
    private static void correct(ColumnMetaData entry, ColumnChunkMetaData chunk) {
        entry.setDictionary_page_offset(chunk.getDictionaryPageOffset())
                .setDictionary_page_offsetIsSet(chunk.getDictionaryPageOffset() > 0);
        if (entry.isSetStatistics() && entry.getStatistics().getNull_count() < 0) {
            entry.getStatistics().unsetNull_count();
        }
    }

    private static Stream<Type> inFooterOrder(Type field) {
        return field.isPrimitive()
                ? Stream.of(field)
                : Stream.concat(
                        Stream.of(field),
                        field.asGroupType().getFields().stream().flatMap(StoredFooter::inFooterOrder));
    }
}
