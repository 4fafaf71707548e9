package bitwalk.source.table.parquet;

import static java.util.Objects.requireNonNull;
import static org.apache.spark.sql.functions.col;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.RowCopier;
import bitwalk.source.table.rows.Sql;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableRecord;
import bitwalk.source.table.rows.TableTest;
import bitwalk.source.table.rows.Values;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.BlobFileSystem;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads Parquet files of one schema through Spark SQL, which fetches only the columns that we need. */
public final class ParquetScan implements Serializable {
    private static final long serialVersionUID = 1L;

    private static final String ROW = "__bitwalk_row";

    /** Where the values start in a row of the query, after {@link Sql#TABLE}, {@link #ROW} and {@link Sql#SELECTED}. */
    private static final int FIRST_VALUE = 3;

    private final StructType schema;
    private final ParquetColumn input;
    private final @Nullable ParquetColumn output;
    private final @Nullable ParquetColumn id;
    private final @Nullable String where;
    private final List<String> cells;

    public ParquetScan(String schemaJson, TableChoice choice) throws IOException {
        schema = (StructType) DataType.fromJson(schemaJson);
        ColumnPaths paths = ParquetFormat.pathsIn(schema, choice);
        input = requireNonNull(ParquetColumn.inputAt(schema, paths.input()));
        output = ParquetColumn.at(schema, paths.output());
        id = ParquetColumn.at(schema, paths.id());
        where = choice.where();
        cells = List.copyOf(paths.cells());
    }

    public List<RowCopier.Copied> run(SparkCluster spark, List<TableFile> files, RowCopier copier) throws IOException {
        JavaRDD<Row> rows = query(spark, files).javaRDD();
        RowCopier ofTask = copier.sharedBy(rows.getNumPartitions());
        return spark.run("reading", rows, (some, worker) -> {
            List<TableFile> all = ofTask.files().get();
            return ofTask.copy(() -> next(some, all, worker), worker);
        });
    }

    /** In a run, only the row of a file's first case holds the file. The others are no rows without an input. */
    static boolean isRun(List<String> columns) {
        return columns.containsAll(List.of("case_index", "fingerprint", "input", "output"));
    }

    private Dataset<Row> query(SparkCluster spark, List<TableFile> files) throws IOException {
        String[] paths = files.stream()
                .map(file -> BlobFileSystem.path(file.blob(), file.index() + ".parquet")
                        .toString())
                .toArray(String[]::new);
        Column table =
                functions.substring_index(col("_metadata.file_name"), ".", 1).cast("int");
        Dataset<Row> rows = Sql.session(spark)
                .read()
                .options(BlobFileSystem.SETTINGS)
                .option("parquet.page.verify-checksum.enabled", true)
                .option("recursiveFileLookup", true)
                .schema(schema)
                .parquet(paths)
                .select(
                        col("*"),
                        table.as(Sql.TABLE),
                        col("_metadata.row_index").as(ROW));
        if (isRun(List.of(schema.fieldNames()))) {

            rows = rows.where("input is not null or output is not null");
        }
        List<Column> read = new ArrayList<>(List.of(Sql.column(Sql.TABLE), Sql.column(ROW), Sql.column(Sql.SELECTED)));
        Stream.of(id, input, output)
                .forEach(column -> read.add(column == null ? functions.lit(null) : column.selected()));
        cells.forEach(name -> read.add(Sql.column(name).cast("string").cast("binary")));
        return Sql.selecting(rows, where, files).select(read.toArray(Column[]::new));
    }

    private @Nullable TableRecord next(Iterator<Row> rows, List<TableFile> files, Worker worker) throws IOException {
        Row row;
        try {
            if (!rows.hasNext()) {
                return null;
            }
            row = rows.next();
        } catch (Exception | OutOfMemoryError e) {
            String path = InputFileBlockHolder.getInputFilePath().toString();
            if (path.isEmpty()) {
                throw e;
            }
            throw files.get(Integer.parseInt(path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'))))
                    .failure(worker, e);
        }
        Values outputs = output == null ? Values.NONE : output.valuesIn(row, FIRST_VALUE + 2);
        List<TableTest> tests = TableTest.ofRow(
                row.getLong(1) + 1,
                id == null ? Values.NONE : id.valuesIn(row, FIRST_VALUE),
                cells.isEmpty()
                        ? input.valuesIn(row, FIRST_VALUE + 1)
                        : Values.ofCells(IntStream.range(FIRST_VALUE + 3, row.size())
                                .mapToObj(index -> Values.of((byte[]) row.get(index)))),
                output != null && output.isNumber() ? outputs.asWholeNumbers() : outputs);
        return new TableRecord(row.getInt(0), tests, row.getBoolean(2), false);
    }
}
