package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toCollection;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.TableTest;
import bitwalk.source.table.rows.Values;
import bitwalk.source.table.text.TextRecord.Verbatim;
import bitwalk.storage.Reason;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** JSON objects: one to a line, or in an array. */
final class JsonFormat extends TextFormat {
    /** How many rows show the columns, if the ones that we need are among them. */
    private static final int SAMPLED_ROWS = 100;

    @Override
    TextRecord.Reader records(Lookahead text, TableChoice choice) throws IOException {
        ColumnPaths split = ColumnPaths.of(choice, name -> false);
        ColumnPaths whole = ColumnPaths.of(choice, name -> true);
        Set<String> wanted = Stream.of(split, whole)
                .flatMap(paths -> Stream.of(paths.input(), paths.output(), paths.id()))
                .flatMap(List::stream)
                .collect(toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
        return new Records(text, choice, choice.lastCellColumn() == null ? wanted::contains : name -> true);
    }

    @Override
    Header header(Lookahead text, TableChoice choice, boolean rewriting) throws IOException {
        Set<Header.Role> needed = EnumSet.of(Header.Role.INPUT);
        if (choice.idColumn() != null) {
            needed.add(Header.Role.ID);
        }
        if (choice.outputColumn() != null) {
            needed.add(Header.Role.OUTPUT);
        }
        Set<String> columns = null;
        Set<Header.Role> found = new HashSet<>();
        String unwritable = null;
        String answerName = null;
        Records records = new Records(text, choice, name -> true);
        for (TextRecord record = records.next();
                record != null
                        && (record.row() <= SAMPLED_ROWS
                                || !found.containsAll(needed)
                                || (rewriting && answerName == null));
                record = records.next()) {
            if (record instanceof Unparsed cut && cut.parsed() instanceof JsonRow row) {
                columns = requireNonNullElseGet(columns, LinkedHashSet::new);
                if (columns.size() < SAMPLED_ROWS) {
                    row.object.addColumns("", columns);
                }
                Stream.of(Header.Role.values()).filter(row::has).forEach(found::add);
                if (answerName == null
                        && row.present(row.paths.output()).findAny().isPresent()) {
                    answerName = String.join(".", row.paths.output());
                }
                unwritable = unwritable == null
                        ? row.paths.whyUnwritable(
                                row.object.reachInputs(row.paths.input()).listed())
                        : unwritable;
            }
        }
        List<String> shown = columns == null ? null : List.copyOf(columns);
        return new Header(shown, found, answerName, null, "", List.of(), unwritable, null);
    }

    private static final class Records extends JsonCutter {
        private final TableChoice choice;
        private final Predicate<String> wanted;

        /** Those of the last record, if they lead into no struct. They then hold for any with the same names. */
        private @Nullable ColumnPaths flatPaths;

        private Set<String> names = Set.of();

        Records(Lookahead text, TableChoice choice, Predicate<String> wanted) throws IOException {
            super(text);
            this.choice = choice;
            this.wanted = wanted;
        }

        @Override
        TextRecord row(long number, byte[] bytes) {
            return new Unparsed(number, bytes, this);
        }

        private ColumnPaths pathsIn(JsonValue object) throws UnreadableException {
            if (flatPaths != null && names.equals(object.fields().keySet())) {
                return flatPaths;
            }
            ColumnPaths paths = ColumnPaths.in(choice, object::namesAt);
            names = object.fields().keySet();
            flatPaths =
                    paths.input().size() + paths.output().size() + paths.id().size() == 3 ? paths : null;
            return paths;
        }

        TextRecord parse(long row, byte[] bytes) {
            try {
                JsonValue flat = FlatJson.parse(bytes, wanted);
                JsonValue object = flat != null ? flat : JsonValue.parse(bytes, wanted);
                return new JsonRow(row, bytes, object, pathsIn(object));
            } catch (UnreadableException e) {
                return Verbatim.malformed(row, Reason.of(e), bytes);
            } catch (IOException e) {
                String why = e instanceof JsonProcessingException json ? json.getOriginalMessage() : Reason.of(e);
                return Verbatim.malformed(
                        row, "the record is malformed JSON: " + why.split("[\\n:]| \\(start", 2)[0], bytes);
            }
        }
    }

    /** A row that is only passed, or written back as it is, is never parsed. */
    private static final class Unparsed implements TextRecord {
        private final long row;
        private final byte[] bytes;
        private final Records records;
        private @Nullable TextRecord parsed;

        Unparsed(long row, byte[] bytes, Records records) {
            this.row = row;
            this.bytes = bytes;
            this.records = records;
        }

        TextRecord parsed() {
            if (parsed == null) {
                parsed = records.parse(row, bytes);
            }
            return parsed;
        }

        @Override
        public long row() {
            return row;
        }

        @Override
        public List<TableTest> tests() {
            return parsed().tests();
        }

        @Override
        public byte[] with(SortedMap<Integer, String> answers, boolean asNumbers) {
            return answers.isEmpty() ? bytes : parsed().with(answers, asNumbers);
        }

        @Override
        public @Nullable String json() {
            return parsed().json();
        }

        @Override
        public boolean isNumeric() {
            return parsed().isNumeric();
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Records of a file are never compared.
    private record JsonRow(long row, byte[] bytes, JsonValue object, ColumnPaths paths) implements TextRecord {
        boolean has(Header.Role role) {
            List<String> path = switch (role) {
                case INPUT ->
                    paths.cells().stream()
                            .filter(object.fields()::containsKey)
                            .map(List::of)
                            .findFirst()
                            .orElse(paths.input());
                case OUTPUT -> paths.output();
                case ID -> paths.id();
            };
            return present(path)
                    .anyMatch(value -> value.token().isScalarValue() || (role == Header.Role.INPUT && value.isBoard()));
        }

        private Stream<JsonValue> present(List<String> path) {
            return object.reach(path).values().stream().filter(Objects::nonNull);
        }

        @Override
        public List<TableTest> tests() {
            Values ids = valuesOf(object.reach(paths.id()));
            Values outputs = valuesOf(object.reach(paths.output()));
            Values inputs = paths.cells().isEmpty()
                    ? valuesOf(object.reachInputs(paths.input()))
                    : Values.ofCells(paths.cells().stream().map(name -> valuesOf(object.reach(List.of(name)))));
            return TableTest.ofRow(row, ids, inputs, isNumeric() ? outputs.asWholeNumbers() : outputs);
        }

        private Values valuesOf(JsonValue.Reached reached) {
            List<byte @Nullable []> values = new ArrayList<>(reached.values().size());
            for (JsonValue value : reached.values()) {
                values.add(
                        value == null || value.isNull() ? null : textOf(value).getBytes(UTF_8));
            }
            return reached.listed() ? new Values(values, true) : Values.of(values.get(0));
        }

        /** A value that is no string stands for its JSON on one line, which is how a board is written. */
        private String textOf(JsonValue value) {
            return value.token().isScalarValue()
                    ? value.text()
                    : value.jsonIn(bytes).replaceAll("\\R", " ");
        }

        @Override
        public boolean isNumeric() {
            for (JsonValue value : object.reach(paths.output()).values()) {
                if (value != null && value.token().isNumeric() && !value.isNull()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String json() {
            return new String(bytes, 0, object.end(), UTF_8);
        }

        @Override
        public byte[] with(SortedMap<Integer, String> answers, boolean asNumbers) {

            String key = paths.output().get(paths.output().size() - 1);
            JsonValue.Reached holders = object.reach(ColumnPaths.parentOf(paths.output()));
            UnaryOperator<String> literal = answer -> asNumbers ? answer : quoted(answer);
            List<Splice> splices = new ArrayList<>();
            if (!holders.listed() && object.reachInputs(paths.input()).listed()) {
                JsonValue holder = requireNonNull(holders.values().get(0));
                splices.add(setting(holder, key, listWith(holder.fields().get(key), answers, literal)));
            } else {
                answers.forEach((place, answer) ->
                        splices.add(setting(requireNonNull(holders.values().get(place)), key, literal.apply(answer))));
            }
            return Splice.apply(bytes, splices);
        }

        private String listWith(
                @Nullable JsonValue old, SortedMap<Integer, String> answers, UnaryOperator<String> literal) {
            List<String> items = new ArrayList<>();
            if (old != null) {
                old.items().forEach(item -> items.add(item.jsonIn(bytes)));
            }
            items.addAll(Collections.nCopies(Math.max(0, answers.lastKey() + 1 - items.size()), "null"));
            answers.forEach((place, answer) -> items.set(place, literal.apply(answer)));
            return "[" + String.join(",", items) + "]";
        }

        /** The holder has the input too, so a new field always follows another. */
        private Splice setting(JsonValue holder, String key, String json) {
            JsonValue old = holder.fields().get(key);
            int last = holder.end() - 1;
            while (Character.isWhitespace(bytes[last - 1])) {
                last--;
            }
            return old == null
                    ? new Splice(last, last, "," + quoted(key) + ":" + json)
                    : new Splice(old.start(), old.end(), json);
        }

        private static String quoted(String text) {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
    }
}
