package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows where in its record it stands, so that it can be replaced and all else left as it is.
 *
 * @param token the one that opens it
 * @param text that of a string, number or boolean
 * @param fields those of an object that were asked for
 */
record JsonValue(
        JsonToken token, int start, int end, String text, Map<String, JsonValue> fields, List<JsonValue> items) {
    /** Python writes a missing number as NaN. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** What a path leads to: one value, or one for each item of the list on the way. A null is a value that is absent. */
    record Reached(List<@Nullable JsonValue> values, boolean listed) {}

    /** Throws unless the record is one object, with at most a comma after it. */
    static JsonValue parse(byte[] record, Predicate<String> wanted) throws IOException {
        try (JsonParser parser = JSON.createParser(record)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(
                        parser, record.length == 0 ? "the array is never closed" : "it is no object");
            }
            JsonValue object = read(parser, wanted);
            String rest = new String(record, object.end, record.length - object.end, UTF_8).strip();
            if (!rest.isEmpty() && !rest.equals(",")) {
                throw new JsonParseException(parser, "more follows the object on its line");
            }
            return object;
        }
    }

    private static JsonValue read(JsonParser parser, Predicate<String> wanted) throws IOException {
        JsonToken token = parser.currentToken();
        int start = (int) parser.currentTokenLocation().getByteOffset();
        Map<String, JsonValue> fields = token == JsonToken.START_OBJECT ? new LinkedHashMap<>() : Map.of();
        List<JsonValue> items = token == JsonToken.START_ARRAY ? new ArrayList<>() : List.of();
        String text = token.isScalarValue() ? parser.getText() : "";
        while (token == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            parser.nextToken();
            if (wanted.test(name)) {
                fields.put(name, read(parser, wanted));
            } else {
                parser.skipChildren();
            }
        }
        while (token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(parser, wanted));
        }
        return new JsonValue(token, start, (int) parser.currentLocation().getByteOffset(), text, fields, items);
    }

    /** Only the first list on the way is entered. */
    Reached reach(List<String> path) {
        return reach(path, false);
    }

    /** As {@link #reach}, but a board is one value. */
    Reached reachInputs(List<String> path) {
        return reach(path, true);
    }

    private Reached reach(List<String> path, boolean boards) {
        JsonValue field = path.size() == 1 ? fields.get(path.get(0)) : null;
        if (path.size() == 1 && (field == null || field.token != JsonToken.START_ARRAY)) {
            return new Reached(Collections.singletonList(field), false);
        }
        List<@Nullable JsonValue> values = new ArrayList<>(List.of(this));
        boolean listed = false;
        for (String name : path) {
            values.replaceAll(value -> value == null ? null : value.fields.get(name));
            JsonValue only = listed ? null : values.get(0);
            if (only != null && only.token == JsonToken.START_ARRAY && !(boards && only.isBoard())) {
                values = new ArrayList<>(only.items);
                listed = true;
            }
        }
        return new Reached(values, listed);
    }

    /** Whether it is a list of numbers, or of rows of them. */
    boolean isBoard() {
        return items.stream()
                .flatMap(item -> Stream.concat(Stream.of(item), item.items.stream()))
                .anyMatch(item -> item.token.isNumeric() && !item.isNull());
    }

    /** The names in the objects that a path leads to. */
    Set<String> namesAt(List<String> path) {
        return path.isEmpty()
                ? fields.keySet()
                : reach(path).values().stream()
                        .filter(Objects::nonNull)
                        .flatMap(value -> value.fields.keySet().stream())
                        .collect(toSet());
    }

    String jsonIn(byte[] record) {
        return new String(record, start, end - start, UTF_8);
    }

    boolean isNull() {
        return token == JsonToken.VALUE_NULL || (token.isNumeric() && text.equals("NaN"));
    }

    /** Adds the dotted names of the strings and numbers below it. */
    void addColumns(String name, Set<String> columns) {
        fields.forEach((field, value) -> value.addColumns(name.isEmpty() ? field : name + "." + field, columns));
        items.forEach(item -> item.addColumns(name, columns));
        if (token == JsonToken.VALUE_STRING || token.isNumeric()) {
            columns.add(name);
        }
    }
}
