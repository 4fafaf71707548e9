package bitwalk.source.table.lake;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.first;
import static org.apache.spark.sql.functions.lit;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.rows.Sql;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.jspecify.annotations.Nullable;

/** Merges an export that has been given its right answers back into its table, and counts what the commit changed. */
public final class LakeUpdater {
    private static final int MERGE_ATTEMPTS = 3;

    private final SparkWorkers spark;
    private final LakeTable table;
    private final TableChoice choice;
    private final boolean soleWriter;

    /**
     * What the table got.
     *
     * @param snapshot the one that our commit made, or null if there is none
     * @param missed how many of the wrong rows someone else had changed or deleted meanwhile
     */
    public record Commit(@Nullable String snapshot, long answers, long missed) {
        public static final Commit NONE = new Commit(null, 0, 0);
    }

    /** Throws if the commit could undo that of another writer, unless there is known to be none. */
    public LakeUpdater(SparkWorkers spark, LakeTable table, TableChoice choice, boolean soleWriter) throws IOException {
        this.spark = spark;
        this.table = table;
        this.choice = choice;
        this.soleWriter = soleWriter;
        if (!soleWriter) {
            LakeSession.query(spark, "opening " + table.shown(), lake -> {
                SafeCommits.require(lake.open(table));
                return table;
            });
        }
    }

    /** One {@code MERGE}, which never matches a row that someone else has changed. {@code planned} answers are new in the export. */
    public Commit mend(List<Location> export, long planned) throws IOException {
        return LakeSession.query(spark, "mending " + table.shown(), lake -> {
            if (!soleWriter) {
                LinkingFileSystem.SETTINGS.forEach(lake::set);
            }
            return merge(lake.open(table), export, planned);
        });
    }

    private Commit merge(OpenTable open, List<Location> export, long planned) throws IOException {
        Dataset<Row> rows = LakeExport.read(spark.storage(), open.session(), export);
        List<String> output = ParquetFormat.pathsIn(rows.schema(), choice).output();
        String answers = Sql.quoted(output.get(0));
        Dataset<Row> wrong = rows.where(LakeExport.KEY + " <> " + LakeExport.keyOf(rows.schema(), choice, ""));
        wrong.groupBy(col(LakeExport.KEY))
                .agg(first(col(answers)).as(output.get(0)), count(lit(1)).as("__bitwalk_rows"))
                .createOrReplaceTempView("mended");
        String matches = PartitionFilter.of(open, wrong, output.get(0)) + " AND "
                + LakeExport.keyOf(rows.schema(), choice, "old.") + " = mended." + LakeExport.KEY;
        OwnCommit commit = commit(
                open,
                "MERGE INTO " + open.sqlName() + " AS old USING mended ON " + matches
                        + " WHEN MATCHED THEN UPDATE SET old." + answers + " = mended." + answers);
        if (commit == null) {
            return new Commit(null, 0, wrong.count());
        }
        if (commit.parent().equals(table.snapshot()) && open.rowsOfSnapshot() == null) {
            // Time travel can't show today's columns before the commit, but nobody else has committed.
            return new Commit(commit.snapshot(), planned, 0);
        }
        String path = OpenTable.quoted(output);
        String differing = rows.selectExpr(path).schema().fields()[0].dataType() instanceof ArrayType
                ? "size(filter(zip_with(coalesce(old.%1$s, array()), mended.%1$s, (a, b) -> NOT a <=> b), d -> d))"
                        .formatted(path)
                : "1";
        // A row that has its new answers no longer matches. So those that match before the commit and not after it are
        // its work.
        String matching =
                "SELECT mended." + LakeExport.KEY + " AS key, %2$d AS changed, %2$d * %3$s AS answers, 0 AS wanted"
                        + " FROM %4$s VERSION AS OF %1$s AS old JOIN mended ON %5$s";
        Row counts = open.session()
                .sql("SELECT sum(answers), sum(greatest(missed, 0)) FROM"
                        + " (SELECT sum(answers) AS answers, sum(wanted - changed) AS missed FROM ("
                        + matching.formatted(commit.parent(), 1, differing, open.sqlName(), matches) + " UNION ALL "
                        + matching.formatted(commit.snapshot(), -1, differing, open.sqlName(), matches)
                        + " UNION ALL SELECT " + LakeExport.KEY + ", 0, 0, __bitwalk_rows FROM mended) GROUP BY key)")
                .first();
        return new Commit(commit.snapshot(), counts.getLong(0), counts.getLong(1));
    }

    /** It is tried again if it loses to another writer's commit. */
    private static @Nullable OwnCommit commit(OpenTable open, String statement) throws IOException {
        for (int attempt = 1; ; attempt++) {
            String before = open.currentSnapshot();
            try {
                return OwnCommit.of(open, statement);
            } catch (Exception e) {
                if (attempt == MERGE_ATTEMPTS || open.currentSnapshot().equals(before)) {
                    throw e;
                }
            }
        }
    }
}
