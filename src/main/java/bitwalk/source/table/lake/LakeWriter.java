package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.Privacy;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Makes a new table like the old one, from an export that has been given its right answers. */
public record LakeWriter(SparkCluster spark, LakeTable table) {
    /** What the connectors list among a table's properties, but says of its state or of its files. */
    private static final Pattern OWN_PROPERTY = Pattern.compile(
            "format|location|Type|clusteringColumns|option\\..*|current-snapshot-id|sort-order|schema\\.name-mapping\\.default|write\\.(data|metadata|object-storage|folder-storage)\\.path"
                    + "|delta\\.(columnMapping\\.maxColumnId|rowTracking\\.materialized.*|inCommitTimestampEnablement.*)");

    /** The table that {@code regenerate} is to make: in a catalog if both go by name. Throws unless it can be a true copy, and its place is free. */
    public LakeTable newTable(String typed) throws IOException {
        Set<String> losses =
                LakeSession.query(spark, "opening " + table.shown(), lake -> CopyLosses.of(lake.open(table)));
        if (!losses.isEmpty()) {
            throw new RefusedException("a copy of " + table.shown() + " would lose " + String.join(", ", losses)
                    + "; have 'check --update' change the table in place");
        }
        Location folder = table.folder() == null && LakeSession.isName(typed)
                ? null
                : spark.storage().locate(typed);
        LakeTable fresh = new LakeTable(typed, table.format(), folder, "");
        if (folder == null
                ? LakeSession.query(
                        spark, "opening " + typed, lake -> lake.open(fresh).exists())
                : !isFree(folder)) {
            throw new RefusedException(
                    fresh.shown() + " exists, and bitwalk replaces no data set; delete it, or choose another name");
        }
        return fresh;
    }

    private boolean isFree(Location folder) throws IOException {
        Stat stat = spark.storage().stat(folder);
        return stat == null
                || (stat.isFolder()
                        && spark.storage().on(folder).listUnsorted(folder).isEmpty());
    }

    /** It has the old table's schema, partitioning and properties, and all its rows in one commit. After a failure it is dropped. */
    public void copyTo(LakeTable fresh, List<Location> export) throws IOException {
        // Its place may have been taken while the cases were solved.
        LakeTable free = newTable(fresh.name());

        LakeSession.query(spark, "writing " + fresh.shown(), lake -> {
            OpenTable copy = lake.open(free);
            Dataset<Row> rows = LakeExport.read(spark.storage(), copy.session(), export);
            create(copy, lake.open(table));
            try {
                keepPrivate(copy, lake.open(table));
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

    /** Before the copy gets its rows. */
    private void keepPrivate(OpenTable copy, OpenTable old) throws IOException {
        Stat made = folderOf(copy);
        Stat source = folderOf(old);
        if (made != null && source != null) {
            Privacy.inherit(spark.storage(), made.location(), made.location(), List.of(source));
        }
    }

    private @Nullable Stat folderOf(OpenTable open) throws IOException {
        Location named = open.table().folder();
        String location = open.load().properties().get("location");
        return named == null && location == null
                ? null
                : spark.storage().stat(named != null ? named : spark.storage().locate(requireNonNull(location)));
    }

    @SuppressWarnings("deprecation") // Iceberg's connector for Spark 3.5 has only these forms.
    private static void create(OpenTable copy, OpenTable old) throws IOException {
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
            addColumns(copy, ColumnPaths.below(path, "element"), list.elementType(), known.elementType());
        } else if (wanted instanceof StructType struct && present instanceof StructType known) {
            for (StructField field : struct.fields()) {
                List<String> inner = ColumnPaths.below(path, field.name());
                if (List.of(known.fieldNames()).contains(field.name())) {
                    addColumns(
                            copy,
                            inner,
                            field.dataType(),
                            known.apply(field.name()).dataType());
                } else {
                    copy.session()
                            .sql("ALTER TABLE " + copy.sqlName() + " ADD COLUMNS ("
                                    + OpenTable.quoted(inner) + " "
                                    + field.dataType().sql() + ")");
                }
            }
        }
    }

    /** What a table's own schema says and Spark's view of it doesn't, so that a table made from that view would lack it. */
    static final class CopyLosses {
        /** Notes on a Delta column that are about its old files, or that Spark left there. */
        private static final Pattern DELTA_BOOKKEEPING =
                Pattern.compile("delta\\.(columnMapping\\..*|typeChanges)|__.*");

        /** The keys and the types of an Iceberg schema that come back from Spark as they were. */
        private static final Pattern ICEBERG_KEY =
                Pattern.compile("fields|name|doc|type|element|key|value|(.*-)?(id|required)");

        private static final Pattern ICEBERG_TYPE = Pattern.compile(
                "struct|list|map|boolean|int|long|float|double|decimal.*|date|timestamp(tz)?|string|binary|variant|unknown");

        private static final ObjectMapper JSON = new ObjectMapper();

        private CopyLosses() {}

        static Set<String> of(OpenTable open) throws IOException {
            Table table = open.load();
            Set<String> losses = new TreeSet<>();
            if (open.table().format() == Format.DELTA) {
                addOfDelta(table, losses);
            } else {
                Object schema = LakeConnectors.get(table, "table", "schema");
                addOfIceberg(
                        JSON.readTree((String)
                                LakeConnectors.callStatic("org.apache.iceberg.SchemaParser", "toJson", schema)),
                        losses);
            }
            return losses;
        }

        @SuppressWarnings("deprecation") // It is the form that a copy is made from.
        private static void addOfDelta(Table table, Set<String> losses) throws IOException {
            for (StructField field : ((StructType) LakeConnectors.get(table, "initialSnapshot", "schema")).fields()) {
                JSON.readTree(field.metadata().json()).fieldNames().forEachRemaining(key -> {
                    if (!DELTA_BOOKKEEPING.matcher(key).matches()
                            && !table.schema().apply(field.name()).metadata().contains(key)) {
                        losses.add(field.name() + " (" + key + ")");
                    }
                });
            }
            if (!table.properties().getOrDefault("clusteringColumns", "[]").equals("[]")) {
                losses.add("clustering");
            }
        }

        private static void addOfIceberg(JsonNode node, Set<String> losses) {
            node.fieldNames().forEachRemaining(key -> {
                JsonNode value = node.get(key);
                if (!ICEBERG_KEY.matcher(key).matches()) {
                    losses.add(key);
                } else if (key.matches("type|element|key|value")
                        && value.isTextual()
                        && !ICEBERG_TYPE.matcher(value.asText()).matches()) {
                    losses.add("the type " + value.asText());
                }
            });
            node.forEach(child -> addOfIceberg(child, losses));
        }
    }
}
