package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.run.commit.Committer;
import bitwalk.run.commit.Mover;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.rows.Sql;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Blob;
import bitwalk.storage.BlobFileSystem;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Brings an export that has been given its right answers back into a table: the same one, or a new one like it. */
public record LakeWriter(SparkWorkers spark, LakeTable table) {
    private static final int MERGE_ATTEMPTS = 3;

    /** What the connectors list among a table's properties, but says of its state or of where its files are. */
    private static final Pattern OWN_PROPERTY = Pattern.compile(
            "format|location|Type|option\\..*|current-snapshot-id|sort-order|identifier-fields|write\\.(data|metadata|object-storage|folder-storage)\\.path"
                    + "|delta\\.(columnMapping\\.maxColumnId|rowTracking\\.materialized.*|inCommitTimestampEnablement.*)");

    /**
     * What an update has committed.
     *
     * @param missed how many of the wrong rows someone else had changed or deleted meanwhile; equal rows count as one
     */
    public record Commit(String snapshot, long missed) {}

    /** One {@code MERGE}. It is tried again if it loses to another writer's commit, and never matches a row that one has changed. */
    public Commit mend(List<Location> export, TableChoice choice) throws IOException {
        return LakeSession.query(spark, "mending " + table.shown(), lake -> merge(lake.open(table), export, choice));
    }

    private Commit merge(OpenTable open, List<Location> export, TableChoice choice) throws IOException {
        Dataset<Row> rows = read(open.session(), export);
        String answers =
                Sql.quoted(ParquetFormat.pathsIn(rows.schema(), choice).output().get(0));
        rows.where(LakeExport.KEY + " <> " + LakeExport.keyOf(rows.schema(), choice, ""))
                .selectExpr(LakeExport.KEY, answers)
                .dropDuplicates(new String[] {LakeExport.KEY})
                .createOrReplaceTempView("mended");
        String matches = LakeExport.keyOf(rows.schema(), choice, "old.") + " = mended." + LakeExport.KEY;
        for (int attempt = 1; ; attempt++) {
            String before = open.currentSnapshot();
            long missed = before.equals(table.snapshot())
                    ? 0
                    : open.session()
                            .sql("SELECT 1 FROM mended ANTI JOIN " + open.sqlName() + " AS old ON " + matches)
                            .count();
            try {
                open.session()
                        .sql("MERGE INTO " + open.sqlName() + " AS old USING mended ON " + matches
                                + " WHEN MATCHED THEN UPDATE SET old." + answers + " = mended." + answers);
                return new Commit(open.currentSnapshot(), missed);
            } catch (Exception e) {
                if (attempt == MERGE_ATTEMPTS || open.currentSnapshot().equals(before)) {
                    throw e;
                }
            }
        }
    }

    /** The table that {@code regenerate} is to make: in a catalog if both go by name. Throws unless its place is free. */
    public LakeTable newTable(String typed) throws IOException {
        Location folder = table.folder() == null && LakeSession.isName(typed)
                ? null
                : spark.storage().locate(typed);
        LakeTable fresh = new LakeTable(typed, table.format(), folder, "");
        if (folder == null
                ? LakeSession.query(
                        spark, "opening " + typed, lake -> lake.open(fresh).exists())
                : !Committer.at(spark.storage(), folder, Mover.on(spark.storage()))
                        .isFree()) {
            throw new RefusedException(
                    fresh.shown() + " exists, and bitwalk replaces no data set; delete it, or choose another name");
        }
        return fresh;
    }

    /** It has the old table's schema, partitioning and properties, and all its rows in one commit. After a failure it is dropped. */
    public void copyTo(LakeTable fresh, List<Location> export) throws IOException {
        // Its place may have been taken while the cases were solved.
        LakeTable free = newTable(fresh.name());
        LakeSession.query(spark, "writing " + fresh.shown(), lake -> {
            OpenTable copy = lake.open(free);
            Dataset<Row> rows = read(copy.session(), export);
            create(copy, lake.open(table));
            try {
                addColumns(copy, List.of(), rows.schema(), copy.currentRows().schema());
                // Parquet's reader calls every column nullable.
                rows.writeTo(copy.sqlName())
                        .option("check-nullability", "false")
                        .append();
                return fresh;
            } catch (Exception e) {
                if (fresh.folder() == null) {
                    copy.session().sql("DROP TABLE " + copy.sqlName() + " PURGE");
                } else {
                    spark.storage().delete(fresh.folder());
                }
                throw new IOException(Reason.of(e), e);
            }
        });
    }

    @SuppressWarnings("deprecation") // Iceberg's connector for Spark 3.5 has only these forms.
    private static void create(OpenTable copy, OpenTable old) throws IOException {
        // This also keeps generated columns, but Iceberg lacks it, and Delta takes only a name.
        if (old.table().format() == Format.DELTA && old.table().folder() == null) {
            copy.session().sql("CREATE TABLE " + copy.sqlName() + " LIKE " + old.sqlName());
            return;
        }
        Table model = old.load();
        Map<String, String> properties = new HashMap<>(model.properties());
        properties.keySet().removeIf(OWN_PROPERTY.asMatchPredicate());
        try {
            copy.catalog().createTable(copy.identifier(), model.schema(), model.partitioning(), properties);
        } catch (AnalysisException e) {
            throw new IOException(Reason.of(e), e);
        }
    }

    /** Adds the answer column, where only the export has it. */
    private static void addColumns(OpenTable copy, List<String> path, DataType wanted, DataType present) {
        if (wanted instanceof ArrayType list && present instanceof ArrayType known) {
            addColumns(copy, below(path, "element"), list.elementType(), known.elementType());
        } else if (wanted instanceof StructType struct && present instanceof StructType known) {
            for (StructField field : struct.fields()) {
                if (List.of(known.fieldNames()).contains(field.name())) {
                    addColumns(
                            copy,
                            below(path, field.name()),
                            field.dataType(),
                            known.apply(field.name()).dataType());
                } else {
                    copy.session()
                            .sql("ALTER TABLE " + copy.sqlName() + " ADD COLUMNS ("
                                    + OpenTable.quoted(below(path, field.name())) + " "
                                    + field.dataType().sql() + ")");
                }
            }
        }
    }

    private static List<String> below(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    private Dataset<Row> read(SparkSession session, List<Location> export) throws IOException {
        List<String> paths = new ArrayList<>();
        for (Location file : export) {
            paths.add(BlobFileSystem.path(Blob.of(requireNonNull(spark.storage().stat(file))), "part.parquet")
                    .toString());
        }
        return session.read()
                .options(BlobFileSystem.SETTINGS)
                .option("recursiveFileLookup", true)
                .parquet(paths.toArray(String[]::new));
    }
}
