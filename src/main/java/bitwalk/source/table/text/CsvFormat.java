package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.TableTest;
import bitwalk.source.table.rows.Values;
import bitwalk.source.table.text.TextRecord.Verbatim;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** CSV with a header, as libraries and spreadsheets save it. */
final class CsvFormat extends TextFormat {

    @Override
    TextRecord.Reader records(Lookahead text, TableChoice choice) throws IOException {
        return new Records(text, choice);
    }

    @Override
    Header header(Lookahead text, TableChoice choice, boolean rewriting) throws IOException {
        Records records = new Records(text, choice);
        Set<Header.Role> found = new HashSet<>(records.places.keySet());
        List<String> columns = records.names.isEmpty() ? null : records.names;
        String answerName =
                found.contains(Header.Role.OUTPUT) ? records.paths.output().get(0) : null;
        return new Header(columns, found, answerName, null, "", List.of(), records.paths.whyUnwritable(false), null);
    }

    private static final class Records implements TextRecord.Reader {
        private final Lookahead text;
        private final ColumnPaths paths;
        private final Deque<TextRecord> opening = new ArrayDeque<>();
        private final List<String> names;
        private final Map<Header.Role, Integer> places = new EnumMap<>(Header.Role.class);
        private final char delimiter;
        /** How many fields the header has, with those that have no name. */
        private final int width;
        /** Whether the first row has separators at its end that the header lacks. In a later row alone, they mean that fields have slipped. */
        private boolean padded = true;

        private boolean metRow;
        private long rows;

        Records(Lookahead text, TableChoice choice) throws IOException {
            this.text = text;
            opening.add(Verbatim.filler(text.take(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0)));
            // Excel heeds a first line such as "sep=;".
            opening.add(Verbatim.filler(text.take(
                    text.startsWith("sep=") && text.endOfLine(0) <= "sep=;\r\n".length() ? text.endOfLine(0) : 0)));
            ColumnPaths wanted = ColumnPaths.of(choice, name -> true);
            CsvHeader header = CsvHeader.find(text, wanted);
            opening.add(Verbatim.filler(text.take(header.start())));
            this.delimiter = header.delimiter();
            this.names = header.names();
            this.paths = wanted.spelledBy(parent -> header.names());
            CsvFields fields = CsvFields.scan(text, 0, delimiter, false);
            if (fields.trouble() != null) {
                throw new UnreadableException("its header is malformed: " + fields.trouble());
            }
            this.width = fields.fields().size();
            places.put(Header.Role.INPUT, names.indexOf(paths.input().get(0)));
            places.put(Header.Role.OUTPUT, names.indexOf(paths.output().get(0)));
            places.put(Header.Role.ID, names.indexOf(paths.id().get(0)));
            places.values().removeIf(place -> place < 0);
            byte[] bytes = text.take(fields.end());
            opening.add(Verbatim.filler(
                    names.isEmpty() || places.containsKey(Header.Role.OUTPUT)
                            ? bytes
                            : withAnswer(fields, bytes, paths.output().get(0))));
        }

        @Override
        public @Nullable TextRecord next() throws IOException {
            if (!opening.isEmpty() || text.at(0) < 0) {
                return opening.poll();
            }
            CsvFields fields = fieldsAt(0);
            boolean blank = fields.isBlankFrom(text, 0);
            // A spreadsheet's empty row has all its separators, and counts.
            if (blank && (!isWhole(fields) || (fields.fields().size() == 1 && text.at(0) != '"'))) {
                return Verbatim.filler(text.take(fields.end()));
            }
            rows++;
            if (isWhole(fields)) {
                if (!blank && !metRow) {
                    metRow = true;
                    padded = fields.fields().size() > width;
                }
                return new CsvRow(rows, fields, text.take(fields.end()));
            }
            if (fields.trouble() != null) {
                return Verbatim.malformed(
                        rows, "the CSV record is malformed: " + fields.trouble(), text.take(guessNextRecord()));
            }
            String why = "the CSV record has " + fields.fields().size() + " fields, and the header " + names.size();
            return Verbatim.malformed(rows, why, text.take(fields.end()));
        }

        @Override
        public long state() {
            return (padded ? 2 : 0) | (metRow ? 1 : 0);
        }

        @Override
        public void restore(long rowsBefore, long state) {
            opening.clear();
            rows = rowsBefore;
            padded = (state & 2) != 0;
            metRow = (state & 1) != 0;
        }

        /** A record that is whole only if backslashes escape its quotes is read that way. */
        private CsvFields fieldsAt(int offset) throws IOException {
            CsvFields standard = CsvFields.scan(text, offset, delimiter, false);
            CsvFields escaped = isWhole(standard) ? standard : CsvFields.scan(text, offset, delimiter, true);
            return isWhole(escaped) ? escaped : standard;
        }

        private boolean isWhole(CsvFields fields) throws IOException {
            int count = fields.fields().size();
            return fields.trouble() == null
                    && count >= names.size()
                    && (count <= width || (padded && fields.isBlankFrom(text, width)));
        }

        /** Broken quotes hide where a record ends. It reaches to the next line that starts a whole one, so no good row is swallowed. */
        @Override
        public int guessNextRecord() throws IOException {
            int offset = text.endOfLine(0);
            while (text.at(offset) >= 0 && !startsRecord(offset)) {
                offset = text.endOfLine(offset);
            }
            return offset;
        }

        /** The last line of a quoted value may have the right number of fields, but its quote gives it away. */
        private boolean startsRecord(int offset) throws IOException {
            CsvFields fields = fieldsAt(offset);
            if (!isWhole(fields)) {
                return false;
            }
            CsvFields.Field first = fields.fields().get(0);
            return first.quoted() || first.start() == first.end() || text.at(first.end() - 1) != '"';
        }

        /** Replaces the answers' field, or adds one after the last that has a name. Every other byte stays. */
        private byte[] withAnswer(CsvFields fields, byte[] record, String value) {
            Integer place = places.get(Header.Role.OUTPUT);
            int end = fields.fields()
                    .get(requireNonNullElse(place, names.size() - 1))
                    .end();
            CsvFields.Field old = place == null
                    ? new CsvFields.Field(end, end, false)
                    : fields.fields().get(place);
            boolean quoted = old.quoted() || StringUtils.containsAny(value, delimiter, '"', '\n', '\r');
            String field = quoted ? '"' + value.replace("\"", "\"\"") + '"' : value;
            return Splice.apply(
                    record, List.of(new Splice(old.start(), old.end(), place == null ? delimiter + field : field)));
        }

        private final class CsvRow implements TextRecord {
            private final long row;
            private final CsvFields fields;
            private final byte[] bytes;

            CsvRow(long row, CsvFields fields, byte[] bytes) {
                this.row = row;
                this.fields = fields;
                this.bytes = bytes;
            }

            @Override
            public long row() {
                return row;
            }

            @Override
            public List<TableTest> tests() {
                Values inputs = paths.cells().isEmpty()
                        ? valuesOf(Header.Role.INPUT)
                        : Values.ofCells(paths.cells().stream().map(name -> valuesAt(names.indexOf(name))));
                return TableTest.ofRow(
                        row,
                        valuesOf(Header.Role.ID),
                        inputs,
                        valuesOf(Header.Role.OUTPUT).asWholeNumbers());
            }

            private Values valuesOf(Header.Role role) {
                return valuesAt(places.get(role));
            }

            /** Writers that quote every field write null as two quotes. */
            private Values valuesAt(@Nullable Integer place) {
                byte[] value = place == null ? null : fields.value(bytes, place);
                int blanks = 0;
                while (value != null && blanks < value.length && value[blanks] == ' ') {
                    blanks++;
                }
                return value == null || blanks == value.length ? Values.NONE : Values.of(value);
            }

            @Override
            public byte[] with(SortedMap<Integer, String> answers, boolean asNumbers) {
                return answers.isEmpty() && places.containsKey(Header.Role.OUTPUT)
                        ? bytes
                        : withAnswer(fields, bytes, answers.getOrDefault(0, ""));
            }

            @Override
            public String json() {
                ObjectNode object = JsonNodeFactory.instance.objectNode();
                for (int i = 0; i < names.size(); i++) {
                    byte[] value = fields.value(bytes, i);
                    object.put(names.get(i), value == null ? null : new String(value, UTF_8));
                }
                return object.toString();
            }
        }
    }
}
