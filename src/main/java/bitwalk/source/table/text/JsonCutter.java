package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.UnreadableException;
import bitwalk.source.table.text.TextRecord.Verbatim;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a JSON file into the bytes of its records, and those between them. In JSON Lines a record is a line, so a damaged one
 * hides no other. In an array, or among objects that are spread over lines, brackets tell where it ends.
 */
abstract class JsonCutter implements TextRecord.Reader {
    private static final Pattern TITLE = Pattern.compile("(#|//).*|[^{}\\[\\]]*");

    private final Lookahead text;
    private final boolean byLines;
    private int opening;
    private long rows;
    private boolean inArray;

    JsonCutter(Lookahead text) throws IOException {
        this.text = text;
        int start = text.startsWith(TextFormat.BYTE_ORDER_MARK) ? TextFormat.BYTE_ORDER_MARK.length() : 0;
        int first = start;
        long titles = 0;
        for (; isTitle(first); titles++) {
            first = text.endOfLine(first);
        }
        int bracket = afterBlanks(first);
        int next = afterBlanks(bracket + 1);
        boolean array = text.at(bracket) == '[' && (text.at(next) == '{' || text.at(next) == ']');
        boolean object = text.at(bracket) == '{';
        byLines = !array && !(object && next >= text.endOfLine(bracket));
        opening = array || object ? first : start;
        rows = byLines && object ? titles : 0;
    }

    /** {@code number} is the line in JSON Lines, and else the record's place from 1. */
    abstract TextRecord row(long number, byte[] bytes);

    @Override
    public @Nullable TextRecord next() throws IOException {
        int between = opening > 0 ? opening : byLines ? 0 : endOfPunctuation();
        opening = 0;
        if (between > 0) {
            return Verbatim.filler(text.take(between));
        } else if (text.at(0) < 0) {
            // An array that is never closed has lost its end, which counts as one malformed record.
            TextRecord lost = inArray ? row(++rows, new byte[0]) : null;
            inArray = false;
            return lost;
        }
        byte[] record = text.take(byLines ? text.endOfLine(0) : endOfValue());
        rows++;
        return record[0] != '{' && new String(record, UTF_8).isBlank() ? Verbatim.filler(record) : row(rows, record);
    }

    @Override
    public long state() {
        return inArray ? 1 : 0;
    }

    @Override
    public void restore(long rowsBefore, long state) {
        opening = 0;
        rows = rowsBefore;
        inArray = state != 0;
    }

    @Override
    public int guessNextRecord() throws IOException {
        if (!byLines) {
            throw new UnreadableException("its records are not lines");
        }
        return text.endOfLine(0);
    }

    private boolean isTitle(int offset) throws IOException {
        return offset < TextFormat.MOST_TITLE_BYTES
                && text.at(offset) >= 0
                && text.at(offset) != '{'
                && text.at(offset) != '['
                && TITLE.matcher(text.line(offset)).matches();
    }

    private int afterBlanks(int offset) throws IOException {
        int at = offset;
        while (text.at(at) >= 0 && text.at(at) <= ' ') {
            at++;
        }
        return at;
    }

    private int endOfPunctuation() throws IOException {
        int at = afterBlanks(0);
        while (text.at(at) == ',' || text.at(at) == (inArray ? ']' : '[')) {
            inArray ^= text.at(at) != ',';
            at = afterBlanks(at + 1);
        }
        return at;
    }

    private int endOfValue() throws IOException {
        int depth = 0;
        boolean quoted = false;
        int at = 0;
        for (int next = text.at(0); next >= 0; next = text.at(++at)) {
            if (quoted) {
                quoted = next != '"' && next != '\n';
                at += next == '\\' && text.at(at + 1) >= 0 ? 1 : 0;
            } else if (depth == 0 && at > 0 && (next == ',' || next == ']' || next == '\n')) {
                return at;
            } else if (next == '{' || next == '[') {
                depth++;
            } else if ((next == '}' || next == ']') && --depth <= 0) {
                return at + 1;
            } else {
                quoted = next == '"';
            }
        }
        return at;
    }
}
