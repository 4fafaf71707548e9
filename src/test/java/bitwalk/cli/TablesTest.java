package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables that Spark writes and reads back, as input and through {@code regenerate}. The commands borrow this Spark. */
class TablesTest extends RunTestBase {
    private static final String PUZZLE = "'" + Cases.PUZZLE + "'";
    private static final String HIKE = "'" + Cases.HIKE + "'";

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

    @ParameterizedTest
    @CsvSource({"parquet, zstd", "json, gzip", "csv, bzip2"})
    void aPartitionedTableKeepsAllButItsWrongAnswers(String format, String codec) throws IOException {
        Map<String, String> options =
                Map.of("header", "true", "multiLine", format.equals("csv") + "", "ignoreTrailingWhiteSpace", "false");
        spark.sql("SELECT * FROM VALUES ('007', 'a \"b\"', 'x y', " + PUZZLE + ", '9\\n'), ('008', NULL, 'x y', " + HIKE
                        + ", NULL)," + " ('009', '', 'x y', 'junk', '5\\n'), ('010', 'c', 'other', " + PUZZLE
                        + ", '8\\n') AS t(id, note, kind, input, output)")
                .coalesce(1)
                .write()
                .options(options)
                .option("compression", codec)
                .partitionBy("kind")
                .format(format)
                .save(set.toString());
        write("README.md", "about");
        Map<String, String> before = Folder.contents(set);
        String part = before.keySet().stream()
                .filter(name -> name.startsWith("kind=x y/part"))
                .findFirst()
                .orElseThrow();
        Folder.write(set, "_temporary/0/" + part, before.get(part).getBytes(ISO_8859_1));
        Path fresh = folder.resolve("new");

        assertThat(bitwalk("regenerate", set, fresh, "--id-column", "id", "--where", "kind = 'x y' and id > 0")
                        .expect(1)
                        .out())
                .contains(
                        "4 in 3 rows",
                        "1 row that --where leaves out",
                        "007 (" + part + "#1):1 case 1: WA",
                        "with 2 new answers");

        assertThat(table(Column.SOURCE, Column.GOT)).contains("007 9");
        assertThat(Folder.contents(set)).containsAllEntriesOf(before).hasSize(before.size() + 1);
        assertThat(Folder.contents(fresh).keySet())
                .isEqualTo(before.keySet().stream()
                        .filter(name -> !name.endsWith(".crc"))
                        .collect(toSet()));
        Function<Path, Dataset<?>> read =
                table -> spark.read().options(options).format(format).load(table + "/kind=*");
        assertThat(shown(read.apply(fresh).drop("output").sort("id")))
                .isEqualTo(shown(read.apply(set).drop("output").sort("id")));
        assertThat(shown(read.apply(fresh).sort("id").select("output")))
                .containsExactly("[2\n]", "[" + Cases.HIKE_ANSWERS + "]", "[5\n]", "[8\n]");
        assertThat(Folder.names(folder)).containsExactly("new", "run", "set");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "array(named_struct('input', P, 'output', '2'), named_struct('input', P, 'output', '9'))",
                "named_struct('input', array(P, P), 'output', array('2'))",
                "array(named_struct('input', P), named_struct('input', P))"
            })
    void nestedTestsAreReadAndWrittenInEitherShape(String tests) throws IOException {
        spark.sql("SELECT 'a' AS source, " + tests.replace("P", PUZZLE) + " AS tests")
                .write()
                .parquet(set.toString());
        assertThat(bitwalk("check", set).expect(2).err())
                .contains("no string column 'input'; --input-column can name one of tests.input,");

        assertThat(bitwalk("regenerate", set, folder.resolve("new"), "--input-column", "tests.input")
                        .expect(0)
                        .out())
                .contains("2 in 2 tests of 1 row", "a[2] (part-", ".parquet#1[2]):1 case 1");
        assertThat(bitwalk(
                                "check",
                                folder.resolve("new"),
                                "--input-column",
                                "tests.input",
                                "--output-column",
                                "tests.output")
                        .expect(0)
                        .out())
                .contains("2 AC");
    }

    @Test
    void aColumnOfNumbersStaysOneAndSaysWhatItCannotHold() throws IOException {
        spark.sql("SELECT * FROM VALUES (" + PUZZLE + ", 2d), (" + PUZZLE + ", NULL), (" + HIKE
                        + ", 1d) AS t(input, output)")
                .coalesce(1)
                .write()
                .parquet(set.toString());
        assertThat(bitwalk("regenerate", set, folder.resolve("new")).expect(1).out())
                .contains("with 1 new answer", "1 answer that a column of numbers can't hold", "#3: 2 impossible");
        assertThat(shown(spark.read().parquet(folder + "/new").select("output")))
                .containsExactly("[2.0]", "[2.0]", "[1.0]");
    }

    @Test
    void rowsKeepTheirOrderOverManyTasksAndOnlyMissingLeavesTheRest() throws IOException {
        IntFunction<String> stored = i -> i % 3 == 0 ? "null" : "9";
        Function<IntFunction<String>, String> lines = output -> IntStream.range(0, 300)
                .mapToObj(i -> "{\"n\": " + i + ", \"input\": \"" + Cases.PUZZLE.replace("\n", "\\n")
                        + "\", \"output\": " + output.apply(i) + "}\n")
                .collect(joining());
        Path table = write("t.jsonl", lines.apply(stored));
        Path fresh = folder.resolve("u.jsonl");
        assertThat(bitwalk("regenerate", table, fresh, "--only-missing", "--partitions", 7)
                        .expect(0)
                        .out())
                .contains("100 in 100 rows", "200 tests that have their answers");
        assertThat(fresh).hasContent(lines.apply(i -> i % 3 == 0 ? "2" : "9"));

        bitwalk("regenerate", fresh, folder.resolve("again"), "--only-missing").expect(0);
        assertThat(folder.resolve("again/u.jsonl")).hasSameBinaryContentAs(fresh);
    }

    @Test
    void aMalformedRecordIsInvalidEvenUnderWhere() throws IOException {
        Path table = write("t.csv", "n,input\n1,\"" + Cases.PUZZLE + "\"\n2,a,b\n3,\n");
        assertThat(bitwalk("solve", table, "--where", "n <> 2").expect(1).out())
                .contains(
                        "1 solved, 1 invalid",
                        "1 row with no input",
                        "t.csv#2:1: the CSV record has 3 fields, and the header 2");
    }

    @Test
    void withIdsADeletedRowIsOneDifference() throws IOException {
        String rows = "a,\"" + Cases.HIKE + "\"\nb,\"" + Cases.PUZZLE + "\"\n";
        Cli.run(
                        "solve",
                        write("1.csv", "id,input\nz,\"" + Cases.PUZZLE + "\"\n" + rows),
                        "--id-column",
                        "id",
                        "-o",
                        folder.resolve("first"))
                .expect(0);
        bitwalk(
                        "stress",
                        "hike",
                        "--input",
                        write("2.csv", "id,input\n" + rows),
                        "--id-column",
                        "id",
                        "--where",
                        "id = 'a'")
                .expect(0);
        bitwalk("solve", set.resolve("2.csv"), "--id-column", "id").expect(0);
        assertThat(Cli.run("diff", folder.resolve("first"), run).expect(1).out())
                .containsOnlyOnce(" case 1: ")
                .contains("z case 1");
    }

    @Test
    void whatCannotBeRegeneratedIsRefusedAndLeavesNothing() throws IOException {
        Path table = write("t.csv", "n,input\n1,\"" + Cases.PUZZLE + "\"\n");
        Path fresh = folder.resolve("new");
        Map<List<Object>, String> refusals = Map.of(
                List.of(set, set.resolve("new")), "must lie apart from the table",
                List.of(table, folder.resolve("new.parquet")), "would be misnamed",
                List.of(table, Folder.write(folder, "taken.csv", "mine")), "exists",
                List.of(table, fresh, "--where", "m = 1"), "Its columns are input, n",
                List.of(table, fresh, "--where", "n = 2"), "no row that --where selects",
                List.of(table, fresh, "--id-column", "id"), "no column 'id'; --id-column can name one of n, input",
                List.of(table, fresh, "--output-column", "input"), "a column of their own",
                List.of(Folder.write(folder, "a.in", Cases.PUZZLE), fresh), "'check --update' fixes");
        refusals.forEach((arguments, why) ->
                assertThat(bitwalk("regenerate", arguments).expect(2).err()).contains(why));
        assertThat(Folder.names(folder)).containsExactly("a.in", "set", "taken.csv");
        assertThat(bitwalk("check", table, "--update").expect(2).err()).contains("regenerate TABLE NEW");
        assertThat(bitwalk("solve", folder.resolve("a.in"), "--where", "true")
                        .expect(2)
                        .err())
                .contains("need a table");
    }

    @Test
    void aContestFileThatIsNamedLikeATableIsStillRead() throws IOException {
        write("a.ans", "2\n");
        assertThat(bitwalk("check", write("a.csv", Cases.PUZZLE)).expect(0).out())
                .contains("1 in 1 file");
    }

    private static List<String> shown(Dataset<?> rows) {
        return rows.collectAsList().stream().map(Object::toString).toList();
    }
}
