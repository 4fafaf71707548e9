package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Text;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CSV and JSON Lines, without Spark. A test is told as {@code ROW input>output}, and a slash stands for a line break. */
class TextFormatsTest {
    private static final TableChoice NESTED = new TableChoice("t.input", null, null, null, null);

    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            input,output/"1/2",7//a,/                       ~ 1 1/2>7, 2 a>null
            \uFEFFn;input;output/1,5;"a;b";7.0              ~ 1 a;b>7
            sep=|/output|input/7|a                          ~ 1 a>7
            n,input/"say ""hi""\",a/5" nails,b              ~ 1 a>null, 2 b>null
            n,input/"say \\"hi\\"",a/"c:\\",b               ~ 1 a>null, 2 b>null
            input,output/a/b,1,2/c,3                        ~ 1 malformed, 2 malformed, 3 c>3
            input,output/"a/b,1/"c/d",2                     ~ 1 malformed, 2 b>1, 3 c/d>2
            input,output/"a/"x/b",1/"c",2                   ~ 1 malformed, 2 x/b>1, 3 c>2
            input,output/"a"x/b",1/"c",2                    ~ 1 malformed, 2 c>2
            input,output/a,1/"b                             ~ 1 a>1, 2 malformed
            input,output/,/"",""/,1                         ~ 3 null>1
            """)
    void csvIsReadAsItWasMeantAndNoRecordIsDropped(String text, String tests) throws IOException {
        for (String lineBreak : List.of("\n", "\r\n", "\r")) {
            TableFile file = file("t.csv", text.replace("/", lineBreak).getBytes(UTF_8));
            assertThat(told(file, TableChoice.DEFAULT).replace(lineBreak, "/")).isEqualTo(tests);
        }
    }

    @Test
    void jsonRowsAreNumberedByTheirLines() throws IOException {
        String text =
                "\uFEFF{\"input\":\"a\",\"output\":7.0}\r\n\n{\"input\":\n[1]\n{\"input\":\"b\"} {}\n{\"input\":\"c\",\"output\":NaN}";
        assertThat(told(file("t.jsonl", text.getBytes(UTF_8)), TableChoice.DEFAULT))
                .isEqualTo("1 a>7, 3 malformed, 4 malformed, 5 malformed, 6 c>null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            {"t":[{"input":"a"}, {"output" : 1.50, "input":"b"}],"n":1e3} ~ {"t":[{"input":"a"}, {"output" : "7", "input":"b"}],"n":1e3}
            {"t":[{"input":"a"},{"input":"b"}]}                ~ {"t":[{"input":"a"},{"input":"b","output":"7"}]}
            {"t":{"input":["a","b"]}}                          ~ {"t":{"input":["a","b"],"output":[null,"7"]}}
            {"t":{"output":null,"input":["a","b"]}}            ~ {"t":{"output":[null,"7"],"input":["a","b"]}}
            {"t":{"input":["a","b","c"],"output":["\\u00e9","",3]}} ~ {"t":{"input":["a","b","c"],"output":["\\u00e9","7",3]}}
            """)
    void aNestedAnswerIsSetInEitherShape(String before, String after) throws IOException {
        TableFile file = file("t.jsonl", before.getBytes(UTF_8));
        assertThat(told(file, NESTED)).contains("1 b>");
        assertThat(new String(rewritten(file, NESTED, row -> new TreeMap<>(Map.of(1, "7"))), UTF_8))
                .isEqualTo(after);
    }

    @Test
    void aNewCsvColumnComesLastAndAMalformedRecordStays() throws IOException {
        TableFile file = file("t.csv", "id;input\r\n007;a\r\nx\r\n\"\";b".getBytes(UTF_8));
        byte[] after =
                rewritten(file, TableChoice.DEFAULT, row -> new TreeMap<>(row == 1 ? Map.of(0, "7\n") : Map.of()));
        assertThat(new String(after, UTF_8)).isEqualTo("id;input;output\r\n007;a;\"7\n\"\r\nx\r\n\"\";b;");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void aSpreadsheetsEncodingIsKept(String encoding) throws IOException {
        TableFile file = file("t.tsv", "n\tinput\toutput\r\né\ta\t1\r\n".getBytes(encoding));
        assertThat(rewritten(file, TableChoice.DEFAULT, row -> new TreeMap<>(row == 1 ? Map.of(0, "7") : Map.of())))
                .isEqualTo("n\tinput\toutput\r\né\ta\t7\r\n".getBytes(encoding));
    }

    @ParameterizedTest
    @ValueSource(strings = {".bz2", ".xz", ".zst", ".snappy", ".lz4", ".deflate"})
    void aCodecIsUndoneAndKept(String codec) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = Codecs.compressing(storage, file("t.csv" + codec, new byte[0]), packed)) {
            out.write("input,output\na,1\n".getBytes(UTF_8));
        }
        byte[] after = rewritten(
                file("t.csv" + codec, packed.toByteArray()), TableChoice.DEFAULT, row -> new TreeMap<>(Map.of(0, "7")));
        assertThat(told(file("u.csv" + codec, after), TableChoice.DEFAULT)).isEqualTo("1 a>7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            t.csv.br  ~ x             ~ compressed with brotli
            t.csv.bz2 ~ input         ~ it is damaged
            t.csv     ~ Input,INPUT   ~ as 'Input' and 'INPUT'
            t.csv     ~ input,input   ~ two of its columns are called 'input'
            """)
    void aFileThatCannotBeReadSaysWhy(String name, String content, String why) throws IOException {
        TableFile file = file(name, content.getBytes(UTF_8));
        assertThat(TextFormat.of(file)
                        .header(storage, file, TableChoice.DEFAULT, false)
                        .trouble())
                .contains(why);
    }

    @Test
    void anyBytesComeBackAsTheyWere() throws IOException {
        List<String> pieces =
                List.of("\"", "\"", ",", "\n", "\r\n", "\\", "a", " ", "{\"input\":\"a\"}\n", "{", "é", "a,1\n");
        Random random = new Random(1);
        int malformed = 0;
        for (int round = 0; round < 500; round++) {
            String text = "input,output\n"
                    + random.ints(30, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
            TableFile file = file(round % 2 == 0 ? "t.csv" : "t.jsonl", text.getBytes(UTF_8));
            assertThat(new String(rewritten(file, TableChoice.DEFAULT, row -> new TreeMap<>()), UTF_8))
                    .isEqualTo(text);
            malformed += round % 2 == 0 && told(file, TableChoice.DEFAULT).contains("malformed") ? 1 : 0;
        }
        assertThat(malformed).isGreaterThan(100);
    }

    private TableFile file(String name, byte[] content) throws IOException {
        return new TableFile(0, name, Blob.of(storage.stat(Location.local(Folder.write(folder, name, content)))));
    }

    private byte[] rewritten(TableFile file, TableChoice choice, NewColumn.Answers answers) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TextFormat.of(file).rewrite(storage, file, List.of(new NewColumn(choice, answers, false)), out);
        return out.toByteArray();
    }

    private String told(TableFile file, TableChoice choice) throws IOException {
        List<String> told = new ArrayList<>();
        try (Text text = Codecs.open(storage, file)) {
            TextRecord.Reader records = TextFormat.of(file).records(new Lookahead(text.bytes()), choice);
            for (TextRecord record = records.next(); record != null; record = records.next()) {
                record.tests()
                        .forEach(test -> told.add(test.row() + " "
                                + (test.malformed() != null
                                        ? "malformed"
                                        : shown(test.input()) + ">" + shown(test.output()))));
            }
        }
        return String.join(", ", told);
    }

    private static String shown(byte[] value) {
        return value == null ? "null" : new String(value, UTF_8);
    }
}
