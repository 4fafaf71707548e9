package bitwalk.source.table.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.arrow.vector.ipc.ReadChannel;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * The schema that pyarrow and Polars keep in a Parquet footer. It alone has time zones, durations and categories.
 *
 * @param entries its own copy of the footer's other entries
 */
record ArrowSchema(List<Field> fields, Map<String, String> entries) {
    static final String KEY = "ARROW:schema";

    static ArrowSchema decode(String stored) throws IOException {
        Schema schema = MessageSerializer.deserializeSchema(new ReadChannel(
                Channels.newChannel(new ByteArrayInputStream(Base64.getDecoder().decode(stored)))));
        return new ArrowSchema(schema.getFields(), schema.getCustomMetadata());
    }

    String encode() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        MessageSerializer.serialize(new WriteChannel(Channels.newChannel(bytes)), new Schema(fields, entries));
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** With a string at this path, or a list of them. */
    ArrowSchema withText(List<String> path, boolean list) {
        return new ArrowSchema(edit(fields, path, old -> list ? strings(old) : string(old.getName())), entries);
    }

    /** Readers fail on a categorical column with more values than its codes can count, or than its enum names. */
    ArrowSchema withOpenCategories(List<String> path) {
        return new ArrowSchema(edit(fields, path, ArrowSchema::open), entries);
    }

    private static Field string(String name) {
        return Field.nullable(name, ArrowType.Utf8.INSTANCE);
    }

    private static Field strings(Field old) {
        FieldType type = old.getChildren().isEmpty() ? FieldType.nullable(ArrowType.List.INSTANCE) : old.getFieldType();
        return new Field(old.getName(), type, List.of(string("element")));
    }

    private static Field open(Field field) {
        DictionaryEncoding codes = field.getDictionary();
        if (codes == null) {
            return withChildren(
                    field, field.getChildren().stream().map(ArrowSchema::open).toList());
        }
        Map<String, String> notes = new LinkedHashMap<>(field.getMetadata());
        // Polars lists an enum's values there, and says how wide a category's codes are.
        notes.keySet().removeIf(key -> key.startsWith("_PL_"));
        DictionaryEncoding wide = new DictionaryEncoding(codes.getId(), codes.isOrdered(), new ArrowType.Int(32, true));
        return new Field(
                field.getName(), new FieldType(field.isNullable(), field.getType(), wide, notes), field.getChildren());
    }

    /** A field that is absent is added last, and comes to {@code change} with the null type. */
    private static List<Field> edit(List<Field> old, List<String> path, UnaryOperator<Field> change) {
        List<Field> fields = new ArrayList<>(old);
        int place = fields.stream().map(Field::getName).toList().indexOf(path.get(0));
        if (path.size() > 1) {
            fields.set(place, editInside(fields.get(place), path.subList(1, path.size()), change));
        } else if (place >= 0) {
            fields.set(place, change.apply(fields.get(place)));
        } else {
            fields.add(change.apply(Field.nullable(path.get(0), ArrowType.Null.INSTANCE)));
        }
        return fields;
    }

    private static Field editInside(Field field, List<String> path, UnaryOperator<Field> change) {
        return withChildren(
                field,
                field.getType() instanceof ArrowType.Struct
                        ? edit(field.getChildren(), path, change)
                        : List.of(editInside(field.getChildren().get(0), path, change)));
    }

    private static Field withChildren(Field field, List<Field> children) {
        return new Field(field.getName(), field.getFieldType(), children);
    }
}
