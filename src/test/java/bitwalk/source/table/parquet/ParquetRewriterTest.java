package bitwalk.source.table.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.storage.Blob;
import bitwalk.storage.Storage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ParquetRewriterTest {
    private static final Configuration CONFIGURATION = new Configuration();
    private static final String INPUT = "optional binary input (STRING);";
    private static final String OUTPUT = "optional binary output (STRING);";
    private static final String REQUIRED = "required binary output (STRING);";
    private static final String NULLS = "optional int32 output (UNKNOWN);";
    private static final String INPUTS = list("input", "optional binary item (STRING);");
    private static final String OUTPUTS = list("output", "optional binary element (STRING);");
    private static final NewColumn.Answers SEVEN = row -> new TreeMap<>(Map.of(0, "7"));

    @TempDir
    Path folder;

    /** The schema is {@code around}, with the old or the new answer field for its {@code %s}. */
    record Shape(String input, String output, String around, String old, String now) {}

    static Stream<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        for (String old : List.of(OUTPUT, REQUIRED, NULLS, "")) {
            String now = old.equals(REQUIRED) ? old : OUTPUT;
            shapes.add(new Shape("input", "output", "required int32 id;" + INPUT + "%s", old, now));
            shapes.add(new Shape("a.input", "output", "optional group a {" + INPUT + "} %s", old, now));
            String both = INPUT + "%s";
            for (String around : List.of(
                    "optional group a { optional group b {" + both + "} }",
                    "optional group a {" + list("b", "optional group item {" + both + "}") + "}",
                    "required group a { required group b (LIST) { repeated group array {" + both + "} } }",
                    "optional group a { optional group b (LIST) { repeated group b_tuple {" + both + "} } }",
                    "optional group a { repeated group b {" + both + "} }")) {
                shapes.add(new Shape("a.b.input", "a.b.output", around + "required int32 id;", old, now));
            }
        }
        List<String> kept = List.of(
                OUTPUTS,
                list("output", "required binary element (STRING);"),
                "optional group output (LIST) { repeated binary array (STRING); }",
                "repeated binary output (STRING);");
        List<String> changed = List.of("", NULLS, list("output", "optional int32 element (UNKNOWN);"));
        for (String old : Stream.concat(kept.stream(), changed.stream()).toList()) {
            String now = kept.contains(old) ? old : OUTPUTS;
            shapes.add(new Shape("input", "output", INPUTS + "%s", old, now));
            shapes.add(new Shape(
                    "a.input", "a.output", "optional group a {" + INPUTS + "%s } required int32 id;", old, now));
        }
        return shapes.stream();
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void rowsComeOutAsAPlainModelHasThem(Shape shape) throws IOException {
        Random random = new Random(shape.toString().hashCode());
        MessageType before = schema(shape.around.replace("%s", shape.old));
        MessageType after = schema(shape.around.replace("%s", shape.now));
        List<Group> rows = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        List<SortedMap<Integer, String>> answers = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            Group row = fill(new SimpleGroup(before), random);
            Group model = copy(row, new EditableGroup(after));
            answers.add(answer(model, shape, random));
            rows.add(row);
            expected.add(copy(model, new SimpleGroup(after)).toString());
        }
        write(
                before,
                rows,
                writer -> writer.withWriterVersion(
                                random.nextBoolean() ? WriterVersion.PARQUET_1_0 : WriterVersion.PARQUET_2_0)
                        .withDictionaryEncoding(random.nextBoolean())
                        .withCompressionCodec(
                                random.nextBoolean() ? CompressionCodecName.ZSTD : CompressionCodecName.SNAPPY));

        rewrite(shape.input, shape.output, row -> answers.get((int) row - 1));

        assertTrue(answers.stream().anyMatch(some -> !some.isEmpty()));
        assertEquals(expected, read().stream().map(Group::toString).toList());
        try (ParquetFileReader reader = open("new")) {
            assertEquals(after, reader.getFileMetaData().getSchema());
            assertEquals(3, reader.getRowGroups().size());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int32 output                                   | -7         | -7
            int32 output (INTEGER(32,false))               | 4294967295 | -1
            int64 output                                   | 5000000000 | 5000000000
            float output                                   | 7          | 7.0
            double output                                  | 7          | 7.0
            int32 output (DECIMAL(9,2))                    | 7          | 700
            binary output (DECIMAL(30,2))                  | 7          | 700
            fixed_len_byte_array(9) output (DECIMAL(20,2)) | -7         | -700
            """)
    void numbersKeepTheirType(String field, String answer, String stored) throws IOException {
        MessageType schema = schema(INPUT + "optional " + field + ";");
        write(schema, List.of(new SimpleGroup(schema)), writer -> writer);
        rewrite("input", "output", row -> new TreeMap<>(Map.of(0, answer + "\n")));
        Files.move(folder.resolve("new"), folder.resolve("old"), StandardCopyOption.REPLACE_EXISTING);
        rewrite("input", "output", row -> new TreeMap<>());

        Group row = read().get(0);
        assertEquals(schema, row.getType());
        assertEquals(
                stored,
                field.startsWith("binary") || field.startsWith("fixed")
                        ? new BigInteger(row.getBinary(1, 0).getBytes()).toString()
                        : row.getValueToString(1, 0));
    }

    @Test
    void otherColumnsKeepTheirBytesStatisticsIndexesAndBloomFilters() throws IOException {
        MessageType schema = schema(INPUT + OUTPUT + "required int64 time (TIME(NANOS,true));");
        List<Group> rows = IntStream.range(0, 150)
                .mapToObj(i -> new SimpleGroup(schema).append("input", "x").append("time", (long) i))
                .toList();
        write(
                schema,
                rows,
                writer -> writer.withBloomFilterEnabled("time", true)
                        .withBloomFilterNDV("time", 100)
                        .withCompressionCodec(CompressionCodecName.GZIP));

        rewrite("input", "output", SEVEN);

        try (ParquetFileReader old = open("old");
                ParquetFileReader now = open("new")) {
            ColumnChunkMetaData was = old.getRowGroups().get(1).getColumns().get(2);
            ColumnChunkMetaData is = now.getRowGroups().get(1).getColumns().get(2);
            assertArrayEquals(bytes("old", was), bytes("new", is));
            assertEquals(was.getStatistics(), is.getStatistics());
            assertEquals(old.readBloomFilter(was), now.readBloomFilter(is));
            assertEquals(
                    old.readColumnIndex(was).toString(), now.readColumnIndex(is).toString());
            assertEquals(
                    old.readOffsetIndex(was).getOffset(1) - was.getStartingPos(),
                    now.readOffsetIndex(is).getOffset(1) - is.getStartingPos());
            ColumnChunkMetaData answers = now.getRowGroups().get(1).getColumns().get(1);
            assertEquals(CompressionCodecName.GZIP, answers.getCodec());
            assertEquals("7", answers.getStatistics().maxAsString());
        }
    }

    @Test
    void storedSchemasLearnOfAnAddedColumn() throws IOException {
        Field time = Field.nullable("time", new ArrowType.Timestamp(TimeUnit.NANOSECOND, "Asia/Tokyo"));
        String spark = "org.apache.spark.sql.parquet.row.metadata";
        Map<String, String> entries = entriesAfter(
                INPUT,
                Map.ofEntries(
                        Map.entry(ArrowSchema.KEY, new ArrowSchema(List.of(time), Map.of("a", "b")).encode()),
                        Map.entry(spark, "{\"fields\":[]}"),
                        Map.entry("huggingface", "{\"info\":{\"features\":{}}}"),
                        Map.entry("pandas", "damaged"),
                        Map.entry("parquet.avro.schema", "{}"),
                        Map.entry("owner", "me")));

        assertEquals(
                new ArrowSchema(List.of(time, Field.nullable("output", ArrowType.Utf8.INSTANCE)), Map.of("a", "b")),
                ArrowSchema.decode(entries.remove(ArrowSchema.KEY)));
        assertEquals(
                Map.of(
                        spark,
                        "{\"fields\":[{\"name\":\"output\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}",
                        "huggingface",
                        "{\"info\":{\"features\":{\"output\":{\"dtype\":\"string\",\"_type\":\"Value\"}}}}",
                        "owner",
                        "me"),
                entries);
    }

    @Test
    void categoricalAnswersGetRoomForNewValues() throws IOException {
        Map<String, String> entries = entriesAfter(
                INPUT + OUTPUT,
                Map.of(ArrowSchema.KEY, categories(8, Map.of("_PL_ENUM_VALUES2", "1;a")), "parquet.avro.schema", "{}"));

        assertEquals(Map.of(ArrowSchema.KEY, categories(32, Map.of()), "parquet.avro.schema", "{}"), entries);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            optional group a { optional binary input; }                        | it has no place for the answer of test 1
            required group a { optional binary input; optional boolean output; } | the column 'optional boolean output' can't hold the answer '7'
            """)
    void anAnswerThatCannotBeStoredIsRefused(String fields, String cause) throws IOException {
        MessageType schema = schema(fields);
        Group row = new SimpleGroup(schema);
        if (fields.startsWith("required")) {
            row.addGroup(0);
        }
        write(schema, List.of(row), writer -> writer);

        assertEquals(
                "row 1: " + cause,
                assertThrows(IOException.class, () -> rewrite("a.input", "a.output", SEVEN))
                        .getMessage());
    }

    @Test
    void twoColumnsAreFilledAtOnce() throws IOException {
        MessageType schema = schema(INPUT + "required int32 id;");
        write(schema, List.of(new SimpleGroup(schema).append("input", "x").append("id", 3)), writer -> writer);
        rewrite(column("input", "output", SEVEN), column("input", "path", row -> new TreeMap<>(Map.of(0, "1 2"))));
        assertEquals("input: x\nid: 3\noutput: 7\npath: 1 2\n", read().get(0).toString());
    }

    @Test
    void aRowGroupWithNoChangeKeepsItsBytes() throws IOException {
        MessageType schema = schema(INPUT + OUTPUT);
        write(
                schema,
                IntStream.range(0, 150)
                        .mapToObj(i -> new SimpleGroup(schema).append("output", "" + i))
                        .toList(),
                writer -> writer);
        rewrite("input", "output", new NewColumn.Answers() {
            private long asked;

            @Override
            public SortedMap<Integer, String> of(long row) {
                asked = row;
                return new TreeMap<>(row == 100 ? Map.of(0, "new") : Map.of());
            }

            @Override
            public boolean mayChangeUpTo(long row) {
                return asked < 100 && row >= 100;
            }
        });
        assertEquals(
                IntStream.range(0, 150).mapToObj(i -> i == 99 ? "new" : "" + i).toList(),
                read().stream().map(row -> row.getString("output", 0)).toList());
        try (ParquetFileReader old = open("old");
                ParquetFileReader now = open("new")) {
            for (int group : List.of(0, 2)) {
                assertArrayEquals(
                        bytes("old", old.getRowGroups().get(group).getColumns().get(1)),
                        bytes("new", now.getRowGroups().get(group).getColumns().get(1)));
            }
        }
    }

    @Test
    void anOldWritersTypesStayAndItsWrongStatisticsGo() throws IOException {
        MessageType schema = schema(INPUT + OUTPUT
                + "optional int64 time (TIMESTAMP_MICROS); optional fixed_len_byte_array(12) span (INTERVAL);");
        write(
                schema,
                LongStream.range(0, 40)
                        .mapToObj(i -> new SimpleGroup(schema)
                                .append("input", i % 2 == 0 ? "a" : "é")
                                .append("time", i))
                        .toList(),
                writer -> writer);
        FileMetaData old = footer("old").setCreated_by("parquet-mr version 1.6.0 (build abc)");
        old.unsetColumn_orders();
        old.getSchema().forEach(SchemaElement::unsetLogicalType);
        List<ColumnChunk> chunks = old.getRow_groups().get(0).getColumns();
        // That version compared bytes as signed, and counted no pages.
        chunks.get(0)
                .getMeta_data()
                .setStatistics(new Statistics().setMin("é".getBytes(UTF_8)).setMax("a".getBytes(UTF_8)))
                .unsetEncoding_stats();
        chunks.get(2).getMeta_data().getStatistics().unsetNull_count();
        appendFooter(old);
        rewrite("input", "output", SEVEN);
        FileMetaData now = footer("new");
        assertEquals(old.getSchema(), now.getSchema());
        chunks = now.getRow_groups().get(0).getColumns();
        assertFalse(chunks.get(0).getMeta_data().isSetStatistics());
        assertFalse(chunks.get(2).getMeta_data().getStatistics().isSetNull_count());
        assertEquals("é", read().get(39).getString("input", 0));
    }

    /** The model: gives some of a row's tests new answers, on its tree and with no levels. */
    private static SortedMap<Integer, String> answer(Group row, Shape shape, Random random) {
        SortedMap<Integer, String> answers = new TreeMap<>();
        List<Group> parents = new ArrayList<>();
        collectParents(row, parents);
        for (int place = 0; place < parents.size(); place++) {
            Group parent = parents.get(place);
            if (parent != null && shape.around.contains(INPUTS)) {
                answerList(parent, shape, random, answers);
            } else if (parent != null && random.nextBoolean()) {
                answers.put(place, "néw " + random.nextInt(9));
                set(parent, "output", List.of(answers.get(place)));
            }
        }
        return answers;
    }

    /** The structs with an answer field, and null for each that is null in a list. */
    private static void collectParents(Group group, List<Group> parents) {
        if (group.getType().containsField("output")) {
            parents.add(group);
            return;
        }
        if (group.getFieldRepetitionCount(0) == 0) {
            parents.add(null);
        }
        for (int i = 0; i < group.getFieldRepetitionCount(0); i++) {
            collectParents(group.getGroup(0, i), parents);
        }
    }

    private static void answerList(Group parent, Shape shape, Random random, SortedMap<Integer, String> answers) {
        int tests = parent.getFieldRepetitionCount("input") == 0
                ? 0
                : parent.getGroup("input", 0).getFieldRepetitionCount(0);
        IntStream.range(0, tests).filter(test -> random.nextBoolean()).forEach(test -> answers.put(test, "n" + test));
        if (answers.isEmpty()) {
            return;
        }
        boolean bare = parent.getType().getType("output").isPrimitive();
        if (!bare && parent.getFieldRepetitionCount("output") == 0) {
            parent.addGroup("output");
        }
        Group list = bare ? parent : parent.getGroup("output", 0);
        String field = bare ? "output" : list.getType().getFieldName(0);
        int length = shape.old.isEmpty() || shape.old.equals(NULLS) ? tests : answers.lastKey() + 1;
        if (list.getType().getType(field).isPrimitive()) {
            List<String> values = new ArrayList<>();
            IntStream.range(0, list.getFieldRepetitionCount(field)).forEach(i -> values.add(list.getString(field, i)));
            values.addAll(Collections.nCopies(Math.max(0, length - values.size()), ""));
            answers.forEach(values::set);
            set(list, field, values);
            return;
        }
        while (list.getFieldRepetitionCount(field) < length) {
            set(list.addGroup(field), "element", shape.now.contains("required") ? List.of("") : List.of());
        }
        answers.forEach((test, answer) -> set(list.getGroup(field, test), "element", List.of(answer)));
    }

    private static void set(Group group, String field, List<String> values) {
        ((EditableGroup) group).set(field, values);
    }

    private static Group fill(Group group, Random random) {
        for (Type field : group.getType().getFields()) {
            int count = field.isRepetition(Repetition.REPEATED)
                    ? random.nextInt(4)
                    : field.isRepetition(Repetition.REQUIRED) || random.nextInt(5) > 0 ? 1 : 0;
            for (int i = 0; i < count; i++) {
                if (!field.isPrimitive()) {
                    fill(group.addGroup(field.getName()), random);
                } else if (field.getName().equals("id")) {
                    group.add("id", random.nextInt());
                } else if (!field.toString().contains("UNKNOWN")) {
                    group.add(field.getName(), "old " + random.nextInt(9));
                }
            }
        }
        return group;
    }

    private static Group copy(Group from, Group to) {
        for (Type field : from.getType().getFields()) {
            String name = field.getName();
            for (int i = 0; i < from.getFieldRepetitionCount(name); i++) {
                if (!field.isPrimitive()) {
                    copy(from.getGroup(name, i), to.addGroup(name));
                } else if (name.equals("id")) {
                    to.add(name, from.getInteger(name, i));
                } else {
                    to.add(name, from.getString(name, i));
                }
            }
        }
        return to;
    }

    /** Parquet's groups can only be added to, so this one hides the values that were replaced. */
    private static final class EditableGroup extends SimpleGroup {
        private final Map<Integer, List<String>> replaced = new TreeMap<>();

        EditableGroup(GroupType type) {
            super(type);
        }

        void set(String field, List<String> values) {
            replaced.put(getType().getFieldIndex(field), values);
        }

        @Override
        public Group addGroup(int field) {
            Group group = new EditableGroup(getType().getType(field).asGroupType());
            add(field, group);
            return group;
        }

        @Override
        public int getFieldRepetitionCount(int field) {
            return replaced.containsKey(field) ? replaced.get(field).size() : super.getFieldRepetitionCount(field);
        }

        @Override
        public String getString(int field, int index) {
            return replaced.containsKey(field) ? replaced.get(field).get(index) : super.getString(field, index);
        }
    }

    private static String categories(int bits, Map<String, String> notes) throws IOException {
        DictionaryEncoding codes = new DictionaryEncoding(0, false, new ArrowType.Int(bits, true));
        Field field = new Field("output", new FieldType(true, ArrowType.Utf8.INSTANCE, codes, notes), List.of());
        return new ArrowSchema(List.of(field), Map.of()).encode();
    }

    private Map<String, String> entriesAfter(String fields, Map<String, String> entries) throws IOException {
        write(schema(fields), List.of(), writer -> writer.withExtraMetaData(entries));
        rewrite("input", "output", SEVEN);
        try (ParquetFileReader reader = open("new")) {
            Map<String, String> after = new TreeMap<>(reader.getFileMetaData().getKeyValueMetaData());
            after.remove("writer.model.name");
            return after;
        }
    }

    private static String list(String name, String element) {
        return "optional group " + name + " (LIST) { repeated group list {" + element + "} }";
    }

    private static MessageType schema(String fields) {
        return MessageTypeParser.parseMessageType("message table {" + fields + "}");
    }

    private void write(MessageType schema, List<Group> rows, UnaryOperator<ExampleParquetWriter.Builder> options)
            throws IOException {
        try (ParquetWriter<Group> writer = options.apply(
                        ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("old")))
                                .withConf(CONFIGURATION)
                                .withType(schema)
                                .withRowGroupRowCountLimit(50)
                                .withMinRowCountForPageSizeCheck(10)
                                .withPageRowCountLimit(20))
                .build()) {
            for (Group row : rows) {
                writer.write(row);
            }
        }
    }

    private void rewrite(String input, String output, NewColumn.Answers answers) throws IOException {
        rewrite(column(input, output, answers));
    }

    private static NewColumn column(String input, String output, NewColumn.Answers answers) {
        return new NewColumn(new TableChoice(input, output, null, null, null), answers, false);
    }

    private void rewrite(NewColumn... columns) throws IOException {
        Storage storage = new Storage(CONFIGURATION);
        Blob file = Blob.of(storage.stat(storage.locate(folder.resolve("old").toString())));
        try (OutputStream out = Files.newOutputStream(folder.resolve("new"))) {
            ParquetRewriter.rewrite(storage, file, List.of(columns), out);
        }
    }

    private FileMetaData footer(String name) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        int length = BytesUtils.readIntLittleEndian(bytes, bytes.length - 8);
        return Util.readFileMetaData(new ByteArrayInputStream(bytes, bytes.length - 8 - length, length));
    }

    /** Readers heed only a file's last footer. */
    private void appendFooter(FileMetaData footer) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, bytes);
        BytesUtils.writeIntLittleEndian(bytes, bytes.size());
        bytes.write(ParquetFileWriter.MAGIC);
        Files.write(folder.resolve("old"), bytes.toByteArray(), StandardOpenOption.APPEND);
    }

    private ParquetFileReader open(String name) throws IOException {
        return ParquetFileReader.open(new LocalInputFile(folder.resolve(name)));
    }

    private List<Group> read() throws IOException {
        List<Group> rows = new ArrayList<>();
        try (ParquetFileReader reader = open("new")) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (int group = 0; group < reader.getRowGroups().size(); group++) {
                RecordReader<Group> records = new ColumnIOFactory()
                        .getColumnIO(schema)
                        .getRecordReader(reader.readRowGroup(group), new GroupRecordConverter(schema));
                for (long row = 0; row < reader.getRowGroups().get(group).getRowCount(); row++) {
                    rows.add(records.read());
                }
            }
        }
        return rows;
    }

    private byte[] bytes(String name, ColumnChunkMetaData chunk) throws IOException {
        int start = (int) chunk.getStartingPos();
        return Arrays.copyOfRange(Files.readAllBytes(folder.resolve(name)), start, start + (int) chunk.getTotalSize());
    }
}
