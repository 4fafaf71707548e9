package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.problem.Recipe;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Building, growing, refreshing and scoring a data set. */
class DataSetsTest extends RunTestBase {
    private static final List<String> BOARDS = List.of("--problem", "board");

    /** As "id input answer moves path", by split. */
    private static Map<String, Set<String>> published(SparkSession spark, Path run) {
        Map<String, Set<String>> splits = new TreeMap<>();
        for (String split : Folder.names(run.resolve("_dataset"))) {
            Dataset<org.apache.spark.sql.Row> rows =
                    spark.read().parquet(run.resolve("_dataset").resolve(split).toString());
            assertThat(rows.columns()).containsExactly("id", "input", "answer", "moves", "path");
            assertThat(rows.select("id").distinct().count()).isEqualTo(rows.count());
            splits.put(
                    split,
                    rows.collectAsList().stream().map(row -> row.mkString("|")).collect(Collectors.toSet()));
        }
        return splits;
    }

    @Test
    void aLargerCountOnlyAddsRowsAndNoSeedMovesACase() throws IOException {
        List<Object> generate = List.of(
                "generate",
                "board",
                "--moves",
                "1..12",
                "--distinct",
                "--letters",
                "--split",
                "train=80,validation=10,test=10");
        assertThat(bitwalk(generate, "--count", 300).expect(0).out())
                .containsPattern("Splits: +2\\d\\d train, \\d+ validation, \\d+ test")
                .contains("Ran out:", "1 move: 2 different cases")
                .doesNotContain("12 moves: ");
        Cli.run(generate, "--count", 600, "--partitions", 5, "--format", "text", "-o", set)
                .expect(0);
        Path other = folder.resolve("other");
        Cli.run(generate, "--count", 300, "--seed", 1, "-o", other).expect(0);
        Map<String, String> splitOf = new HashMap<>();
        for (Path each : List.of(run, set, other)) {
            Folder.rows(each)
                    .forEach(row -> assertThat(splitOf.computeIfAbsent(
                                    row.text(Column.FINGERPRINT), unused -> row.text(Column.SPLIT)))
                            .isEqualTo(row.text(Column.SPLIT)));
        }
        assertThat(Folder.rows(run).stream()
                        .filter(row -> row.number(Column.MOVES) == 1)
                        .map(row -> row.text(Column.SPLIT))
                        .distinct())
                .hasSize(1);
        SparkSession spark = Notebook.start(Map.of());
        try {
            Map<String, Set<String>> grown = published(spark, set);
            published(spark, run)
                    .forEach((split, rows) -> assertThat(grown.get(split)).containsAll(rows));
            assertThat(grown.values().stream().mapToInt(Set::size).sum()).isEqualTo(600);
        } finally {
            spark.stop();
        }
        bitwalk("check", set.resolve("_dataset/test"), BOARDS, "--output-column", "path", "--check-path")
                .expect(0);
    }

    @Test
    void slowAnswersAreReusedNightAfterNightWhereverTheyStand() throws IOException {
        String hard = Cases.file(Cases.recipe("board", "solvable", 16, 1), 1);
        write("a.in", hard + "6\n" + Cases.ENDLESS_BOARD);
        bitwalk("solve", set, BOARDS, "--letters", "--tile-letters", "--case-limit", 3, "--format", "text")
                .expect(1);
        List<String> first = table(Column.ANSWER, Column.PATH);
        write("a.in", "6\n" + Cases.ENDLESS_BOARD);
        write("b.in", "2\n1 2\n0 3\n" + hard);
        for (int night = 0; night < 2; night++) {
            assertThat(bitwalk("solve", set, BOARDS, "--letters", "--tile-letters", "--case-limit", 0.2, "--reuse", run)
                            .expect(1)
                            .out())
                    .contains("Reused:");
            List<Row> rows = Folder.rows(run);
            assertThat(rows.get(0).status()).isEqualTo(Status.TOO_LARGE);
            assertThat(rows.get(2).number(Column.REUSED_NS)).isGreaterThan(1_000_000);
            assertThat(rows.get(2).number(Column.STATES)).isZero();
            assertThat(table(Column.ANSWER, Column.PATH).get(2)).isEqualTo(first.get(0));
        }
        bitwalk("solve", set.resolve("b.in"), BOARDS, "--empty-first", "--reuse", run)
                .expect(0);
        assertThat(table(Column.REUSED_NS)).containsOnly("null");
    }

    @Test
    void aDayWithoutRowsSucceedsOnlyIfThatIsAllowed() throws IOException {
        Path table = write("rows.csv", "day,input,output\n1,1 2 3 0,0\n");
        Path empty = Files.createDirectory(folder.resolve("empty"));
        for (List<Object> command : List.of(
                List.<Object>of("solve", empty),
                List.<Object>of("check", empty, "--update"),
                List.<Object>of("check", set + "/day=2/*"),
                List.<Object>of("check", table, "--where", "day = 2"),
                List.<Object>of("regenerate", table, folder.resolve("new.csv"), "--where", "day = 2"))) {
            bitwalk(command, BOARDS).expect(2);
            bitwalk(command, BOARDS, "--allow-empty").expect(0);
            assertThat(Folder.rows(run)).isEmpty();
        }
        assertThat(folder.resolve("new.csv")).hasSameTextualContentAs(table);
        bitwalk("solve", folder.resolve("misspelt"), "--allow-empty").expect(2);
    }

    @Test
    void aModelsAnswersAreScored() throws IOException {
        write(
                "a.jsonl",
                Stream.of(
                                        "\"**DR**\"",
                                        "[5, 8]",
                                        "[\"down\", \"right\"]",
                                        "\"UDDR\"",
                                        "\"DD\"",
                                        "\"UL\"",
                                        "-1",
                                        "\"So <a>DR</a>\"",
                                        "null")
                                .map(claim -> "{\"input\": 123406758, \"output\": " + claim + "}\n")
                                .collect(Collectors.joining())
                        + "{\"input\": \"213456780\", \"output\": \"impossible\"}\n");
        assertThat(bitwalk("check", set, BOARDS, "--check-path").expect(1).out())
                .containsSubsequence(
                        "Outcomes:  3 shortest, 1 longer, 1 unfinished, 1 illegal, 2 unreadable, 1 gave_up, 1 impossible\n  2 moves: 3 shortest",
                        "no solution: 1 impossible",
                        "Longer:    by 2.0 moves",
                        "--tile-letters",
                        "Time:");
        assertThat(table(Column.OUTCOME, Column.CLAIMED_MOVES, Column.FIRST_BAD_MOVE))
                .contains("longer 4 null", "illegal 2 2");
        assertThat(Folder.manifest(run).at("/counts/outcomes/shortest").asInt()).isEqualTo(3);
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .containsSubsequence("Outcomes by true length", "gave_up", "longer by 2.0 moves", "Solve time");
        assertThat(bitwalk("check", set, BOARDS, "--check-path", "--extract", "<a>(.*)</a>")
                        .out())
                .contains("Outcomes:  1 shortest, 9 unreadable");
        assertThat(bitwalk("check", set, BOARDS).expect(1).out()).contains("--check-path reads a list of moves");
    }

    @ParameterizedTest
    @ValueSource(strings = {"COUNT\nLETTERS", "LETTERS", "COUNT\nTILES", "TILES", "COUNT LETTERS\n"})
    void theLinesOfAJudgesOutputStayWithTheirBoards(String style) throws IOException {
        Recipe recipe = Cases.recipe("board-empty-first", "", 9, 4);
        Solver solver = recipe.problem().solver(Cases.ample());
        StringBuilder printed = new StringBuilder();
        for (int index = 0; index < 600; index++) {
            SearchResult found = solver.solve(recipe.make(index), true);
            printed.append(
                            !found.isPossible()
                                    ? "unsolvable"
                                    : style.replace("COUNT", "" + found.moves())
                                            .replace("TILES", found.pathText().replaceAll(":\\d+", ""))
                                            .replace(
                                                    "LETTERS",
                                                    recipe.make(index).lettersOf(found.path())))
                    .append('\n');
        }
        write("a.in", Cases.file(recipe, 600));
        Path answers = write("a.ans", printed.toString());
        assertThat(bitwalk("check", set, BOARDS, "--empty-first", "--check-path", "--partitions", 7)
                        .expect(0)
                        .out())
                .contains("600 AC");
        assertThat(bitwalk(
                                "stress",
                                "board",
                                "--empty-first",
                                "--input",
                                set,
                                "--check-path",
                                "--command",
                                "cat '" + answers + "'")
                        .expect(0)
                        .out())
                .contains("600 AC");
    }

    @Test
    void aBoardMayHaveAColumnForEachCellOrBeANumber() throws IOException {
        write("a.csv", "0,1,2,3,cost\n1,2,,3,1\n1.0,0.0,3.0,2.0,7\n");
        write("b.jsonl", "{\"cost\": 1, \"3\": 3, \"1\": 2, \"0\": 1}\n");
        SparkSession spark = Notebook.start(Map.of());
        try {
            spark.sql("SELECT 1 AS `0`, 2 AS `1`, 0 AS `2`, 3 AS `3`, 9 AS cost")
                    .write()
                    .parquet(set.resolve("c").toString());
            spark.sql("SELECT * FROM VALUES (12345678, 22), (123456780, 0) AS t(input, output)")
                    .write()
                    .parquet(folder.resolve("numbers").toString());
        } finally {
            spark.stop();
        }
        List<String> cells = List.of("--cell-columns", "0..3", "--output-column", "cost");
        Path fresh = folder.resolve("fresh");
        assertThat(bitwalk("regenerate", set, fresh, BOARDS, "--goal", "usual", cells)
                        .expect(0)
                        .out())
                .contains("2 AC, 2 WA");
        assertThat(fresh.resolve("a.csv")).hasContent("0,1,2,3,cost\n1,2,,3,1\n1.0,0.0,3.0,2.0,1\n");
        assertThat(bitwalk("check", fresh, BOARDS, cells).expect(0).out()).contains("4 AC");
        assertThat(bitwalk("check", folder.resolve("numbers"), BOARDS).expect(0).out())
                .contains("2 AC");
        bitwalk("check", Folder.write(folder, "dots.csv", "input,output\n12345678.,0\n123.,0\n12345678.0,22\n"), BOARDS)
                .expect(0);
        bitwalk(
                        "check",
                        Folder.write(folder, "e.jsonl", "{\"d\": 3, \"a\": 1, \"output\": 1, \"c\": 0, \"b\": 2}\n"),
                        BOARDS,
                        "--cell-columns",
                        "a..d")
                .expect(0);
        assertThat(bitwalk(
                                "solve",
                                Folder.write(folder, "f.csv", "t0,t1,t2,t3\n0,1,2,3\n"),
                                BOARDS,
                                "--cell-columns",
                                "t1..t4")
                        .expect(1)
                        .out())
                .contains("no column 't4'");
        assertThat(bitwalk(
                                "solve",
                                Folder.write(folder, "d.csv", "a,b,c,d\n1,2,0,3\n"),
                                BOARDS,
                                "--cell-columns",
                                "a..e")
                        .expect(1)
                        .out())
                .contains("no column 'e' after 'a'");
    }

    @Test
    void arrowIsRefusedByName() throws IOException {
        write("state.json", "{\"_split\": null}");
        for (Path input : List.of(write("data-00000-of-00001.arrow", "ARROW1"), set)) {
            assertThat(bitwalk("check", input, BOARDS).expect(2).err()).contains("is an Arrow file", "Parquet");
        }
    }

    @Test
    void aNotebookScoresAndGetsPlainErrors() throws IOException {
        Path rows = write("a.jsonl", "{\"input\": \"123406758\", \"reply\": \"It is <a>UL</a>\"}\n");
        SparkSession spark = Notebook.start(Map.of("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions"));
        try {
            assertThat(spark.sql(
                                    "SELECT bitwalk.replay('123406758', 'DD', 'board'), bitwalk.replay(array(1, 2, 0, 3), array(3)), bitwalk.replay(array(1, 2, 0, 3), NULL), bitwalk.solve('1 2 0 3', 'board')[0].moves")
                            .first()
                            .toString())
                    .isEqualTo("[[illegal,2,2,2],[shortest,1,null,1],null,1]");
            spark.sql("CREATE TEMP VIEW tests AS SELECT ? AS input, explode(array('2', '2\\r\\n', '3', NULL)) AS output"
                    .replace("?", "'" + Cases.PUZZLE + "'"));
            assertThat(spark.sql(Files.readString(Path.of("docs/sql.md"))
                                    .replaceFirst("(?s).*```sql\n(.*?)```.*", "$1"))
                            .collectAsList())
                    .extracting(row -> row.getString(1))
                    .containsExactly("3", null);
            Map<String, String> options = Map.of(
                    "check",
                    "true",
                    "problem",
                    "board",
                    "check-path",
                    "true",
                    "tile-letters",
                    "true",
                    "extract",
                    "<a>(.*)</a>");
            Dataset<org.apache.spark.sql.Row> scored = spark.read()
                    .format("bitwalk")
                    .options(options)
                    .option("output-column", "reply")
                    .load(rows.toString());
            assertThat(scored.select("outcome").first().getString(0)).isEqualTo("shortest");
            assertThatThrownBy(() -> spark.read()
                            .format("bitwalk")
                            .options(options)
                            .option("output-column", "answer")
                            .load(rows.toString())
                            .count())
                    .hasMessageContaining("has no column 'answer'");
            assertThatThrownBy(() -> scored.write().format("bitwalk").save(run.toString()))
                    .hasMessageContaining("only for reading");
            assertThatThrownBy(() ->
                            scored.write().format("bitwalk").mode("overwrite").save(run.toString()))
                    .hasMessageContaining("only for reading");
        } finally {
            spark.stop();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5 8/2/7 8/8, +-++",
        "DR/1/RR/R, +-++",
        "DR//RR/R, +-++",
        "DR//UU//RR//R, +-++",
        "DR///R, +--+",
        "DR//UU/R, +--+",
        "3/5 8/1/6/2/7 8/1/8, -+++",
        "2/I give up/1/D/2/RR/1/R, -+++",
        "2/DR//1/U//2/RR//1/R, +-++",
        "2/1/2/1, ----"
    })
    void oneBadLineSpoilsNoOther(String lines, String right) throws IOException {
        write("a.in", "123406758\n123450786\n123456078\n123456708\n");
        write("a.ans", lines.replace('/', '\n'));
        bitwalk("check", set, BOARDS, "--check-path").expect(1);
        assertThat(Folder.rows(run).stream().map(row -> row.verdict() == Verdict.AC ? "+" : "-"))
                .containsExactly(right.split(""));
    }

    @ParameterizedTest
    @CsvSource({"1/2, 0", "1 R/DR, 0", "1/3, 1", "R/2 UU, 1", "R/LU, 1"})
    void whereSolutionsPrintMovesAPackageMayStoreThoseOrJustNumbers(String stored, int status) throws IOException {
        write("a.in", "123456708\n123406758\n");
        write("a.ans", stored.replace('/', '\n'));
        bitwalk("stress", "board", "--input", set, "--check-path", "--command", "echo R; echo DR")
                .expect(status);
    }
}
