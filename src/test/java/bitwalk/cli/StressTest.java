package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Problem;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.FlawedHop;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import bitwalk.testing.PlantedBug;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StressTest extends RunTestBase {
    @ParameterizedTest
    @CsvSource({"hike, 12", "puzzle, 7"})
    void withNoCommandItTestsTheTunedSolver(String problem, int vertices) throws IOException {
        assertThat(bitwalk("stress", problem, "--count", 200, "--vertices", vertices)
                        .expect(0)
                        .out())
                .contains("200 AC");
        assertThat(Folder.rows(run)).allMatch(row -> row.text(Column.GOT).equals(row.text(Column.ANSWER)));
    }

    @Test
    void stateLeftOverIsCaughtShrunkAndReplayed() throws Exception {
        String command = PlantedBug.VISITED_NOT_CLEARED.command();
        Outcome outcome = bitwalk(
                        "stress",
                        "hike",
                        "--count",
                        1000,
                        "--cases-per-file",
                        10,
                        "--command",
                        command,
                        "--time-limit",
                        60,
                        "--max-failures",
                        2)
                .expect(1);
        JsonNode counts = Folder.manifest(run).path("counts");
        assertThat(counts.path("untried").asInt())
                .isPositive()
                .isEqualTo(1000 - Folder.rows(run).size());
        assertThat(outcome.out()).contains("left untried", "shrunk to 2 cases", "Replay:");
        assertThat(Folder.names(run.resolve("_failures")))
                .contains("000000001.in", "000000001.ans", "000000001.got", "000000001.original.in");
        List<String> replay = replayWords(outcome.out());
        assertThat(replay).containsSequence("--time-limit", "60");
        assertThat(Cli.run(replay, "-o", folder.resolve("again")).expect(1).out())
                .contains("1 WA");
    }

    /** The arguments of the summary's Replay line, as a shell splits them. */
    private List<String> replayWords(String summary) throws Exception {
        String line = summary.replaceFirst("(?s).*\nReplay: +bitwalk ([^\n]*).*", "$1");
        return Child.run(folder, Map.of(), "sh", "-c", "printf '%s\\n' " + line)
                .expect(0)
                .out()
                .lines()
                .toList();
    }

    @Test
    void aFolderOfFailuresCanBeReplayed() throws IOException {
        write("1.in", Cases.PUZZLE);
        write("1.original.in", Cases.PUZZLE);
        bitwalk("stress", "puzzle", "--input", set, "--command", "echo 99").expect(1);
        assertThat(Folder.names(run.resolve("_failures"))).hasSize(8).contains("1.in", "1.original~2.in");
    }

    @Test
    void aFileWithAnUnansweredCaseIsGivenToNoSolution() throws IOException {
        write("a.in", Cases.PUZZLE.replace("7 8", "7 7") + Cases.PUZZLE);
        write("b.in", Cases.PUZZLE);
        bitwalk("stress", "puzzle", "--input", set, "--command", "echo 2").expect(1);
        assertThat(Folder.rows(run).stream().map(Row::verdict)).containsExactly(null, null, Verdict.AC);
    }

    @Test
    void theHelpHasEachOptionUnderAHeading() {
        assertThat(Cli.run("stress", "--help").expect(0).out())
                .containsSubsequence(
                        "Solutions:",
                        "--solution",
                        "--max-failures",
                        "Generated cases:",
                        "--count",
                        "Existing files:",
                        "--input",
                        "--strict",
                        "The run:",
                        "--output",
                        "--help");
    }

    @Test
    void aFileWithACountIsSavedAsItIsAndDrawn() throws IOException {
        write("a.in", "1\n" + Cases.PUZZLE);
        assertThat(bitwalk("stress", "puzzle", "--input", set, "--skip-count", "--command", "echo 99")
                        .expect(1)
                        .out())
                .contains("not shrunk, because of --skip-count");
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html")).content(UTF_8).contains("because of --skip-count", "<circle");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aProgramThatIsMissingForSomeFilesOnlyIsARuntimeError(int partitions) throws IOException {
        write("a.in", "0\n1 2 3 4 5 6 7 8\n");
        write("b.in", Cases.PUZZLE);
        String command = "read m; if [ $m = 0 ]; then ./no-such-helper; else echo 2; fi";
        assertThat(bitwalk("stress", "puzzle", "--input", set, "--command", command, "--partitions", partitions)
                        .expect(1)
                        .out())
                .contains("1 AC, 1 RE", "a.in: RE, shrunk");
    }

    /** In a JVM of its own, since problems are registered once. */
    @Test
    void withNoCommandEachFaultOfASolverFallsOnItsOwnCase() throws Exception {
        write("answer.in", ring(FlawedHop.WRONG_ANSWER));
        write("path.in", ring(FlawedHop.WRONG_PATH) + ring(3));
        write("reference.in", ring(3) + ring(FlawedHop.TOO_LARGE_FOR_REFERENCE));
        write("tuned.in", ring(FlawedHop.TOO_LARGE_WITH_PATH));
        Folder.write(folder, "plugin/META-INF/services/" + Problem.class.getName(), FlawedHop.class.getName());

        Outcome outcome = Child.run(
                        folder,
                        Map.of(),
                        Child.java("plugin"),
                        Main.class.getName(),
                        "stress",
                        "flawed",
                        "--input",
                        set,
                        "--format",
                        "text",
                        "-o",
                        run)
                .expect(1);

        assertThat(table(Column.SOURCE, Column.STATUS, Column.VERDICT))
                .containsExactly(
                        "answer.in impossible WA",
                        "path.in solved WA",
                        "path.in solved AC",
                        "reference.in solved AC",
                        "reference.in solved AC",
                        "tuned.in too_large null");
        assertThat(outcome.out())
                .contains(
                        "4 cases proved by its reference, and 1 only cross-checked",
                        "tuned.in:1: in the tuned solver",
                        "path.in: WA, shrunk to 1 case");
        assertThat(Folder.names(run.resolve("answers"))).containsExactly("answer.ans", "path.ans", "reference.ans");
    }

    private static String ring(int vertices) {
        return vertices + " hop 1 from 2\n";
    }

    @Test
    void aProcessVerdictHoldsForAllItsCases() throws IOException {
        write("a.in", Cases.HIKE);
        bitwalk("stress", "hike", "--input", set, "--command", "echo 3; echo oops >&2; exit 5")
                .expect(1);
        assertThat(table(Column.VERDICT, Column.DETAIL))
                .containsExactly("RE exit status 5; standard error: oops", "RE exit status 5; standard error: oops");
        assertThat(Folder.rows(run)).allMatch(row -> row.number(Column.COMMAND_NS) > 0);
    }

    @Test
    void existingFilesAreFedAsTheyWereSaved() throws IOException {
        write("crlf.in", Cases.PUZZLE.replace("\n", "\r\n"));
        write("lf.in", Cases.PUZZLE);
        write("bad.in", "x y");
        Path solution =
                Folder.write(folder, "my solution#.sh", "#!/bin/sh\nread m; [ \"$m\" = 3 ] && echo 2 || echo 0\n");
        assertThat(bitwalk("stress", "puzzle", "--input", set, "--ship", solution, "--command", "'./my solution#.sh'")
                        .expect(1)
                        .out())
                .contains(
                        "not shrunk, since it doesn't get this verdict once its cases are written again",
                        "Format:    1 file",
                        "crlf.in:1: expected one line feed");
        assertThat(table(Column.SOURCE, Column.VERDICT)).containsExactly("bad.in null", "crlf.in WA", "lf.in AC");
        assertThat(run.resolve("_failures/crlf.in")).hasSameBinaryContentAs(set.resolve("crlf.in"));
    }

    @Test
    void casesLeftInAParquetInputAreCounted() throws IOException {
        Cli.run("generate", "puzzle", "--count", 90, "--cases-per-file", 3, "-o", set)
                .expect(0);
        bitwalk("stress", "puzzle", "--input", set, "--command", "false", "--max-failures", 2)
                .expect(1);
        assertThat(Folder.manifest(run).path("counts").path("untried").asInt())
                .isPositive()
                .isEqualTo(90 - Folder.rows(run).size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"./no-such-program", "./pom.xml", "echo 'unclosed"})
    void aCommandThatCannotStartIsOneError(String command) {
        assertThat(bitwalk("stress", "hike", "--count", 1_000_000, "--max-failures", 1_000_000, "--command", command)
                        .expect(2)
                        .err())
                .containsOnlyOnce("can't start the command");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void takesAShellsGlobAndNamesTheSlowestFileAndTheEndOfATraceback() throws IOException {
        Path quick = write("quick.in", Cases.HIKE);
        Path slow = write("slow.in", "1 1 1 1\na\n0\n");
        String command = "grep -q '^1 1 1 1' && sleep 1; seq 200 >&2; echo LastWord >&2; exit 1";
        assertThat(bitwalk("stress", "hike", "--input", quick, slow, "--command", command, "--time-limit", 30)
                        .expect(1)
                        .out())
                .containsPattern("Command: .* \\(slow.in\\)\n")
                .containsPattern("quick.in:1 case 1: RE.* \\.\\.\\. .*LastWord\n")
                .doesNotContain("case 2: RE");
        assertThat(bitwalk("stress", "hike", quick).expect(2).err()).contains("files need --input");
        assertThat(bitwalk("stress", "--input", quick, "hike").expect(0).out()).contains("Tested:    bitwalk's own");
    }

    @Test
    void byDefaultMostFilesOfHikesHaveSeveralCasesAndACrashIsChargedToItsCasesProfile() throws IOException {
        String crashOnFifty = "grep -q '^50 ' && kill -SEGV $$; echo 0";
        assertThat(bitwalk(
                                "stress",
                                "hike",
                                "--count",
                                4,
                                "--profile",
                                "small,small,closed,small",
                                "--command",
                                crashOnFifty)
                        .expect(1)
                        .out())
                .contains("4 in 1 file", "SIGSEGV", "closed (1 of 1)");
        assertThat(Folder.manifest(run).at("/standings/solutions/0/groups").toString())
                .contains("\"closed\":{\"RE\":1}")
                .doesNotContain("small");
        assertThat(bitwalk("stress", "hike", "--count", 110).expect(0).out()).contains("110 in 30 files");
    }

    @Test
    void aRangeOfVerticesSpreadsTheSizes() throws IOException {
        bitwalk("stress", "puzzle", "--count", 200, "--vertices", "4..7").expect(0);
        assertThat(table(Column.VERTICES)).containsOnly("4", "5", "6", "7");
        assertThat(bitwalk("stress", "puzzle", "--count", 1, "--vertices", "7..4")
                        .expect(2)
                        .err())
                .contains("the range 7..4 is empty");
    }

    @Test
    void aLoneFailureIsShownInItsOwnLayoutWithItsStandardError() throws IOException {
        write("a.in", "[[4, 1, 2], [x, 5, 3], [7, 8, 6]]\n");
        String command = "printf 'one\\r\\n\\ttwo\\377' >&2; echo 1";
        assertThat(bitwalk("stress", "board", "--input", set, "--command", command)
                        .expect(1)
                        .out())
                .contains(
                        "Input:     a.in\n  [[1, 2, 3], [4, 5, 6], [7, 8, x]]\nExpected:  a.ans\n  0\nGot:       a.got\n  1\n");
        assertThat(run.resolve("_failures/a.stderr")).hasBinaryContent("one\r\n\ttwo\377".getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sized", "rows", "line"})
    void boardsOfEachLayoutReadBackAsThemselves(String layout) throws IOException {
        for (int cells : List.of(9, 12)) {
            bitwalk(
                            "generate",
                            "board",
                            "--count",
                            12,
                            "--cases-per-file",
                            4,
                            "--vertices",
                            cells,
                            "--layout",
                            layout,
                            "--format",
                            "text")
                    .expect(0);
            Cli.run("check", run.resolve("data"), "--problem", "board", "-o", set, "--overwrite")
                    .expect(0);
            assertThat(Folder.table(set, Column.LINE, Column.FINGERPRINT))
                    .isEqualTo(table(Column.LINE, Column.FINGERPRINT));
            assertThat(Files.readAllLines(run.resolve("data/000000001.in")).get(0))
                    .matches(
                            layout.equals("sized")
                                    ? "\\d( \\d)?"
                                    : layout.equals("rows") ? "\\d+( \\d+){1,3}" : "\\D*(\\d+\\D*){6,}");
        }
    }

    @Test
    void aSourceFileAsACommandIsToldToBeASolution() throws IOException {
        assertThat(bitwalk("stress", "hike", "--count", 1, "--command", write("sol.cpp", "int main() {}"))
                        .expect(2)
                        .err())
                .contains("give --solution");
    }
}
