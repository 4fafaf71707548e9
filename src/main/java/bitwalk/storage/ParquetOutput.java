package bitwalk.storage;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;

/** An open stream in the shape that Parquet's writer wants. It has no buffer of its own. */
public record ParquetOutput(OutputStream out) implements OutputFile {
    /** Ending the file closes the stream. */
    public ParquetFileWriter start(MessageType schema) throws IOException {
        ParquetFileWriter file = new ParquetFileWriter(
                this,
                schema,
                ParquetFileWriter.Mode.CREATE,
                0,
                0,
                ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH,
                ParquetProperties.DEFAULT_STATISTICS_TRUNCATE_LENGTH,
                ParquetProperties.DEFAULT_PAGE_WRITE_CHECKSUM_ENABLED);
        file.start();
        return file;
    }

    @Override
    public PositionOutputStream create(long blockSizeHint) {
        return HadoopStreams.wrap(new FSDataOutputStream(out, null));
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSizeHint) {
        return create(blockSizeHint);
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
