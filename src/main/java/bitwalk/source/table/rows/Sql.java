package bitwalk.source.table.rows;

import static java.util.stream.Collectors.joining;

import bitwalk.spark.SparkCluster;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Our use of Spark SQL that all formats share: a session, and the condition of {@code --where}. */
public final class Sql {
    /** The column with a row's {@link TableFile#index}. */
    public static final String TABLE = "__bitwalk_table";

    public static final String SELECTED = "__bitwalk_selected";

    private Sql() {}

    public static SparkSession usersSession(SparkCluster spark) throws IOException {
        return SparkSession.builder().sparkContext(spark.context().sc()).getOrCreate();
    }

    /** A session of our own, so that these settings reach nobody else's queries. */
    public static SparkSession session(SparkCluster spark) throws IOException {
        SparkSession theirs = usersSession(spark);
        SparkSession session = theirs.newSession();
        // Any setting that is not Spark's own may be Hadoop's.
        Map.copyOf(theirs.sessionState().conf().settings()).forEach((key, value) -> {
            if (!key.startsWith("spark.")) {
                session.conf().set(key, value);
            }
        });
        session.conf().set("spark.sql.caseSensitive", true);
        // Partitions and CSV fields are strings, and one that is no number must not fail a condition such as "n > 3".
        session.conf().set("spark.sql.ansi.enabled", false);
        // A site may have turned these on, and rows would then vanish without a word.
        session.conf().set("spark.sql.files.ignoreCorruptFiles", false);
        session.conf().set("spark.sql.files.ignoreMissingFiles", false);
        // The vectorised reader holds thousands of rows at once, and a row may have megabytes.
        session.conf().set("spark.sql.parquet.enableVectorizedReader", false);
        session.conf().set("spark.sql.sources.parallelPartitionDiscovery.threshold", Integer.MAX_VALUE);
        return session;
    }

    /** The column of just this name, whatever characters that has. */
    public static Column column(String name) {
        return functions.col(quoted(name));
    }

    public static String quoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Adds {@link #SELECTED} to rows that have {@link #TABLE}. The condition sees the files' partitions as columns. */
    public static Dataset<Row> selecting(Dataset<Row> rows, @Nullable String where, List<TableFile> files)
            throws RefusedException {
        if (where == null) {
            return rows.withColumn(SELECTED, functions.lit(true));
        }
        Dataset<Row> wider = rows;
        for (Map.Entry<String, Map<Integer, String>> partition :
                partitionsOf(files).entrySet()) {
            Map<Integer, String> values = partition.getValue();
            if (!List.of(rows.columns()).contains(partition.getKey())) {
                UDF1<Integer, @Nullable String> value = table -> values.get(table);
                wider = wider.withColumn(
                        partition.getKey(),
                        functions.udf(value, DataTypes.StringType).apply(column(TABLE)));
            }
        }
        SparkSession session = wider.sparkSession();
        session.conf().set("spark.sql.caseSensitive", hasTwins(wider.schema()));
        try {
            Column condition = NumericText.comparedByValue(session, functions.expr(where));
            return wider.withColumn(SELECTED, functions.when(condition, true).otherwise(false));
        } catch (Exception e) {
            String why =
                    String.valueOf(e.getMessage()).strip().lines().findFirst().orElse("");
            String columns = Stream.of(wider.columns())
                    .filter(name -> !name.startsWith("__bitwalk"))
                    .collect(joining(", "));
            throw new RefusedException("--where " + where + " is no condition on this table: "
                    + why.replaceFirst(" ?SQLSTATE.*", "") + " Its columns are " + columns);
        }
    }

    /** Whether two names in one struct differ only in letter case. */
    private static boolean hasTwins(DataType type) {
        if (type instanceof StructType struct) {
            Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            return Stream.of(struct.fields()).anyMatch(field -> !names.add(field.name()) || hasTwins(field.dataType()));
        }
        return type instanceof ArrayType list && hasTwins(list.elementType());
    }

    /** For each {@code KEY} of a folder {@code KEY=VALUE}, its value by file. */
    private static Map<String, Map<Integer, String>> partitionsOf(List<TableFile> files) {
        Map<String, Map<Integer, String>> partitions = new TreeMap<>();
        for (TableFile file : files) {
            String[] names = file.name().split("/", -1);
            for (int i = 0; i < names.length - 1; i++) {
                String[] keyAndValue = names[i].split("=", 2);
                if (keyAndValue.length == 2) {
                    Map<Integer, String> values = partitions.computeIfAbsent(
                            ExternalCatalogUtils.unescapePathName(keyAndValue[0]), key -> new HashMap<>());
                    if (!keyAndValue[1].equals(ExternalCatalogUtils.DEFAULT_PARTITION_NAME())) {
                        values.put(file.index(), ExternalCatalogUtils.unescapePathName(keyAndValue[1]));
                    }
                }
            }
        }
        return partitions;
    }

    /** Whether it is a list of whole numbers, or a list of such lists. */
    public static boolean isBoard(DataType type) {
        return type.catalogString().matches("(array<){1,2}(tiny|small|big)?int>+");
    }
}
