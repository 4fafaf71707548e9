package bitwalk.source.table.parquet;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.CellValues;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.Blob;
import bitwalk.storage.BlobFileSystem;
import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.apache.spark.sql.execution.datasources.parquet.ParquetToSparkSchemaConverter;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** What a Parquet file's footer says. {@link RowGroups} reads plain columns, and {@link ParquetScan} all others. */
public final class ParquetFormat {
    private ParquetFormat() {}

    /** A file that can't be read gets a header that says why. */
    public static Header header(Storage storage, TableFile file, TableChoice choice) throws IOException {
        ParquetMetadata footer;
        try {
            footer = footerOf(storage, file.blob());
        } catch (FileNotFoundException e) {
            return Header.unreadable(Reason.of(e));
        } catch (RuntimeException e) {
            return Header.unreadable(file.name() + " is not Parquet, or is damaged or cut short");
        }
        MessageType stored = footer.getFileMetaData().getSchema();
        StructType schema = readable(stored);
        ColumnPaths paths;
        try {
            paths = pathsIn(schema, choice);
        } catch (UnreadableException e) {
            return Header.unreadable(Reason.of(e));
        }
        String lacking = lackingCodec(footer, paths, storage.configuration());
        if (lacking != null) {
            return Header.unreadable(Codecs.lacking(lacking));
        }
        PrimitiveType answers = leafAt(stored, paths.output());
        return header(schema, paths, answers, answers != null && hasNullType(storage, file.blob(), stored, answers))
                .with(RowGroups.of(footer, paths));
    }

    /** Writers store a column of that type as 32-bit numbers. */
    private static boolean hasNullType(Storage storage, Blob file, MessageType schema, PrimitiveType column)
            throws IOException {
        if (column.getPrimitiveTypeName() != PrimitiveType.PrimitiveTypeName.INT32) {
            return false;
        }
        try (SeekableInputStream in = inputFile(storage, file).newStream()) {
            return new StoredFooter(in, file.length(), schema).hasNullType(column);
        }
    }

    public static ParquetMetadata footerOf(Storage storage, Blob file) throws IOException {
        try (ParquetFileReader reader = ParquetFileReader.open(inputFile(storage, file))) {
            return reader.getFooter();
        }
    }

    /** Its pages are held to their checksums, if they have any. */
    static ParquetFileReader openChecked(Storage storage, Blob blob) throws IOException {
        HadoopInputFile file = inputFile(storage, blob);
        return ParquetFileReader.open(
                file,
                HadoopReadOptions.builder(file.getConfiguration(), file.getPath())
                        .usePageChecksumVerification()
                        .build());
    }

    static HadoopInputFile inputFile(Storage storage, Blob file) throws IOException {
        return HadoopInputFile.fromPath(
                BlobFileSystem.path(file, "table.parquet"), BlobFileSystem.mountedOn(storage.configuration()));
    }

    public static ColumnPaths pathsIn(StructType schema, TableChoice choice) throws UnreadableException {
        List<ParquetColumn> all = ParquetColumn.allOf(schema);
        return ColumnPaths.in(
                choice, parent -> parent.isEmpty() ? List.of(schema.fieldNames()) : ParquetColumn.namesAt(all, parent));
    }

    private static Header header(
            StructType schema, ColumnPaths paths, @Nullable PrimitiveType answers, boolean outputHasNoType) {
        ParquetColumn input = ParquetColumn.inputAt(schema, paths.input());
        ParquetColumn output = outputHasNoType ? null : ParquetColumn.at(schema, paths.output());
        Set<Header.Role> found = new HashSet<>();
        if (input != null && (input.isText() || input.isNumber())) {
            found.add(Header.Role.INPUT);
        }
        if (output != null) {
            found.add(Header.Role.OUTPUT);
        }
        if (ParquetColumn.at(schema, paths.id()) != null) {
            found.add(Header.Role.ID);
        }
        boolean listed = input != null && input.listed();
        boolean fits = output == null
                ? outputHasNoType || answers == null
                : (output.isText() || output.isNumber()) && output.listed() == listed;
        List<String> columns = ParquetColumn.allOf(schema).stream()
                .filter(column -> column.isText() || (column.isNumber() && found.contains(Header.Role.INPUT)))
                .map(column -> String.join(".", column.path()))
                .toList();
        String name = String.join(".", paths.output());
        CellValues.Numbers numbers = answers != null && output != null && output.isNumber() ? numbersOf(answers) : null;
        String unwritable = fits
                ? paths.whyUnwritable(listed)
                : "the column '" + name + "' doesn't hold a string or a number for each input";
        return new Header(
                columns, found, answers == null ? null : name, numbers, schema.json(), List.of(), unwritable, null);
    }

    /** The first leaf at or below a path. */
    private static @Nullable PrimitiveType leafAt(MessageType schema, List<String> names) {
        LeafPath path = LeafPath.find(schema, names);
        return path == null
                ? null
                : new MessageType("", path.end()).getColumns().get(0).getPrimitiveType();
    }

    /** By the stored type, since Spark reads an unsigned column as a wider signed one. */
    private static CellValues.Numbers numbersOf(PrimitiveType type) {
        LogicalTypeAnnotation logical = type.getLogicalTypeAnnotation();
        if (logical instanceof IntLogicalTypeAnnotation integer) {
            long half = 1L << (Math.min(32, integer.getBitWidth()) - 1);
            return integer.isSigned()
                    ? new CellValues.Numbers(-half, half - 1)
                    : new CellValues.Numbers(0, 2 * half - 1);
        }
        // A float is the narrowest of the other types.
        long largest = logical instanceof DecimalLogicalTypeAnnotation decimal
                ? (long) Math.pow(10, Math.min(15, decimal.getPrecision() - decimal.getScale())) - 1
                : 1 << 24;
        return new CellValues.Numbers(-largest, largest);
    }

    private static @Nullable String lackingCodec(
            ParquetMetadata footer, ColumnPaths paths, Configuration configuration) {
        List<String> read =
                List.of(paths.input().get(0), paths.output().get(0), paths.id().get(0));
        return footer.getBlocks().stream()
                .flatMap(group -> group.getColumns().stream())
                .filter(chunk -> read.contains(chunk.getPath().toArray()[0]))
                .map(ColumnChunkMetaData::getCodec)
                .filter(codec -> codec != CompressionCodecName.UNCOMPRESSED
                        && configuration.getClassByNameOrNull(codec.getHadoopCompressionCodecClassName()) == null)
                .map(codec -> codec.name().toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse(null);
    }

    /** Spark refuses a whole file for one column of a type that it lacks, such as a time in nanoseconds. We leave that column out. */
    static StructType readable(MessageType schema) {
        ParquetToSparkSchemaConverter converter = new ParquetToSparkSchemaConverter(SQLConf.get());
        StructType readable = new StructType();
        for (Type field : schema.getFields()) {
            try {
                readable = readable.add(converter.convert(new MessageType(schema.getName(), field))
                        .fields()[0]);
            } catch (Exception unsupported) {
                // Scala throws its checked AnalysisException without declaring it.
            }
        }
        return readable;
    }
}
