package bitwalk.source.table.parquet;

import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.storage.Blob;
import bitwalk.storage.ParquetOutput;
import bitwalk.storage.Storage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.parquet.ParquetRuntimeException;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.values.bloomfilter.BloomFilter;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.MessageType;
import org.apache.spark.sql.types.StructType;

/**
 * Writes a Parquet file again with new answers. Only a chunk that gets some is encoded anew, and all others are copied byte for
 * byte. The library's reader drops the statistics that the first writer is known to get wrong, so none gains trust from the new name.
 */
public final class ParquetRewriter {
    private final ParquetFileReader reader;
    private final SeekableInputStream in;
    private final CodecFactory codecs;
    private final Map<ColumnDescriptor, AnswerColumn> answerColumns = new HashMap<>();
    private long rowsBefore;

    private ParquetRewriter(ParquetFileReader reader, SeekableInputStream in, CodecFactory codecs) {
        this.reader = reader;
        this.in = in;
        this.codecs = codecs;
    }

    /** Adds the columns that are absent, and leaves {@code out} open. */
    public static void rewrite(Storage storage, Blob blob, List<NewColumn> columns, OutputStream out)
            throws IOException {
        InputFile file = ParquetFormat.inputFile(storage, blob);
        CodecFactory codecs = new CodecFactory(storage.configuration(), ParquetProperties.DEFAULT_PAGE_SIZE);
        try (ParquetFileReader reader = ParquetFileReader.open(file);
                SeekableInputStream in = file.newStream()) {
            new ParquetRewriter(reader, in, codecs).write(blob.length(), columns, out);
        } catch (ParquetRuntimeException e) {
            throw new IOException("it is damaged: " + e.getMessage(), e);
        } finally {
            codecs.release();
        }
    }

    private void write(long length, List<NewColumn> columns, OutputStream out) throws IOException {
        MessageType old = reader.getFileMetaData().getSchema();
        StoredFooter stored = new StoredFooter(in, length, old);
        if (stored.hasEncryptedColumns()) {
            throw new IOException("it has encrypted columns");
        }
        Map<String, String> entries = reader.getFileMetaData().getKeyValueMetaData();
        StructType readable = ParquetFormat.readable(old);
        MessageType schema = old;
        for (NewColumn wanted : columns) {
            ColumnPaths paths = ParquetFormat.pathsIn(readable, wanted.choice());
            AnswerColumn column = AnswerColumn.placeIn(schema, stored, paths, wanted.answers());
            answerColumns.put(column.path().column(), column);
            schema = column.path().schema();
            entries = new StoredSchemas(
                            paths.output(), column.path().endsInList(), column.origin() != AnswerColumn.Origin.KEPT)
                    .update(entries);
        }
        Diversion target = new Diversion(out);
        ParquetFileWriter file = new ParquetOutput(target).start(schema);
        for (int group = 0; group < reader.getRowGroups().size(); group++) {
            // Parquet can't write a group of no rows.
            if (reader.getRowGroups().get(group).getRowCount() > 0) {
                writeGroup(group, schema.getColumns(), file);
            }
        }
        ByteArrayOutputStream tail = target.divert();
        file.end(entries);
        stored.writeCorrected(tail.toByteArray(), file.getFooter(), out);
    }

    private void writeGroup(int index, List<ColumnDescriptor> columns, ParquetFileWriter file) throws IOException {
        BlockMetaData group = reader.getRowGroups().get(index);
        // The writer keeps Bloom filters by dotted name, and would give one column's to another.
        boolean namesDiffer = columns.stream()
                        .map(column -> String.join(".", column.getPath()))
                        .distinct()
                        .count()
                == columns.size();
        Iterator<ColumnChunkMetaData> chunks = group.getColumns().iterator();
        file.startBlock(group.getRowCount());
        for (ColumnDescriptor column : columns) {
            AnswerColumn answered = answerColumns.get(column);
            if (answered != null
                    && (answered.origin() != AnswerColumn.Origin.KEPT
                            || answered.answers().mayChangeUpTo(rowsBefore + group.getRowCount()))) {
                encode(answered, index).writeTo(file);
                if (answered.origin() != AnswerColumn.Origin.ADDED) {
                    chunks.next();
                }
            } else {
                ColumnChunkMetaData chunk = chunks.next();
                BloomFilter filter = namesDiffer ? reader.readBloomFilter(chunk) : null;
                file.appendColumnChunk(
                        column, in, chunk, filter, reader.readColumnIndex(chunk), reader.readOffsetIndex(chunk));
            }
        }
        file.endBlock();
        rowsBefore += group.getRowCount();
    }

    private ChunkEncoder encode(AnswerColumn column, int index) throws IOException {
        BlockMetaData group = reader.getRowGroups().get(index);
        ColumnDescriptor basis = column.basis().column();
        int place = reader.getFileMetaData().getSchema().getColumns().indexOf(basis);
        ChunkEncoder encoder =
                new ChunkEncoder(column, codecs, group.getColumns().get(place).getCodec());
        reader.setRequestedSchema(column.basis().alone());
        ColumnReader values = column.needsBasis()
                ? new ColumnReaderImpl(
                        basis, reader.readRowGroup(index).getPageReader(basis), new PrimitiveConverter() {}, null)
                : null;
        for (long row = rowsBefore + 1; row <= rowsBefore + group.getRowCount(); row++) {
            SortedMap<Integer, String> answers = column.answers().of(row);
            try {
                encoder.addRow(values, answers);
            } catch (IOException e) {
                throw new IOException("row " + row + ": " + e.getMessage(), e);
            }
        }
        return encoder;
    }

    /** Passes bytes on, until it is told to keep them. */
    private static final class Diversion extends ProxyOutputStream {
        Diversion(OutputStream out) {
            super(out);
        }

        ByteArrayOutputStream divert() {
            ByteArrayOutputStream kept = new ByteArrayOutputStream();
            out = kept;
            return kept;
        }
    }
}
