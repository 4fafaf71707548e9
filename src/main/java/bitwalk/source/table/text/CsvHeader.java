package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bitwalk.source.table.rows.ColumnPaths;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The record that names a CSV file's columns. Titles and comments may stand above it.
 *
 * @param start where it begins, after those
 * @param names without the empty ones that separators at its end leave
 */
record CsvHeader(int start, char delimiter, List<String> names) {
    private static final String DELIMITERS = ",;\t|";

    /** The first line that names the inputs. If none does, it is the first that isn't blank. */
    static CsvHeader find(Lookahead text, ColumnPaths paths) throws IOException {
        String input = paths.input().get(0);
        CsvHeader first = null;
        CsvHeader likely = null;
        long widestTitle = 0;
        for (int at = 0; text.at(at) >= 0 && at < TextFormat.MOST_TITLE_BYTES; at = text.endOfLine(at)) {
            String line = text.line(at);
            if (line.isEmpty()) {
                continue;
            }
            CsvHeader header = at(text, at, input);
            boolean comment = line.startsWith("#");
            first = requireNonNullElse(first, header);
            // Below a line that is as wide, the word alone may be a value in a file that describes the columns.
            if (header.has(input) && (header.has(paths.output().get(0)) || widestTitle < Math.max(2, header.width()))) {
                if (header.width() > 1 && !comment) {
                    return header;
                }
                // A comment or a title may have the word too, so this is the header only if no other comes next.
                likely = header;
            } else if (likely != null && !comment && (header.width() > 0 || line.contains("\""))) {
                break;
            }
            widestTitle = Math.max(widestTitle, comment ? 0 : header.width());
        }
        return likely != null ? likely : requireNonNullElse(first, new CsvHeader(0, ',', List.of()));
    }

    /** With the delimiter that shows the inputs' name, and then gives most fields. */
    private static CsvHeader at(Lookahead text, int start, String input) throws IOException {
        CsvHeader best = new CsvHeader(start, ',', List.of());
        int most = 0;
        for (int i = 0; i < DELIMITERS.length(); i++) {
            CsvFields fields = CsvFields.scan(text, start, DELIMITERS.charAt(i), false);
            if (fields.trouble() == null) {
                CsvHeader header = new CsvHeader(start, DELIMITERS.charAt(i), namesOf(fields, text.peek(fields.end())));
                if (header.has(input) == best.has(input) ? fields.fields().size() > most : header.has(input)) {
                    best = header;
                    most = fields.fields().size();
                }
            }
        }
        return best;
    }

    private static List<String> namesOf(CsvFields fields, byte[] bytes) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < fields.fields().size(); i++) {
            names.add(new String(requireNonNullElse(fields.value(bytes, i), new byte[0]), UTF_8).strip());
        }
        while (!names.isEmpty() && names.get(names.size() - 1).isEmpty()) {
            names.remove(names.size() - 1);
        }
        return names;
    }

    private boolean has(String name) {
        return names.stream().anyMatch(name::equalsIgnoreCase);
    }

    private long width() {
        return names.stream().filter(name -> !name.isEmpty()).count();
    }
}
