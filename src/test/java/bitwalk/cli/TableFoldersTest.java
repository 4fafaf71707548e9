package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as people save and arrange them. In the texts, {@code PUZZLE} takes two moves, and {@code 99} is a wrong answer. */
class TableFoldersTest extends RunTestBase {
    private static final String ROW = "{\"input\": PUZZLE, \"output\": 99}\n";
    private static SparkSession spark;

    @BeforeAll
    static void startSpark() {
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .getOrCreate();
    }

    @AfterAll
    static void stopSpark() {
        spark.stop();
    }

    @Test
    void everyFileIsMendedOrCopiedAndNamedAndKeepsItsMode() throws IOException {
        List<String> mended =
                List.of("train/a.jsonl", "output/a.jsonl", "invalid_reason=none/out/a.jsonl", "licenses.jsonl");
        List<String> copied = List.of("_holdout/deep/a.jsonl", ".git/HEAD", "train/_old.jsonl", "output/log.txt");
        for (String name : Stream.concat(mended.stream(), copied.stream()).toList()) {
            table(name, ROW);
        }
        table("b.csv", "input,output\nPUZZLE,99\n");
        write("columns.csv", "name,type\ninput,string\noutput,string\n");
        write("info.json", "{\n \"rows\": 5\n}\n");
        table("_temporary/0/a.jsonl", ROW);
        write(".b.csv.crc", "");
        Files.createSymbolicLink(set.resolve("latest"), set.resolve("train"));
        Files.createSymbolicLink(set.resolve("train/up"), set);
        Files.createSymbolicLink(set.resolve(".gone"), set.resolve("nothing"));
        Map<String, String> modes =
                Map.of("", "rwxr-x---", "train", "rwx------", "b.csv", "rw-------", ".git/HEAD", "r-xr-----");
        for (Map.Entry<String, String> mode : modes.entrySet()) {
            Files.setPosixFilePermissions(set.resolve(mode.getKey()), PosixFilePermissions.fromString(mode.getValue()));
        }

        assertThat(regenerate(0))
                .contains(
                        "5 WA",
                        "with 5 new answers",
                        "Copied:    .git/, _holdout/, columns.csv, info.json, latest/_old.jsonl, output/log.txt, train/_old.jsonl\n",
                        "No copy:   .gone, latest/up, train/up\n")
                .doesNotContain("answer folder", "invalid_*");
        Map<String, String> fresh = Folder.contents(fresh());
        mended.forEach(name -> assertThat(fresh).containsEntry(name, filled(name, ROW.replace("99", "2"))));
        copied.forEach(name -> assertThat(fresh).containsEntry(name, filled(name, ROW)));
        assertThat(fresh)
                .containsEntry("b.csv", filled("b.csv", "input,output\nPUZZLE,2\n"))
                .containsEntry("latest/a.jsonl", fresh.get("train/a.jsonl"))
                .doesNotContainKeys("_temporary/0/a.jsonl", ".b.csv.crc");
        for (Map.Entry<String, String> mode : modes.entrySet()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(fresh().resolve(mode.getKey()))))
                    .isEqualTo(mode.getValue());
        }

        assertThat(bitwalk("check", set + "/{o,i}*/**/a.jsonl", set + "/t*/a.jsonl")
                        .expect(1)
                        .out())
                .contains("3 WA");
        assertThat(bitwalk("check", set + "/*/a.jsonl", "--exclude", "latest")
                        .expect(1)
                        .out())
                .contains("2 WA");
    }

    @Test
    void aPartThatLostItsInputsIsNoSideFile() throws IOException {
        table("a.csv", "input,output\nPUZZLE,2\n");
        table("b.csv", "question,output\nPUZZLE,99\n");
        assertThat(bitwalk("regenerate", set, fresh()).expect(2).err()).contains("b.csv has no string column 'input'");
    }

    @ParameterizedTest
    @CsvSource({
        "_delta_log/0.json, a Delta",
        ".hoodie/hoodie.properties, a Hudi",
        "metadata/v1.metadata.json, an Iceberg",
        "_spark_metadata/0, a Spark streaming"
    })
    void theFilesOfATableWithALogAreRefusedFromAboveAndFromInside(String log, String kind) throws IOException {
        write("lake/" + log, "{}");
        Path part = table("lake/data/day=1/a.jsonl", ROW);
        Path link = Files.createSymbolicLink(folder.resolve("link"), part.getParent());
        for (Object input : List.of(
                set,
                set.resolve(kind.matches(".*(Delta|Iceberg)") ? "lake/data/day=1" : "lake"),
                set.resolve("lake/data"),
                part,
                set + "/**/*.jsonl",
                link)) {
            assertThat(bitwalk("check", input).expect(2).err()).contains("lake is " + kind + " table");
        }
        assertThat(bitwalk("regenerate", set, fresh()).expect(2).err()).contains("lake is " + kind + " table");
        assertThat(bitwalk("solve", set, "--exclude", "lake").expect(2).err()).contains("no input in");
    }

    @Test
    void untidyTablesAreReadLikeCleanOnesAndKeepTheirOtherBytes() throws IOException {
        Map<String, String> tables = Map.of(
                "titled.csv",
                "Round 2; all tests\n,\n# columns: id, input, output\ninput,output\nPUZZLE,99\n",
                "lone-title.csv",
                "Input\n\nId;INPUT;Output\na;PUZZLE;99\nb;PUZZLE;2,00E+00\n",
                "trailing.csv",
                "input,output\nPUZZLE,99,\n \t\nPUZZLE,2E+00,\n , , ,\n",
                "trailing-header.tsv",
                "input\toutput\t\nPUZZLE\t99\nPUZZLE\t2.00\t\n",
                "numbered.csv",
                "#,input,output\n1,PUZZLE,99\n",
                "twins.csv",
                "input,Output,output\nPUZZLE,7,99\n",
                "array.json",
                "\uFEFF[\n {\n  \"Input\": PUZZLE, \"note\": \"\\\"}]\",\n  \"OUTPUT\": 99\n },\n {\"input\": PUZZLE, \"output\": 2E+00}\n]",
                "one-line.json",
                "[{\"input\":PUZZLE,\"output\":99},{\"input\":PUZZLE,\"output\":99}]",
                "titled.jsonl",
                "Round 2\n// {all}\n" + ROW.strip() + ",\n  \n" + ROW);
        for (Map.Entry<String, String> table : tables.entrySet()) {
            table(table.getKey(), table.getValue());
        }
        assertThat(regenerate(0)).contains("Verdicts:  4 AC, 11 WA\n");
        assertThat(table(Column.SOURCE)).contains("array.json#2", "titled.jsonl#3", "titled.csv#1", "trailing.csv#2");
        tables.forEach((name, text) ->
                assertThat(fresh().resolve(name)).content(UTF_8).isEqualTo(filled(name, text.replace("99", "2"))));
    }

    @Test
    void whatIsDamagedOrAmbiguousIsAFinding() throws IOException {
        table("cut.json", "[" + ROW + ", 5, " + ROW + ",");
        table("slipped.csv", "input,note,output\nPUZZLE,a,2\nPUZZLE,b,c,\n");
        table("twins.csv", "input,Output,OUTPUT\nPUZZLE,1,2\n");
        assertThat(regenerate(1))
                .contains(
                        "cut.json#2:1: the record is malformed JSON",
                        "cut.json#4:1: the record is malformed JSON: the array is never closed",
                        "slipped.csv#2:1: the CSV record has 4 fields",
                        "'Output' and 'OUTPUT'");
    }

    @Test
    void anAddedColumnIsSpelledAsElsewhereAndDescribed() throws IOException {
        table("a.jsonl", "{\"input\": PUZZLE}\n".repeat(101) + "{\"input\": PUZZLE, \"Output\": \"2\"}\n");
        table("b.csv", "input,\nPUZZLE,\n");
        String card = """
      ---
      dataset_info:
      - config_name: tests
        features:
        # the puzzle
        - name: input
          dtype: string
        - name: tags
          sequence: string
      %s  splits:
        - name: train
      - config_name: other
        features:
          - name: text
            dtype: string
      ---
      features:
      - name: input
      """;
        write("README.md", card.formatted(""));
        write(
                "dataset_infos.json",
                "{\"tests\": {\"features\": {\"input\": {\"dtype\": \"string\", \"_type\": \"Value\"}}}}");
        assertThat(regenerate(0)).contains("the answer column in README.md");
        assertThat(fresh().resolve("a.jsonl"))
                .content(UTF_8)
                .doesNotContain("output")
                .contains(",\"Output\":\"2\"}");
        assertThat(fresh().resolve("b.csv")).hasContent(filled("b.csv", "input,Output,\nPUZZLE,\"2\n\",\n"));
        assertThat(fresh().resolve("README.md")).hasContent(card.formatted("  - name: Output\n    dtype: string\n"));
        assertThat(new ObjectMapper()
                        .readTree(fresh().resolve("dataset_infos.json").toFile())
                        .at("/tests/features/Output/dtype")
                        .asText())
                .isEqualTo("string");
    }

    @Test
    void aNestedColumnIsDescribedBesideItsInputs() throws IOException {
        table("a.jsonl", "{\"tests\": {\"input\": [PUZZLE]}}\n");
        String card =
                "---\r\nfeatures:\r\n- name: tests\r\n  struct:\r\n  - name: input\r\n    list: string\r\n%s- name: id\r\n  dtype: int32\r\n---\r\n";
        write("README.md", card.formatted(""));
        bitwalk("regenerate", set, fresh(), "--input-column", "Tests.Input").expect(0);
        assertThat(fresh().resolve("README.md"))
                .content(UTF_8)
                .isEqualTo(card.formatted("  - name: output\r\n    sequence: string\r\n"));
    }

    @Test
    void aNarrowColumnKeepsWhatItCannotReplace() throws IOException {
        Map<String, String> types = Map.of(
                "u8",
                "INTEGER(8,false)",
                "u32",
                "INTEGER(32,false)",
                "i8",
                "INTEGER(8,true)",
                "fraction",
                "DECIMAL(2,2)");
        for (Map.Entry<String, String> type : types.entrySet()) {
            MessageType schema = MessageTypeParser.parseMessageType(
                    "message m { required binary Input (STRING); required int32 Output (" + type.getValue() + "); }");
            try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(
                            new org.apache.hadoop.fs.Path(set.toUri() + "/" + type.getKey() + ".parquet"))
                    .withType(schema)
                    .build()) {
                for (String input : List.of(Cases.PUZZLE, "0\n2 1 3 4 5 6 7 8\n")) {
                    writer.write(new SimpleGroup(schema).append("Input", input).append("Output", 9));
                }
            }
        }
        assertThat(regenerate(1)).contains("with 4 new answers", "4 answers that a column of numbers can't hold");
        assertThat(spark.read().parquet(fresh() + "/u8.parquet").drop("Input").collectAsList())
                .hasToString("[[2], [9]]");
        assertThat(spark.read().parquet(fresh() + "/i8.parquet").drop("Input").collectAsList())
                .hasToString("[[2], [-1]]");
    }

    @Test
    void whereComparesNumbersByTheirValues() throws IOException {
        // Each row is chosen by one of the conditions, and each row called "no" would be by a careless reading of one.
        table("share=0.5/a.csv", """
      id;Score;a;b;c;input
      fraction;0.7;;;;PUZZLE
      large;3000000000;;;;PUZZLE
      comma;0,7;;;;PUZZLE
      no;n/a;;;;PUZZLE
      listed;;1.0;;;PUZZLE
      ordered;;9;10;;PUZZLE
      no;;10;9;;PUZZLE
      between;;;-5.5;;PUZZLE
      no;;;-4.5;;PUZZLE
      cast;;;;3.9;PUZZLE
      no;;;;9007199254740992;PUZZLE
      007;;;;;PUZZLE
      7;;;;;PUZZLE
      """);
        bitwalk(
                        "solve",
                        set,
                        "--id-column",
                        "id",
                        "--where",
                        "SHARE > 0 and (score > 0 or a in (1, 2) or a < b or b between -6 and -5 or int(c) = 3 or c = 9007199254740993 or id = '007')")
                .expect(0);
        assertThat(table(Column.SOURCE))
                .containsExactlyInAnyOrder("fraction", "large", "comma", "listed", "ordered", "between", "cast", "007");
    }

    @Test
    void whereFindsAColumnThatTheFilesSpellDifferently() throws IOException {
        table("a.csv", "Score,input\n1,PUZZLE\n");
        table("b.csv", "score,input\n1,PUZZLE\n");
        table("both.csv", "Score,score,input\n1,,PUZZLE\n");
        bitwalk("solve", set, "--where", "score > 0").expect(0);
        assertThat(table(Column.SOURCE)).containsExactly("a.csv#1", "b.csv#1");
    }

    private Path fresh() {
        return folder.resolve("new");
    }

    private String regenerate(int status) {
        return bitwalk("regenerate", set, fresh()).expect(status).out();
    }

    @com.google.errorprone.annotations.CanIgnoreReturnValue
    private Path table(String name, String text) throws IOException {
        return write(name, filled(name, text));
    }

    private static String filled(String name, String text) {
        return text.replace(
                "PUZZLE", '"' + (name.contains(".json") ? Cases.PUZZLE.replace("\n", "\\n") : Cases.PUZZLE) + '"');
    }
}
