package bitwalk.source.table.lake;

import bitwalk.source.find.listing.LakeTable.Format;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** What a table's own schema says and Spark's view of it doesn't, so that a table made from that view would lack it. */
final class CopyLosses {
    /** Notes on a Delta column that are about its old files, or that Spark left there. */
    private static final Pattern DELTA_BOOKKEEPING = Pattern.compile("delta\\.(columnMapping\\..*|typeChanges)|__.*");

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
                    JSON.readTree(
                            (String) LakeConnectors.callStatic("org.apache.iceberg.SchemaParser", "toJson", schema)),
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
