package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Notebook;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class BoardCommandsTest extends RunTestBase {
    /** One move from the goal with the empty cell first, and impossible with it last. */
    private static final String BOARD = "2 3\n3 1 2\n0 4 5\n";

    @Test
    void theGoalReachesTheTasksAndTheManifest() throws IOException {
        write("a.in", BOARD + "2\n1 1\n2 0\n" + BOARD);

        bitwalk("solve", set, "--problem", "board", "--empty-first", "--path", "--partitions", 3)
                .expect(1);

        assertThat(table(Column.PROBLEM, Column.STATUS, Column.PATH))
                .containsExactly(
                        "board-empty-first solved 3:4",
                        "board-empty-first invalid null",
                        "board-empty-first solved 3:4");
        assertThat(run.resolve("_run.json")).content(UTF_8).contains("\"problem\" : \"board-empty-first\"");
    }

    @Test
    void aFailureIsShrunkReplayedAndDrawnUnderItsGoal() {
        String summary = bitwalk(
                        "stress",
                        "board",
                        "--empty-first",
                        "--count",
                        3,
                        "--profile",
                        "solvable",
                        "--command",
                        "echo 0")
                .expect(1)
                .out();
        Cli.run("report", run).expect(0);

        assertThat(summary).contains("stress board --empty-first --input");
        assertThat(Cli.run("answer", "--problem", "board", "--empty-first", run.resolve("_failures/000000001.in"))
                        .out())
                .isEqualTo("1\n");
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .contains("<caption>Goal</caption><tr><td class=\"empty\"></td><td class=\"home\">1</td>", "tile:cell");
    }

    @Test
    void depthsPrintsBoards() {
        byte[] start = Cli.pipe(BOARD.getBytes(UTF_8), "depths", "-", "--problem", "board", "--empty-first", "--at", 21)
                .expect(0)
                .out()
                .getBytes(UTF_8);

        assertThat(Cli.pipe(start, "answer", "--problem", "board", "--empty-first")
                        .out())
                .isEqualTo("21\n");
    }

    @Test
    void theOptionIsOnlyForBoards() {
        assertThat(Cli.run("answer", "--empty-first").expect(2).err()).contains("--empty-first needs --problem board");
        assertThat(bitwalk("generate", "hike", "--count", 1, "--empty-first")
                        .expect(2)
                        .err())
                .contains("--empty-first is for board, not for hike");
    }

    private static Outcome answer(String file, Object... options) {
        return Cli.pipe(file.getBytes(UTF_8), "answer", "--problem", "board", Child.words(options));
    }

    @Test
    void aLineThatMayBeAHeaderIsNeverAnsweredUnasked() {
        String saved = "0,1,2,3,4,5,6,7,8\n1,2,3,4,5,6,7,0,8\n";
        assertThat(answer(saved).expect(1).err()).contains("<stdin>:1:", "--skip-lines 1", "--skip-lines 0");
        assertThat(answer(saved, "--skip-lines", 1).expect(0).out()).isEqualTo("1\n");
        assertThat(answer(saved, "--skip-lines", 0).expect(0).out()).isEqualTo("22\n1\n");
        assertThat(answer(saved.replace(',', '\t')).expect(1).err()).contains("--skip-lines 0");
        assertThat(answer(saved.replace(',', ' ')).expect(0).out()).isEqualTo("22\n1\n");
        assertThat(answer("3 3 1\n\n1 2 3\n4 5 6\n7 0 8\n").expect(1).err())
                .contains("<stdin>:1:", "cleanly if you use --skip-lines 1");
    }

    @Test
    void anyGoalReachesGeneratorsSolversAndReplays() throws IOException {
        assertThat(answer("123 084 765", "--goal", "spiral", "--letters")
                        .expect(0)
                        .out())
                .isEqualTo("1 R\n");
        assertThat(answer("1 2 3 0", "--goal", "123804765").expect(1).err()).contains("doesn't fit the goal");
        assertThat(answer("", "--goal", "1 2 2 0").expect(2).err()).contains("--goal: tile 2 is repeated");
        String summary = bitwalk(
                        "stress",
                        "board",
                        "--goal",
                        "[[1,0,2],[3,4,5]]",
                        "--moves",
                        7,
                        "--count",
                        2,
                        "--command",
                        "echo 0")
                .expect(1)
                .out();
        assertThat(summary).contains("stress board --goal '[[1,0,2],[3,4,5]]' --input");
        assertThat(table(Column.PROBLEM, Column.MOVES)).containsOnly("board-[[1,0,2],[3,4,5]] 7");
        assertThat(Cli.run("report", run).expect(0).err()).isEmpty();
    }

    @Test
    void aSetThatIsMeantForTheOtherGoalIsNoticed() throws IOException {
        String boards = Cases.file(Cases.recipe("board-empty-first", "near", 16, 0), 10);
        assertThat(answer(boards).expect(0).err())
                .contains("all 10 cases are impossible, and all would be solvable with --empty-first");
        assertThat(answer(boards + "2\n1 2\n3 0\n").expect(0).err()).isEmpty();
        assertThat(bitwalk("solve", write("a.in", boards), "--problem", "board", "--partitions", 3)
                        .expect(0)
                        .err())
                .contains("solvable with --empty-first");
    }

    @Test
    void eachRowOfClaimedMovesGetsOneVerdict() throws IOException {
        Map<String, String> claims = new LinkedHashMap<>();
        List.of("DR", "2 dr", "D R", "d,r", "5:5 8:8", "2 5:5 8:8", "D\\nR").forEach(claim -> claims.put(claim, "AC"));
        List.of("LRDR", "DD", "D", "3 DR", "2", "-1", "down then right", "DR\\nDone!")
                .forEach(claim -> claims.put(claim, "WA"));
        claims.put("", "MISSING");
        Path rows = write(
                "claims.jsonl",
                claims.keySet().stream()
                        .map(claim -> "{\"input\": [1,2,3,4,0,6,7,5,8], \"output\": \"" + claim + "\"}\n")
                        .collect(Collectors.joining()));
        assertThat(bitwalk("check", rows, "--problem", "board", "--check-path")
                        .expect(1)
                        .out())
                .contains("move 2, D, is illegal", "expected 2, got 4");
        assertThat(table(Column.VERDICT)).containsExactlyElementsOf(claims.values());
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .containsSubsequence("Right answers by true length", "2 moves", "7 of 16");
        assertThat(bitwalk("check", rows, "--check-path", "--update").expect(2).err())
                .contains("doesn't go with --update");
    }

    @Test
    void movesAreReplayedInFilesThatAreSplitAndInWhatSolutionsPrint() throws IOException {
        String boards = Cases.file(Cases.recipe("board", "", 9, 0), 2000);
        write("a.in", boards);
        write("a.ans", answer(boards, "--letters").out().replaceAll("(?m)^\\d[13579] ", ""));
        assertThat(bitwalk("check", set, "--problem", "board", "--check-path", "--partitions", 7)
                        .expect(0)
                        .out())
                .contains("2,000 AC");
        write("a.in", "1 2 3 4 0 6 7 5 8");
        write("a.ans", "2");
        bitwalk("stress", "board", "--input", set, "--check-path", "--command", "echo dr")
                .expect(0);
        assertThat(bitwalk("solve", set, "--letters").expect(2).err()).contains("--letters needs --problem board");
    }

    @Test
    void regenerateFillsAColumnOfPathsBesideListsOfTiles() throws IOException {
        write("a.jsonl", "{\"input\": [[1,2,3],[0,4,5]], \"output\": 7}\n{\"input\": [2,1,3,0]}\n");
        write("b.csv", "input,output\n1 2 3 0,0\n");
        SparkSession spark = Notebook.start(Map.of("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions"));
        try {
            spark.sql(
                            "SELECT * FROM VALUES (array(array(1, 2), array(0, 3))), (array(array(1, 0), array(3, 2))) AS boards(input)")
                    .coalesce(1)
                    .write()
                    .parquet(set.resolve("c").toString());
            Path fresh = folder.resolve("fresh");
            bitwalk("regenerate", set, fresh, "--problem", "board", "--letters").expect(0);
            assertThat(fresh.resolve("a.jsonl"))
                    .hasContent(
                            "{\"input\": [[1,2,3],[0,4,5]], \"output\": 2,\"path\":\"RR\"}\n{\"input\": [2,1,3,0],\"output\":-1,\"path\":\"-1\"}");
            assertThat(fresh.resolve("b.csv")).hasContent("input,output,path\n1 2 3 0,0,0");
            assertThat(Notebook.lines(spark.read()
                            .parquet(fresh.resolve("c").toString())
                            .selectExpr(
                                    "output = bitwalk.answer(input)",
                                    "bitwalk.answer(flatten(input)) = output",
                                    "path")))
                    .containsExactly("true true R", "true true D");
            assertThat(bitwalk("check", fresh, "--problem", "board", "--output-column", "path", "--check-path")
                            .expect(0)
                            .out())
                    .contains("5 AC");
        } finally {
            spark.stop();
        }
    }

    @Test
    void aTestSetAvoidsItsTrainingSet() throws IOException {
        List<Object> generate = List.of("generate", "board", "--moves", "6..8", "--count", 60);
        Path training = folder.resolve("training");
        Cli.run(generate, "-o", training).expect(0);
        List<String> seen = Folder.table(training, Column.FINGERPRINT);
        bitwalk(generate, "--seed", 1).expect(0);
        assertThat(table(Column.FINGERPRINT)).containsAnyElementsOf(seen);
        bitwalk(generate, "--seed", 1, "--avoid", training, "--distinct").expect(0);
        assertThat(table(Column.FINGERPRINT))
                .hasSize(60)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(seen);
        assertThat(Cli.run(generate, "--avoid", training, "-o", training, "--overwrite")
                        .expect(2)
                        .err())
                .contains("holds the input");
        assertThat(bitwalk(generate, "--avoid", write("a.in", "1 2 3 3"))
                        .expect(2)
                        .err())
                .contains("a.in:1: tile 3 is repeated");
        assertThat(bitwalk("generate", "board", "--moves", 0, "--count", 1, "--avoid", write("a.in", "123456780"))
                        .expect(2)
                        .err())
                .contains("--avoid found only 0 cases");
    }
}
