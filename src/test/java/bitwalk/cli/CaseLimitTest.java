package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseLimitTest extends RunTestBase {
    private static final String CASES = Cases.NEAR_BOARD + Cases.ENDLESS_BOARD + Cases.NEAR_BOARD;
    private static final String STOPPED =
            "the search needs more than 0.01 s; a solution has at least [0-9]+ moves; give it a larger --case-limit";

    @Test
    void aCasePastTheLimitIsTooLargeAndTheRunGoesOn() throws IOException {
        write("boards.in", CASES);
        bitwalk("solve", set, "--problem", "board", "--case-limit", "0.01").expect(1);
        assertThat(table(Column.STATUS, Column.MOVES)).containsExactly("solved 1", "too_large null", "solved 1");
        assertThat(Folder.rows(run).get(1).text(Column.ERROR)).matches("boards.in:2: " + STOPPED);
        assertThat(Folder.manifest(run).findValue("case_limit_ms").asLong()).isEqualTo(10);
    }

    @Test
    void answerNamesTheLineOfTheCase() {
        Outcome outcome = Cli.pipe(CASES.getBytes(UTF_8), "answer", "--problem", "board", "--case-limit", "0.01")
                .expect(1);
        assertThat(outcome.out()).startsWith("1\n");
        assertThat(outcome.err()).containsPattern(":2: " + STOPPED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "NaN", "2e9"})
    void aLimitOutOfRangeIsRefused(String limit) {
        assertThat(Cli.run("answer", "--case-limit=" + limit).expect(2).err()).contains("--case-limit", "0.001");
    }

    @Test
    void theReplayOfAFailureKeepsTheLimit() throws IOException {
        write("a.in", Cases.PUZZLE);
        assertThat(bitwalk(
                                "stress",
                                "puzzle",
                                "--input",
                                set,
                                "--command",
                                "echo 99",
                                "--no-shrink",
                                "--case-limit",
                                90)
                        .expect(1)
                        .out())
                .containsPattern("Replay: .* --case-limit 90");
    }

    /** A file is skimmed whole. Of a table only a sample is, so there the first hard board must be among the first rows. */
    @ParameterizedTest
    @CsvSource({"boards.in, 50", "boards.csv, 20"})
    void boardsOfVeryDifferentCostAreSpreadOverTasks(String name, int easyBefore) throws IOException {
        String header = name.endsWith("csv") ? "input\n" : "";
        Path file = write(
                name,
                header
                        + Cases.NEAR_BOARD.repeat(easyBefore)
                        + Cases.ENDLESS_BOARD.repeat(4)
                        + Cases.NEAR_BOARD.repeat(50));
        bitwalk("solve", file, "--problem", "board", "--case-limit", "0.01").expect(1);
        assertThat(Folder.parts(run))
                .extracting(rows -> rows.stream()
                        .filter(row -> row.text(Column.ERROR) != null)
                        .count())
                .filteredOn(far -> far > 0)
                .containsExactly(1L, 1L, 1L, 1L);
    }
}
