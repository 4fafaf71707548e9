package bitwalk.source.table.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the fields of one CSV record lie.
 *
 * @param end where the record ends, after its line break
 * @param backslashes whether a backslash escapes a quote, as Spark writes it; else the quote is doubled
 * @param trouble what is wrong with its quotes, in which case the fields mean nothing
 */
record CsvFields(
        List<Field> fields,
        int end,
        boolean backslashes,
        @Nullable String trouble) {
    /** A quote that is still open after this many bytes is taken for a stray one. */
    private static final int LONGEST_FIELD = Lookahead.MAX_RECORD_BYTES / 2;

    /** A range of bytes, its quotes included. */
    record Field(int start, int end, boolean quoted) {}

    static CsvFields scan(Lookahead text, int from, int delimiter, boolean backslashes) throws IOException {
        List<Field> fields = new ArrayList<>();
        for (int start = from; ; ) {
            boolean quoted = text.at(start) == '"';
            int end = quoted ? afterClosingQuote(text, start, backslashes) : start;
            if (end < 0) {
                return new CsvFields(fields, start, backslashes, "a quote is never closed");
            }
            int next = text.at(end);
            while (next >= 0 && next != delimiter && next != '\n' && next != '\r') {
                if (quoted) {
                    return new CsvFields(fields, end, backslashes, "text follows a closing quote");
                }
                next = text.at(++end);
            }
            fields.add(new Field(start, end, quoted));
            if (next != delimiter) {
                return new CsvFields(fields, text.endOfLine(end), backslashes, null);
            }
            start = end + 1;
        }
    }

    /** -1 if there is none. */
    private static int afterClosingQuote(Lookahead text, int opening, boolean backslashes) throws IOException {
        int at = opening + 1;
        for (int next = text.at(at); next >= 0 && at - opening < LONGEST_FIELD; next = text.at(at)) {
            if (next == '"' && (backslashes || text.at(at + 1) != '"')) {
                return at + 1;
            }
            char escape = backslashes ? '\\' : '"';
            at = text.find(at + (next == escape ? 2 : 1), opening + LONGEST_FIELD, '"', escape);
        }
        return -1;
    }

    /** Whether the fields from this one on hold only blanks. */
    boolean isBlankFrom(Lookahead text, int first) throws IOException {
        for (Field field : fields.subList(first, fields.size())) {
            int quote = field.quoted ? 1 : 0;
            for (int at = field.start + quote; at < field.end - quote; at++) {
                if (text.at(at) > ' ') {
                    return false;
                }
            }
        }
        return trouble == null;
    }

    /** Null for an empty field without quotes. */
    byte @Nullable [] value(byte[] record, int index) {
        Field field = fields.get(index);
        if (!field.quoted) {
            return field.start == field.end ? null : Arrays.copyOfRange(record, field.start, field.end);
        }
        byte[] value = new byte[field.end - field.start - 2];
        int length = 0;
        int at = field.start + 1;
        while (at < field.end - 1) {
            boolean escapes = backslashes
                    ? record[at] == '\\' && (record[at + 1] == '"' || record[at + 1] == '\\')
                    : record[at] == '"';
            at += escapes ? 1 : 0;
            value[length++] = record[at++];
        }
        return length == value.length ? value : Arrays.copyOf(value, length);
    }
}
