package bitwalk.run.rows;

import bitwalk.solve.Result;
import bitwalk.storage.Location;
import bitwalk.storage.ParquetOutput;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as Parquet. Going round Spark SQL saves seconds at every start. Parquet's record writer is left out
 * too, since it takes longer over a row than a solver over a case.
 */
final class ParquetRowWriter implements PartWriter {
    private static final MessageType SCHEMA = new MessageType(
            "bitwalk", Stream.of(Column.values()).map(ParquetRowWriter::field).toList());

    /** What a compressor's buffer begins with. */
    private static final int BUFFER_BYTES = 1 << 16;

    private final CodecFactory codecs;
    private final OutputStream target;
    private final ParquetFileWriter file;
    private RowGroup group;

    /** After a failed write the file can't be ended, and the attempt to would hide the cause. */
    private boolean broken;

    ParquetRowWriter(Storage storage, Location location) throws IOException {
        codecs = new CodecFactory(storage.configuration(), BUFFER_BYTES);
        group = new RowGroup(SCHEMA, codecs);
        target = new BufferedOutputStream(storage.create(location), 1 << 16);
        try {
            file = new ParquetOutput(target).start(SCHEMA);
        } catch (IOException | RuntimeException e) {
            target.close();
            throw e;
        }
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        broken = true;
        group.add(row);
        if (group.isFull()) {
            group.writeTo(file);
            group = new RowGroup(SCHEMA, codecs);
        }
        broken = false;
    }

    @Override
    public void close() throws IOException {
        try {
            if (broken) {
                target.close();
            } else {
                group.writeTo(file);
                file.end(Map.of());
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(target, e::addSuppressed);
            throw e;
        } finally {
            codecs.release();
        }
    }

    private static Type field(Column column) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX ->
                Types.optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named(column.title());
            case INT -> Types.optional(PrimitiveTypeName.INT32).named(column.title());
            case LONG -> Types.optional(PrimitiveTypeName.INT64).named(column.title());
        };
    }
}
