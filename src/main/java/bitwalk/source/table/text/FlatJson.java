package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonToken;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual record of JSON Lines: one object of ASCII strings, whole numbers and nulls. Starting Jackson's parser for each takes
 * longer than solving its case. This gives what that would, or gives up.
 */
final class FlatJson {
    private static final String ESCAPES = "nrt\"\\/";
    private static final String ESCAPED = "\n\r\t\"\\/";

    private final byte[] record;
    private final byte[] unescaped;
    private int at;

    private FlatJson(byte[] record) {
        this.record = record;
        this.unescaped = new byte[record.length];
    }

    /** Null at the first surprise. */
    static @Nullable JsonValue parse(byte[] record, Predicate<String> wanted) {
        return new FlatJson(record).object(wanted);
    }

    private @Nullable JsonValue object(Predicate<String> wanted) {
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        for (char before = '{'; at == 0 || peek() == ','; before = ',') {
            String name = takes(before) && takes('"') ? string() : null;
            JsonValue value = name != null && takes(':') ? value() : null;
            if (name == null || value == null) {
                return null;
            }
            if (wanted.test(name)) {
                fields.put(name, value);
            }
        }
        int end = at + 1;
        boolean whole = takes('}') && (takes('\n') || (takes('\r') && takes('\n'))) && at == record.length;
        return whole ? new JsonValue(JsonToken.START_OBJECT, 0, end, "", fields, List.of()) : null;
    }

    private @Nullable JsonValue value() {
        at += peek() == ' ' ? 1 : 0;
        int start = at;
        if (peek() == '"') {
            at++;
            String text = string();
            return text == null ? null : new JsonValue(JsonToken.VALUE_STRING, start, at, text, Map.of(), List.of());
        }
        at += peek() == '-' ? 1 : 0;
        int digits = at;
        while (peek() >= '0' && peek() <= '9') {
            at++;
        }
        boolean isNumber = at == digits + 1 || (at > digits && record[digits] != '0');
        at += at == start && at + 4 < record.length ? 4 : 0;
        String text = new String(record, start, at - start, ISO_8859_1);
        JsonToken token = isNumber ? JsonToken.VALUE_NUMBER_INT : JsonToken.VALUE_NULL;
        return isNumber || text.equals("null") ? new JsonValue(token, start, at, text, Map.of(), List.of()) : null;
    }

    /** The rest of a string whose quote has been taken. */
    private @Nullable String string() {
        int length = 0;
        for (int from = at; from < record.length - 1 && record[from] >= ' '; from++) {
            byte next = record[from];
            if (next == '"') {
                at = from + 1;
                return new String(unescaped, 0, length, ISO_8859_1);
            } else if (next == '\\') {
                int escape = record[++from] == 'n' ? 0 : ESCAPES.indexOf(record[from]);
                if (escape < 0) {
                    return null;
                }
                next = (byte) ESCAPED.charAt(escape);
            }
            unescaped[length++] = next;
        }
        return null;
    }

    /** A quote may have a blank before it, as Python writes it. */
    private boolean takes(char wanted) {
        at += wanted == '"' && peek() == ' ' ? 1 : 0;
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private int peek() {
        return at < record.length ? record[at] : -1;
    }
}
