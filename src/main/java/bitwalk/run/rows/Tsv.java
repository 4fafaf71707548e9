package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.UnreadableException;
import bitwalk.solve.Result;
import bitwalk.text.Fault;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows as tab-separated UTF-8 with a header line. Null is empty, and no value can act as a spreadsheet formula. */
final class Tsv {
    private static final String FORMULA_STARTS = "=+-@\"'";
    private static final String SPECIALS = "\t\r\n\\";
    private static final String ESCAPES = "trn\\";
    private static final Pattern INTEGER = Pattern.compile("-[0-9]+");

    private Tsv() {}

    private static void escape(String text, StringBuilder line) {
        if (!text.isEmpty()
                && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
                && !INTEGER.matcher(text).matches()) {
            line.append('\\');
        }
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            int special = character >= ' ' && character != '\\' ? -1 : SPECIALS.indexOf(character);
            if (special < 0) {
                line.append(character);
            } else {
                line.append('\\').append(ESCAPES.charAt(special));
            }
        }
    }

    private static String unescape(String field) {
        if (field.indexOf('\\') < 0) {
            return field;
        }
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < field.length()) {
            char character = field.charAt(at++);
            if (character == '\\' && at < field.length()) {
                character = field.charAt(at++);
                character = ESCAPES.indexOf(character) < 0 ? character : SPECIALS.charAt(ESCAPES.indexOf(character));
            }
            text.append(character);
        }
        return text.toString();
    }

    static final class Writer implements PartWriter {
        private final List<Column> columns = Column.narrow();
        private final StringBuilder line = new StringBuilder();
        private final OutputStream out;

        Writer(OutputStream file) throws IOException {
            out = new BufferedOutputStream(file, 1 << 16);
            out.write(columns.stream()
                    .map(Column::title)
                    .collect(Collectors.joining("\t", "", "\n"))
                    .getBytes(UTF_8));
        }

        @Override
        public void write(Row row, @Nullable Result result) throws IOException {
            line.setLength(0);
            for (Column column : columns) {
                if (row.has(column) && column.isNumber()) {
                    line.append(row.valueOf(column));
                } else if (row.has(column)) {
                    escape(requireNonNull(row.text(column)), line);
                }
                line.append('\t');
            }
            line.setCharAt(line.length() - 1, '\n');
            out.write(line.toString().getBytes(UTF_8));
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** Finds columns by the header, so that it reads the runs of releases with fewer. */
    static final class Reader implements RowReader {
        private final BufferedReader lines;
        private final String name;
        private final List<String> header;
        private final Map<Column, Integer> places = new EnumMap<>(Column.class);
        private long lineNumber = 1;

        /** Takes over {@code file}, and closes it if its header can't be read. */
        Reader(InputStream file, String name) throws IOException {
            this.lines = new BufferedReader(new InputStreamReader(file, UTF_8), 1 << 16);
            this.name = name;
            try {
                header = List.of(requireNonNullElse(lines.readLine(), "").split("\t", -1));
                if (!header.contains(Column.SOURCE.title())) {
                    throw damage("expected the header line");
                }
            } catch (IOException e) {
                lines.close();
                throw e;
            }
            for (Column column : Column.values()) {
                if (header.contains(column.title())) {
                    places.put(column, header.indexOf(column.title()));
                }
            }
        }

        @Override
        public @Nullable Row next() throws IOException {
            String line = lines.readLine();
            if (line == null) {
                return null;
            }
            lineNumber++;
            String[] fields = line.split("\t", -1);
            if (fields.length != header.size()) {
                throw damage("the row has " + fields.length + " fields, and the header " + header.size());
            }
            Row row = new Row().set(Column.SOURCE, "");
            for (Map.Entry<Column, Integer> place : places.entrySet()) {
                Column column = place.getKey();
                String field = fields[place.getValue()];
                if (!field.isEmpty() && !column.isText()) {
                    row.set(column, number(column, field));
                } else if (!field.isEmpty()) {
                    row.set(column, unescape(field));
                }
            }
            return row.decoded();
        }

        private long number(Column column, String field) throws UnreadableException {
            try {
                return column.isNumber() ? Long.parseLong(field) : Long.parseUnsignedLong(field, 16);
            } catch (NumberFormatException e) {
                throw damage("expected a number in the column " + column.title() + ", found '" + field + "'");
            }
        }

        private UnreadableException damage(String cause) {
            return new UnreadableException(Fault.invalid(lineNumber, cause)
                    .adding("the run is damaged")
                    .in(name));
        }

        @Override
        public void close() throws IOException {
            lines.close();
        }
    }
}
