package bitwalk.source.table.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;

/** Encodes one column chunk as a Parquet file of its own in memory, from where it is copied like any other. */
final class ChunkEncoder {
    private final ParquetProperties properties = ParquetProperties.builder().build();
    private final MessageType schema;
    private final ColumnChunkPageWriteStore pages;
    private final ColumnWriteStore store;
    private final ColumnWriter writer;
    private long rows;

    ChunkEncoder(MessageType schema, CodecFactory codecs, CompressionCodecName codec) {
        this.schema = schema;
        pages = new ColumnChunkPageWriteStore(
                codecs.getCompressor(codec),
                schema,
                properties.getAllocator(),
                properties.getColumnIndexTruncateLength());
        store = properties.newColumnWriteStore(schema, pages);
        writer = store.getColumnWriter(schema.getColumns().get(0));
    }

    void addRow(List<Cell> cells) {
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).write(writer, i == 0 ? 0 : 1);
        }
        store.endRecord();
        rows++;
    }

    ParquetBytes finish() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ParquetFileWriter file = new ParquetFileWriter(
                new InMemory(bytes),
                schema,
                ParquetFileWriter.Mode.CREATE,
                0,
                0,
                properties.getColumnIndexTruncateLength(),
                properties.getStatisticsTruncateLength(),
                properties.getPageWriteChecksumEnabled());
        file.start();
        file.startBlock(rows);
        store.flush();
        pages.flushToFileWriter(file);
        store.close();
        file.endBlock();
        file.end(Map.of());
        return new ParquetBytes(bytes.size(), offset -> {
            InputStream in = bytes.toInputStream();
            in.skipNBytes(offset);
            return in;
        });
    }

    private record InMemory(ByteArrayOutputStream bytes) implements OutputFile {
        @Override
        public PositionOutputStream create(long blockSize) {
            return new DelegatingPositionOutputStream(bytes) {
                @Override
                public long getPos() {
                    return bytes.size();
                }
            };
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSize) {
            return create(blockSize);
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }
    }
}
