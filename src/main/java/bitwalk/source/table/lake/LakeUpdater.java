package bitwalk.source.table.lake;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.first;
import static org.apache.spark.sql.functions.lit;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.parquet.ParquetFormat;
import bitwalk.source.table.rows.Sql;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.TimestampType;
import org.jspecify.annotations.Nullable;

/** Merges an export that has been given its right answers back into its table, and counts what the commit changed. */
public final class LakeUpdater {
    private static final int MERGE_ATTEMPTS = 3;

    private final SparkCluster spark;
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
    public LakeUpdater(SparkCluster spark, LakeTable table, TableChoice choice, boolean soleWriter) throws IOException {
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
    public Commit update(List<Location> export, long planned) throws IOException {
        return LakeSession.query(spark, "updating " + table.shown(), lake -> {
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
                .createOrReplaceTempView("fixed");
        String matches = PartitionFilter.of(open, wrong, output.get(0)) + " AND "
                + LakeExport.keyOf(rows.schema(), choice, "old.") + " = fixed." + LakeExport.KEY;
        OwnCommit commit = commit(
                open,
                "MERGE INTO " + open.sqlName() + " AS old USING fixed ON " + matches
                        + " WHEN MATCHED THEN UPDATE SET old." + answers + " = fixed." + answers);
        if (commit == null) {
            return new Commit(null, 0, wrong.count());
        }
        if (commit.parent().equals(table.snapshot()) && open.rowsOfSnapshot() == null) {
            // Time travel can't show today's columns before the commit, but nobody else has committed.
            return new Commit(commit.snapshot(), planned, 0);
        }
        String path = OpenTable.quoted(output);
        String differing = rows.selectExpr(path).schema().fields()[0].dataType() instanceof ArrayType
                ? "size(filter(zip_with(coalesce(old.%1$s, array()), fixed.%1$s, (a, b) -> NOT a <=> b), d -> d))"
                        .formatted(path)
                : "1";
        // A row that has its new answers no longer matches. So those that match before the commit and not after it are
        // its work.
        String matching =
                "SELECT fixed." + LakeExport.KEY + " AS key, %2$d AS changed, %2$d * %3$s AS answers, 0 AS wanted"
                        + " FROM %4$s VERSION AS OF %1$s AS old JOIN fixed ON %5$s";
        Row counts = open.session()
                .sql("SELECT sum(answers), sum(greatest(missed, 0)) FROM"
                        + " (SELECT sum(answers) AS answers, sum(wanted - changed) AS missed FROM ("
                        + matching.formatted(commit.parent(), 1, differing, open.sqlName(), matches) + " UNION ALL "
                        + matching.formatted(commit.snapshot(), -1, differing, open.sqlName(), matches)
                        + " UNION ALL SELECT " + LakeExport.KEY + ", 0, 0, __bitwalk_rows FROM fixed) GROUP BY key)")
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

    /** The snapshot that a statement of ours made, and the one just before it. The current snapshot may already be another writer's. */
    private record OwnCommit(String parent, String snapshot) {
        /** Runs the statement, as the first in its session to commit. Null if it committed nothing. */
        static @Nullable OwnCommit of(OpenTable open, String statement) throws IOException {
            SparkSession session = open.session();
            if (open.table().format() == Format.DELTA) {
                // A compaction would be a second commit.
                session.conf().set("spark.databricks.delta.autoCompact.enabled", false);
                session.sql(statement);
                String version = session.conf().get("spark.databricks.delta.lastCommitVersionInSession", null);
                return version != null ? new OwnCommit(Long.toString(Long.parseLong(version) - 1), version) : null;
            }
            String mark = UUID.randomUUID().toString();
            Callable<?> run = () -> session.sql(statement);
            String type = "org.apache.iceberg.spark.CommitMetadata";
            LakeConnectors.callStatic(
                    type, "withCommitProperties", Map.of("bitwalk.update", mark), run, RuntimeException.class);
            open.catalog().invalidateTable(open.identifier());
            String marked = "SELECT string(parent_id), string(snapshot_id) FROM " + open.sqlName()
                    + ".snapshots WHERE summary['bitwalk.update'] = '" + mark + "'";
            return session.sql(marked).collectAsList().stream()
                    .map(row -> new OwnCommit(row.getString(0), row.getString(1)))
                    .findAny()
                    .orElse(null);
        }
    }

    /**
     * A condition on the table {@code old} that holds in the partitions of some rows. Both connectors test a statement for conflicts
     * only in the partitions that its literals let it read.
     */
    static final class PartitionFilter {
        /** Beyond this many combinations of values, each column gets a range. */
        private static final int MOST_NAMED = 500;

        private PartitionFilter() {}

        /** The column {@code changed} no longer has the table's values, so it is left out. */
        static String of(OpenTable open, Dataset<Row> rows, String changed) throws IOException {
            List<String> columns = open.partitionColumns().stream()
                    .filter(path -> !path.get(0).equals(changed))
                    .map(OpenTable::quoted)
                    .toList();
            if (columns.isEmpty()) {
                return "true";
            }
            List<List<String>> values = literalsOf(
                    rows.selectExpr(columns.toArray(String[]::new)).distinct().limit(MOST_NAMED + 1));
            if (values.size() <= MOST_NAMED) {
                return values.stream()
                        .map(row -> all(columns, i -> "old." + columns.get(i) + " <=> " + row.get(i)))
                        .collect(Collectors.joining(" OR ", "(", ")"));
            }
            return all(columns, i -> {
                String column = columns.get(i);
                List<String> range = literalsOf(rows.selectExpr(
                                "min(" + column + ")", "max(" + column + ")", "any(" + column + " IS NULL)"))
                        .get(0);
                return "(old.%1$s BETWEEN %2$s AND %3$s OR old.%1$s IS NULL AND %4$s)"
                        .formatted(column, range.get(0), range.get(1), range.get(2));
            });
        }

        private static String all(List<String> columns, IntFunction<String> condition) {
            return IntStream.range(0, columns.size()).mapToObj(condition).collect(Collectors.joining(" AND "));
        }

        private static List<List<String>> literalsOf(Dataset<Row> rows) {
            return Stream.of(rows.queryExecution().executedPlan().executeCollect())
                    .map(row -> IntStream.range(0, row.numFields())
                            .mapToObj(i ->
                                    literal(row, i, rows.schema().fields()[i].dataType()))
                            .toList())
                    .toList();
        }

        /** Spark spells a timestamp in local time, which is ambiguous when the clocks go back. */
        private static String literal(InternalRow row, int index, DataType type) {
            Object value = row.isNullAt(index) ? null : row.get(index, type);
            return value != null && type instanceof TimestampType
                    ? "timestamp_micros(" + value + ")"
                    : new Literal(value, type).sql();
        }
    }
}
