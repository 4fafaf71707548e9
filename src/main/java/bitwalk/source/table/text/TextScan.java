package bitwalk.source.table.text;

import bitwalk.input.Text;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.RowCopier;
import bitwalk.source.table.rows.Sql;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableRecord;
import bitwalk.source.table.rows.TableTest;
import bitwalk.spark.SparkCluster;
import bitwalk.work.Worker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** Reads CSV and JSON files for {@code --where}, each in one task, and has Spark SQL evaluate the condition. */
public final class TextScan implements Closeable {
    private static final String TESTS = "__bitwalk_tests";
    private static final String NUMERIC = "__bitwalk_numeric";
    private static final String JSON = "__bitwalk_json";

    private final Iterator<TableFile> files;
    private final TableChoice choice;
    private final Worker worker;
    private @Nullable Open open;

    private record Open(TableFile file, Text text, TextRecord.Reader records) {}

    private TextScan(List<TableFile> files, TableChoice choice, Worker worker) {
        this.files = files.iterator();
        this.choice = choice;
        this.worker = worker;
    }

    public static List<RowCopier.Copied> run(
            SparkCluster spark, List<TableFile> files, TableChoice choice, RowCopier shared) throws IOException {
        List<List<TableFile>> hands = spark.deal(files, TableFile.MOST_PER_TASK);
        RowCopier copier = shared.sharedBy(hands.size());
        return spark.run(
                "reading",
                selected(spark, hands, choice),
                (rows, worker) -> copier.copy(() -> rows.hasNext() ? recordOf(rows.next()) : null, worker));
    }

    /** The next record that is a row. */
    private @Nullable Row next() throws IOException {
        while (open != null || files.hasNext()) {
            worker.stopIfCancelled();
            TableFile file = open == null ? files.next() : open.file;
            try {
                if (open == null) {
                    Text text = Codecs.open(worker.storage(), file);
                    open = new Open(file, text, TextFormat.of(file).records(new Lookahead(text.bytes()), choice));
                }
                TextRecord record = open.records.next();
                if (record == null) {
                    close();
                } else if (record.row() > 0) {
                    return rowOf(file, record);
                }
            } catch (IOException | RuntimeException e) {
                throw file.failure(worker, e);
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        if (open != null) {
            open.text.close();
            open = null;
        }
    }

    /** The records are read twice: once for Spark to learn their columns' types, and once to select. */
    private static JavaRDD<Row> selected(SparkCluster spark, List<List<TableFile>> hands, TableChoice choice)
            throws IOException {
        SparkCluster.Handle handle = spark.handle();
        JavaRDD<Row> records = spark.spread(hands).flatMap(some -> {
            TextScan scan = new TextScan(some, choice, handle.worker());
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> Uncheck.run(scan::close));
            return Stream.iterate(scan.next(), Objects::nonNull, previous -> Uncheck.get(scan::next))
                    .iterator();
        });
        SparkSession session = Sql.session(spark);
        StructType schema = new StructType()
                .add(Sql.TABLE, DataTypes.IntegerType)
                .add(TESTS, DataTypes.BinaryType)
                .add(NUMERIC, DataTypes.BooleanType)
                .add(JSON, DataTypes.StringType);
        Dataset<Row> rows = session.createDataFrame(records, schema);
        StructType columns = session.read()
                .json(rows.select(JSON).where(Sql.column(JSON).isNotNull()).as(Encoders.STRING()))
                .schema();
        Dataset<Row> parsed = rows.withColumn("__bitwalk_columns", functions.from_json(Sql.column(JSON), columns))
                .select(Sql.TABLE, TESTS, NUMERIC, JSON, "__bitwalk_columns.*");
        List<TableFile> files = hands.stream().flatMap(List::stream).toList();
        // Nobody can tell whether a malformed record is meant, so it is always reported.
        Column selected = Sql.column(Sql.SELECTED).or(Sql.column(JSON).isNull());
        return Sql.selecting(inAnyCase(parsed, columns), choice.where(), files)
                .select(Sql.column(Sql.TABLE), Sql.column(TESTS), Sql.column(NUMERIC), selected)
                .javaRDD();
    }

    /** Files may spell a column differently, so a record that lacks one spelling has the other's value. */
    private static Dataset<Row> inAnyCase(Dataset<Row> rows, StructType columns) {
        Map<String, Column> merged = new HashMap<>();
        for (String name : columns.fieldNames()) {
            Column[] spellings = Stream.of(columns.fieldNames())
                    .filter(name::equalsIgnoreCase)
                    .map(Sql::column)
                    .toArray(Column[]::new);
            if (spellings.length > 1) {
                Column has = functions.array_contains(functions.json_object_keys(Sql.column(JSON)), name);
                merged.put(name, functions.when(has, Sql.column(name)).otherwise(functions.coalesce(spellings)));
            }
        }
        return rows.withColumns(merged);
    }

    private static Row rowOf(TableFile file, TextRecord record) throws IOException {
        ByteArrayOutputStream tests = new ByteArrayOutputStream();
        for (TableTest test : record.tests()) {
            test.write(new DataOutputStream(tests));
        }
        return RowFactory.create(file.index(), tests.toByteArray(), record.isNumeric(), record.json());
    }

    private static TableRecord recordOf(Row row) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream((byte[]) row.get(1)));
        List<TableTest> tests = new ArrayList<>(1);
        while (in.available() > 0) {
            tests.add(TableTest.read(in));
        }
        return new TableRecord(row.getInt(0), tests, row.getBoolean(3), row.getBoolean(2));
    }
}
