package bitwalk.run.rows;

import bitwalk.solve.Result;
import bitwalk.storage.Location;
import bitwalk.storage.ParquetOutput;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as Parquet. Going round Spark SQL saves seconds at every start. Parquet's record writer is left out
 * too, since it takes longer over a row than a solver over a case.
 */
public final class ParquetRowWriter implements PartWriter {

    /** What a compressor's buffer begins with. */
    private static final int BUFFER_BYTES = 1 << 16;

    private final Map<Column, PrimitiveType> fields = new LinkedHashMap<>();
    private final CodecFactory codecs;
    private final OutputStream target;
    private final ParquetFileWriter file;
    private RowGroup group;

    /** After a failed write the file can't be ended, and the attempt to would hide the cause. */
    private boolean broken;

    ParquetRowWriter(Storage storage, Location location) throws IOException {
        this(
                storage,
                location,
                Column.all().stream()
                        .collect(Collectors.toMap(
                                column -> column, Column::title, (one, other) -> one, LinkedHashMap::new)));
    }

    /** The file has these columns, in this order. The rows must have no others. */
    public ParquetRowWriter(Storage storage, Location location, Map<Column, String> titles) throws IOException {
        titles.forEach((column, title) -> fields.put(column, field(column, title)));
        codecs = new CodecFactory(storage.configuration(), BUFFER_BYTES);
        group = new RowGroup(fields, codecs);
        target = new BufferedOutputStream(storage.create(location), 1 << 16);
        try {
            file = new ParquetOutput(target).start(new MessageType("bitwalk", List.<Type>copyOf(fields.values())));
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
            group = new RowGroup(fields, codecs);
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

    private static PrimitiveType field(Column column, String title) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX ->
                Types.optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named(title);
            case INT -> Types.optional(PrimitiveTypeName.INT32).named(title);
            case LONG -> Types.optional(PrimitiveTypeName.INT64).named(title);
        };
    }
}
