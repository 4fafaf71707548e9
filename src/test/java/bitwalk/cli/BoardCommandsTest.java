package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import java.io.IOException;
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
}
