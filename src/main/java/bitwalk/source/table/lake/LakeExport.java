package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.Sql;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableUse;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Blob;
import bitwalk.storage.BlobFileSystem;
import bitwalk.storage.ChangedException;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/** Copies a table's snapshot into the scratch folder as plain Parquet, with the columns that the job needs. */
public final class LakeExport {
    /** The column by which an update finds a row again. See {@link #keyOf}. */
    static final String KEY = "__bitwalk_key";

    /** A task that starts within a row group must pass the rows before its own. */
    private static final long GROUP_BYTES = 4 << 20;

    private LakeExport() {}

    /** The files count their rows through the whole table. */
    public static List<TableFile> of(
            SparkCluster spark, LakeTable table, TableChoice choice, TableUse use, Location scratch)
            throws IOException {

        Location folder = scratch.child("snapshot-" + UUID.randomUUID());
        return LakeSession.query(spark, "reading " + table.shown(), lake -> {
            OpenTable open = lake.open(table);
            Dataset<Row> pinned = open.rowsOfSnapshot();
            needed(open, pinned != null ? pinned : open.currentRows(), choice, use)
                    .write()
                    .option("parquet.block.size", GROUP_BYTES)
                    .parquet(folder.toString());
            if (pinned == null && !open.currentSnapshot().equals(table.snapshot())) {
                throw new ChangedException(table.shown());
            }
            return filesIn(spark.storage(), folder, table);
        });
    }

    private static Dataset<Row> needed(OpenTable open, Dataset<Row> rows, TableChoice choice, TableUse use)
            throws IOException {
        ColumnPaths paths = ParquetFormat.pathsIn(rows.schema(), choice);
        List<String> all = List.of(rows.columns());
        if (!all.contains(paths.input().get(0))) {
            // The refusal will list the columns.
            return rows.limit(0);
        }
        // The last two show a table to hold the rows of a run.
        List<String> read = new ArrayList<>(
                List.of(paths.input().get(0), paths.output().get(0), paths.id().get(0), "case_index", "fingerprint"));
        if (use == TableUse.UPDATE) {
            open.partitionColumns().forEach(path -> read.add(path.get(0)));
        }
        Dataset<Row> keyed =
                use == TableUse.UPDATE ? rows.withColumn(KEY, functions.expr(keyOf(rows.schema(), choice, ""))) : rows;
        return use == TableUse.COPY || choice.readsOtherColumns()
                ? keyed
                : keyed.drop(all.stream().filter(name -> !read.contains(name)).toArray(String[]::new));
    }

    /**
     * SQL for a hash of all that decides a row's new answers: its inputs, its old answers, and whatever {@code --where} may see.
     * Neither format gives its rows an id, and rows with the same hash need none.
     */
    static String keyOf(StructType schema, TableChoice choice, String qualifier) throws IOException {
        ColumnPaths paths = ParquetFormat.pathsIn(schema, choice);
        return Stream.of(schema.fieldNames())
                .filter(name -> choice.readsOtherColumns()
                        ? !name.equals(KEY)
                        : name.equals(paths.input().get(0))
                                || name.equals(paths.output().get(0)))
                .map(name -> qualifier + Sql.quoted(name))
                .collect(Collectors.joining(
                        ", ",
                        "sha2(to_json(struct(",
                        "), map('timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX')), 256)"));
    }

    /** The files of an export, whatever their names. */
    static Dataset<Row> read(Storage storage, SparkSession session, List<Location> export) throws IOException {
        List<String> paths = new ArrayList<>();
        for (Location file : export) {
            paths.add(BlobFileSystem.path(Blob.of(requireNonNull(storage.stat(file))), "part.parquet")
                    .toString());
        }
        return session.read()
                .options(BlobFileSystem.SETTINGS)
                .option("recursiveFileLookup", true)
                .parquet(paths.toArray(String[]::new));
    }

    private static List<TableFile> filesIn(Storage storage, Location folder, LakeTable table) throws IOException {
        List<TableFile> files = new ArrayList<>();
        long rows = 0;
        for (Stat file : storage.list(folder)) {
            if (file.name().endsWith(".parquet")) {
                files.add(new TableFile(0, file.name(), Blob.of(file), table.name(), rows));
                rows += ParquetFormat.footerOf(storage, Blob.of(file)).getBlocks().stream()
                        .mapToLong(BlockMetaData::getRowCount)
                        .sum();
            }
        }
        return files;
    }
}
