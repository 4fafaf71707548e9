package bitwalk.source.table.parquet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writers keep schemas of their own in a Parquet footer, which their readers believe over Parquet's. This keeps them true
 * of the answer column.
 *
 * @param list whether the answer field is a list
 * @param retyped whether it is new, or has become text
 */
record StoredSchemas(List<String> output, boolean list, boolean retyped) {
    private static final ObjectMapper JSON = new ObjectMapper();

    Map<String, String> update(Map<String, String> entries) {
        Map<String, String> updated = new LinkedHashMap<>(entries);
        entries.keySet().forEach(key -> updated.computeIfPresent(key, this::update));
        return updated;
    }

    /** Null for a schema that must go. Its readers then take the types from Parquet's schema. */
    private @Nullable String update(String key, String value) {
        try {
            if (!retyped) {
                return key.equals(ArrowSchema.KEY) ? openCategories(value) : value;
            }
            return switch (key) {
                case ArrowSchema.KEY -> arrow(value);
                case "org.apache.spark.sql.parquet.row.metadata" -> spark(value);
                case "pandas" -> pandas(value);
                case "huggingface" -> huggingFace(value);
                case "parquet.avro.schema", "avro.schema" -> null;
                default -> value;
            };
        } catch (IOException | RuntimeException unreadable) {
            // It is damaged, or has a type that is newer than this Spark's Arrow.
            return retyped ? null : value;
        }
    }

    private String openCategories(String stored) throws IOException {
        ArrowSchema old = ArrowSchema.decode(stored);
        ArrowSchema opened = old.withOpenCategories(output);
        return opened.equals(old) ? stored : opened.encode();
    }

    private String arrow(String stored) throws IOException {
        ArrowSchema schema = ArrowSchema.decode(stored).withText(output, list);
        return new ArrowSchema(schema.fields(), update(schema.entries())).encode();
    }

    private String spark(String stored) throws IOException {
        JsonNode schema = JSON.readTree(stored);
        JsonNode struct = schema;
        for (String name : output.subList(0, output.size() - 1)) {
            JsonNode type = named(struct.required("fields"), name).required("type");
            struct = type.has("elementType") ? type.get("elementType") : type;
        }
        ObjectNode field = named(struct.required("fields"), output.get(output.size() - 1));
        field.put("type", "string").put("nullable", true).putIfAbsent("metadata", JSON.createObjectNode());
        if (list) {
            field.putObject("type")
                    .put("type", "array")
                    .put("elementType", "string")
                    .put("containsNull", true);
        }
        return schema.toString();
    }

    /** It describes only whole columns. */
    private String pandas(String stored) throws IOException {
        JsonNode schema = JSON.readTree(stored);
        named(schema.required("columns"), output.get(0))
                .put("field_name", output.get(0))
                .put("pandas_type", isPlainColumn() ? "unicode" : "object")
                .put("numpy_type", "object")
                .putNull("metadata");
        return schema.toString();
    }

    /** Its versions spell lists differently, and infer a column that has no feature from its Arrow type. */
    private String huggingFace(String stored) throws IOException {
        JsonNode schema = JSON.readTree(stored);
        if (schema.at("/info/features") instanceof ObjectNode features) {
            if (isPlainColumn()) {
                features.putObject(output.get(0)).put("dtype", "string").put("_type", "Value");
            } else {
                features.remove(output.get(0));
            }
        }
        return schema.toString();
    }

    private boolean isPlainColumn() {
        return output.size() == 1 && !list;
    }

    /** The field of that name, which is added last if there is none. */
    private static ObjectNode named(JsonNode fields, String name) {
        for (JsonNode field : fields) {
            if (field.path("name").asText().equals(name)) {
                return (ObjectNode) field;
            }
        }
        return ((ArrayNode) fields).addObject().put("name", name);
    }
}
