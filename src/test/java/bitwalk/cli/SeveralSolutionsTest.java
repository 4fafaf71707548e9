package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solutions here are shell scripts that know their few tests by the number of edges. */
class SeveralSolutionsTest extends RunTestBase {
    private static final String RIGHT = "read m; [ $m = 3 ] && echo 2 || echo 0";

    private Path submissions;

    @BeforeEach
    void writeTests() throws IOException {
        submissions = folder.resolve("submissions");
        write("easy/1.in", "0\n1 2 3 4 5 6 7 8\n");
        write("easy/2.in", "1\n1 2\n1 2 3 4 5 6 7 8\n");
        write("hard/1.in", "2\n1 2\n2 3\n1 2 3 4 5 6 7 8\n");
        write("hard/2.in", Cases.PUZZLE);
    }

    private Path solution(String name, String script) throws IOException {
        Path file = Folder.write(submissions, name, "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private static String failingOn(String edges, String failure) {
        return "read m; case $m in " + edges + ") " + failure + ";; 3) echo 2;; *) echo 0;; esac";
    }

    private Outcome stress(Object... options) {
        return bitwalk("stress", "puzzle", "--input", set, "--no-shrink", Child.words(options));
    }

    @Test
    void permittedFailuresDoNotStopASolutionBeforeTheOneThatIsExpected() throws IOException {
        solution("run_time_error/late.sh", "read m; [ $m = 3 ] && exit 1; echo 9");
        assertThat(stress("--solution", submissions, "--max-failures", 1, "--partitions", 1)
                        .expect(0)
                        .out())
                .contains("caught; 3 WA, 1 RE");
    }

    @Test
    void anUnexpectedFailureIsSavedAfterManyExpectedOnes() throws IOException {
        solution("wrong_answer/crash.sh", "read m; [ $m = 3 ] && exit 1; echo 9");
        assertThat(stress("--solution", submissions, "--partitions", 1)
                        .expect(1)
                        .out())
                .containsPattern("(?s)Saved:.*\\.in: RE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "text"})
    void aKattisFolderThatDoesAsExpectedIsNoFinding(String format) throws IOException {
        solution("accepted/right.sh", RIGHT);
        solution("wrong_answer/a.sh", failingOn("0|2", "echo 9"));
        solution("wrong_answer/b.sh", failingOn("1|2", "echo 9"));
        solution("run_time_error/<b>.sh", failingOn("3", "exit 1"));
        String summary =
                stress("--solution", submissions, "--format", format).expect(0).out();
        assertThat(summary)
                .contains(
                        "Cases:     4 in 4 files: 4 solved",
                        "Verdicts:  11 AC, 4 WA, 1 RE",
                        "4 solutions, all as expected",
                        "wrong_answer/a.sh: caught; 2 AC, 2 WA",
                        "WA in easy (1 of 2), hard (1 of 2)",
                        "2 files in _tests/ fail 3 solutions",
                        "01.in, from hard/1.in: wrong_answer/a.sh, wrong_answer/b.sh",
                        "no solution is too slow")
                .doesNotContain("Findings:", "Survived:", "Unsteady:");
        assertThat(Folder.rows(run))
                .hasSize(16)
                .filteredOn(row -> row.number(Column.SOLVE_NS) != null)
                .hasSize(4);
        assertThat(run.resolve("_tests/02.in")).hasContent(Cases.PUZZLE);
        assertThat(Cli.run("check", run.resolve("_tests"), "-o", folder.resolve("checked"))
                        .expect(0)
                        .out())
                .contains("2 AC");

        Cli.run("report", run).expect(0);
        String page = Files.readString(run.resolve("_report.html"));
        assertThat(page)
                .contains("class=\"badge\">4 solutions, all as expected", "&lt;b&gt;.sh", "A right path")
                .containsSubsequence(
                        "suggested time limit", "Verdicts by profile", "Time of accepted/right.sh", "Solve time")
                .containsPattern("class=\"path\">\\d:\\d \\d:\\d<")
                .doesNotContain("<b>.sh", "Errors and failures");
        if (format.equals("text")) {
            assertThat(run.resolve("answers/hard/2.ans")).hasContent("2");
        } else {
            assertThat(Cli.run("check", run, "-o", folder.resolve("again"))
                            .expect(0)
                            .out())
                    .contains("4 AC");
        }
    }

    @Test
    void aSurvivorAndAFailureOfAnotherKindAreFindings() throws IOException {
        solution("wrong_answer/survivor.sh", RIGHT);
        assertThat(stress("--solution", submissions).expect(1).out()).contains("Survived:  wrong_answer/survivor.sh");
        solution("wrong_answer/survivor.sh", failingOn("3", "exit 1"));
        solution("accepted/right.sh", RIGHT);
        assertThat(stress("--solution", submissions).expect(1).out())
                .contains(
                        "2 solutions, 1 not as expected",
                        "FAILED, expected wrong_answer",
                        "wrong_answer/survivor.sh on hard/2.in:1 case 1: RE");
    }

    @Test
    void theReplayIsOfAShrunkFailureRatherThanOfAnExpectedTle() throws IOException {
        solution("time_limit_exceeded/slow.sh", failingOn("3", "while :; do :; done"));
        solution("wrong_answer/wrong.sh", failingOn("3", "echo 99"));
        assertThat(bitwalk("stress", "puzzle", "--input", set, "--solution", submissions, "--cpu-limit", 0.3)
                        .expect(0)
                        .out())
                .containsPattern("Replay: .* --solution \\S+/wrong.sh");
    }

    @Test
    void aSlowSolutionGivesATimeLimit() throws IOException {
        solution("accepted/right.sh", RIGHT);
        solution("time_limit_exceeded/slow.sh", failingOn("3", "while :; do :; done"));
        assertThat(bitwalk(
                                "stress",
                                "puzzle",
                                "--input",
                                set,
                                "--solution",
                                submissions,
                                "--cpu-limit",
                                0.3,
                                "--time-limit",
                                60)
                        .expect(0)
                        .out())
                .contains(
                        "Limit:     0.1 s would do",
                        "time_limit_exceeded/slow.sh at least",
                        "since it is expected to be slow")
                .containsPattern("\n    ran past the limit")
                .containsPattern("Replay: .* --solution \\S+/slow.sh --cpu-limit 0.3 --time-limit 60\n");
    }

    @Test
    void onlyTheSolutionThatHasFailedEnoughIsStopped() throws IOException {
        assertThat(bitwalk(
                                "stress",
                                "hike",
                                "--profile",
                                "closed",
                                "--count",
                                60,
                                "--cases-per-file",
                                2,
                                "--format",
                                "text",
                                "--no-shrink",
                                "--command",
                                "echo 1 1",
                                "--command",
                                "echo impossible impossible",
                                "--max-failures",
                                4)
                        .expect(1)
                        .out())
                .contains("Cases:     60 in 30 files", "WA, then stopped", "echo impossible impossible: passed; 60 AC;")
                .doesNotContain("Stopped:");
        assertThat(table(Column.SOLUTION, Column.VERDICT))
                .filteredOn("echo 1 1 WA"::equals)
                .hasSizeBetween(8, 12);
        assertThat(Cli.run("check", run, "--strict", "-o", folder.resolve("checked"))
                        .expect(0)
                        .out())
                .contains("60 AC");
    }

    @Test
    void aFailureThatDoesNotRepeatIsReportedAsThat() throws IOException {
        String once = failingOn("3", "mkdir '" + folder.resolve("failed") + "' && echo 9 || echo 2");
        assertThat(bitwalk("stress", "puzzle", "--input", set, "--command", once, "--command", RIGHT)
                        .expect(1)
                        .out())
                .contains("the failure doesn't repeat", "passed when tried again")
                .doesNotContain("own layout", "Tests:");
    }

    @Test
    void aSolutionWhoseInterpreterIsMissingIsNotToldToBeShipped() throws IOException {
        Path script = Folder.write(folder, "exotic", "#!/no/such/interpreter\n");
        assertThat(stress("--solution", script, "--max-failures", 1).expect(2).err())
                .contains("can't start", "install what it needs")
                .doesNotContain("--ship");
    }

    @Test
    void eachProcessHasItsFilesToItself() throws IOException {
        Path solution = solution("files.sh", "[ \"$(ls)\" = p.in ] && (" + RIGHT + ") <p.in >p.out");
        assertThat(stress("--solution", solution, "--files", "p.in,p.out")
                        .expect(0)
                        .out())
                .contains("4 AC");
    }

    @Test
    void oneCommandThatCannotStartRefusesTheRun() {
        assertThat(stress("--command", RIGHT, "--command", "./no-such-program")
                        .expect(2)
                        .err())
                .containsOnlyOnce("can't start the command './no-such-program'");
    }

    @Test
    void diffShowsWhatAChangeToASolutionDid() throws IOException {
        solution("kept.sh", failingOn("0", "echo 9"));
        Path old = solution("v1.sh", failingOn("1", "echo 9"));
        stress("--solution", submissions).expect(1);
        Path before = Files.move(run, folder.resolve("before"));
        Files.delete(old);
        solution("v2.sh", failingOn("3", "exit 1"));
        stress("--solution", submissions, "--format", "text").expect(1);
        assertThat(Cli.run("diff", before, run).expect(0).out()).isEqualTo("No differences.\n");
        assertThat(Cli.run("diff", before, run, "--verdicts").expect(1).out()).isEqualTo("""
                easy/2.in case 1: verdict changed: WA -> AC (v2.sh)
                hard/2.in case 1: verdict changed: AC -> RE (v2.sh)
                2 differences: 2 verdict changed
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--cpu-limit 1|--cpu-limit needs --command or --solution",
                "--command true --cpu-limit 0|--cpu-limit must be from 0.001",
                "--command true --sandbox required|--sandbox required doesn't go with --command",
                "--command true --env BITWALK_UNSET|there is no variable 'BITWALK_UNSET'",
                "--command true --files a.in|--files takes two names",
                "--command true --files ../a,b|is not a plain file name"
            })
    void wrongOptionsAreRefused(String options, String message) {
        assertThat(stress(List.of(options.split(" "))).expect(2).err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "text"})
    void aSolutionThatDoesNotBuildGetsOneRowAndTheOthersAreJudged(String format) throws IOException {
        Path languages = Folder.write(
                folder, "sh.conf", "[Shell]\nextensions = .sh\nbuild = sh -n {main}\nrun = sh {folder}/{main}\n");
        Path broken = solution("accepted/broken.sh", "echo '<b>");
        solution("accepted/right.sh", RIGHT);

        assertThat(stress("--solution", submissions, "--languages", languages, "--format", format)
                        .expect(1)
                        .out())
                .contains(
                        "Cases:     4 in 4 files",
                        "4 AC, 1 CE",
                        "accepted/broken.sh: FAILED, expected accepted; CE",
                        "accepted/right.sh: passed")
                .doesNotContain("Unsteady");
        assertThat(Folder.rows(run))
                .filteredOn(row -> row.verdict() == Verdict.CE)
                .singleElement()
                .satisfies(row -> assertThat(row.text(Column.DETAIL)).contains("\n./broken.sh"));
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html")).content(UTF_8).contains("1 CE");
        assertThat(stress("--solution", broken, "--languages", languages)
                        .expect(2)
                        .err())
                .contains("can't build");
    }

    @Test
    void withNoShrinkEachFileIsRunOnceAndASleeperNeedsOnlyItsProcessorTime() throws IOException {
        Path calls = folder.resolve("calls");
        solution("accepted/right.sh", RIGHT);
        solution("time_limit_exceeded/asleep.sh", "echo >>'" + calls + "'; " + failingOn("3", "sleep 600"));

        assertThat(stress("--solution", submissions, "--time-limit", 1, "--sandbox", "off")
                        .expect(0)
                        .out())
                .containsPattern("Limit: .*asleep.sh at least [\\d.]+ [mµ]s")
                .contains("Sandbox:   none: --sandbox is off", "1 file in _tests/", "ran past the limit");
        assertThat(Files.readAllLines(calls)).hasSize(4);
    }

    @Test
    void programsGetASmallEnvironmentAndTheRunOnlyTheNamesOfWhatIsAdded() throws Exception {
        Path languages = Folder.write(
                folder,
                "sh.conf",
                "[Shell]\nextensions = .sh\nbuild = env >built\nrun = cat {folder}/built >&2; env >&2; [ $GIVEN = hunter3 ] && exit 5\n");
        solution("a.sh", "");
        Outcome outcome = Child.run(
                        folder,
                        Map.of("CLOUD_KEY", "hunter2", "TZ", "UTC0", "PASSED", "yes"),
                        Child.java("."),
                        Main.class.getName(),
                        List.of(
                                "stress",
                                "hike",
                                "--count",
                                1,
                                "--generator",
                                "echo 1 1 1 1 a$CLOUD_KEY 0; [ $PASSED = yes ] #",
                                "--no-shrink",
                                "--format",
                                "text",
                                "-o",
                                run),
                        List.of(
                                "--solution",
                                submissions,
                                "--languages",
                                languages,
                                "--env",
                                "PASSED",
                                "--env",
                                "GIVEN=hunter3"))
                .expect(1);

        assertThat(table(Column.DETAIL)).singleElement().asString().contains("exit status 5", "TZ=UTC0", "PASSED=yes");
        assertThat(Folder.contents(run).toString() + outcome).doesNotContain("hunter2");
        assertThat(Folder.manifest(run).path("settings").toString())
                .contains("\"env\":[\"GIVEN\",\"PASSED\"]")
                .doesNotContain("hunter3");
        assertThat(Folder.manifest(run).path("settings").path("cpu_limit_ms").asInt())
                .isEqualTo(2000);
    }

    @Test
    void aMachineWithoutPerlOrBubblewrapGetsOneMessage() throws Exception {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        List<String> stress = Child.words(
                Child.java("."),
                Main.class.getName(),
                "stress",
                "puzzle",
                "--input",
                set,
                "--solution",
                solution("a.sh", RIGHT),
                "--sandbox",
                "required");
        assertThat(Child.run(folder, Map.of("PATH", bin.toString()), stress)
                        .expect(2)
                        .err())
                .containsOnlyOnce("needs Perl");
        Child.run(bin, Map.of(), "sh", "-c", "ln -s \"$(command -v perl)\" .").expect(0);
        assertThat(Child.run(folder, Map.of("PATH", bin.toString()), stress)
                        .expect(2)
                        .err())
                .contains("--sandbox is required, but bubblewrap is not installed");
    }

    @Test
    void aSolutionThatDoesNotBuildGetsARowAndNoDataFile() throws IOException {
        Path broken = write("Broken.java", "class Broken { public static void main(String[] a) { x } }");

        bitwalk(
                        "stress",
                        "hike",
                        "--count",
                        1,
                        "--profile",
                        "closed",
                        "--format",
                        "text",
                        "--solution",
                        broken,
                        "--command",
                        "echo impossible")
                .expect(1);

        assertThat(table(Column.VERDICT)).containsExactlyInAnyOrder("AC", "CE");
        assertThat(Folder.names(run.resolve("data"))).containsExactly("000000001.ans", "000000001.in");
    }

    @Test
    void everyEntryOfAClassFolderIsGradedOrNamed() throws IOException {
        Path languages = Folder.write(folder, "py.conf", "[Python]\nextensions = .py\nrun = sh {folder}/{main}\n");
        Folder.write(submissions, "=one.py", RIGHT);
        Folder.write(submissions, "two.kt", "fun main() {}");
        Folder.write(submissions, "three/solve.py", failingOn("3", "echo 9") + "; exit\nimport helper\n");
        Folder.write(submissions, "three/helper.py", "");
        Folder.zip(submissions.resolve("four.zip"), "four/main.py", RIGHT);
        Folder.write(submissions, "essay.pdf", "");
        assertThat(stress("--solution", submissions, "--languages", languages)
                        .expect(1)
                        .out())
                .contains("4 solutions", "Not run:   1 file", "essay.pdf");
        assertThat(Folder.manifest(run).at("/standings/not_solutions/0").asText())
                .contains("essay.pdf");
        assertThat(Files.readAllLines(run.resolve("_results.csv")).stream()
                        .map(line -> line.replaceFirst(",\\d+,\\d+\\.\\d,", ",MS,MB,")))
                .containsExactly(
                        "solution,outcome,passed,files,cpu_ms,peak_mb,easy/1.in,easy/2.in,hard/1.in,hard/2.in",
                        "'=one.py,passed,4,4,MS,MB,AC,AC,AC,AC",
                        "four.zip,passed,4,4,MS,MB,AC,AC,AC,AC",
                        "three,FAILED,3,4,MS,MB,AC,AC,AC,WA",
                        "two.kt,FAILED,0,4,,,CE,CE,CE,CE");
    }

    @Test
    void existingFilesStopNoSolutionUnlessAskedTo() throws IOException {
        for (int i = 0; i < 40; i++) {
            write("more/" + i + ".in", Cases.PUZZLE);
        }
        assertThat(stress("--command", "echo 0").expect(1).out())
                .contains("3 AC, 41 WA;")
                .doesNotContain("stopped");
        assertThat(stress("--command", "echo 0", "--max-failures", 2).expect(1).out())
                .contains("then stopped");
        assertThat(Files.readAllLines(run.resolve("_results.csv")).get(1)).startsWith("echo 0,FAILED,,");
    }

    @Test
    void aSolutionThatGotNoFileHasNotPassed() throws IOException {
        Path broken = Folder.write(folder, "broken.in", Cases.PUZZLE.replace("7 8", "7 7"));
        assertThat(bitwalk("stress", "puzzle", "--input", broken, "--command", "echo 2")
                        .expect(1)
                        .out())
                .contains("it got no file")
                .doesNotContain("passed");
    }

    @Test
    void theSuggestedLimitSuitsAWrongSolutionThatIsSlowerThanTheRightOne() throws IOException {
        solution("accepted/right.sh", RIGHT);
        solution("wrong_answer/slow.sh", failingOn("3", "i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done; echo 9"));
        assertThat(stress("--solution", submissions, "--cpu-limit", 20)
                        .expect(0)
                        .out())
                .containsPattern("Limit: .* wrong_answer/slow.sh needs");
    }

    @Test
    void aFileThatNothingUsesIsNoPartOfAnothersProgram() throws IOException {
        Path languages = Folder.write(
                folder,
                "sh.conf",
                "[Python]\nextensions = .py\nrun = sh {folder}/{main}\n[C]\nextensions = .c\nrun = sh {folder}/{main}\n");
        Folder.write(submissions, "c/alice.c", RIGHT + " # main()");
        Folder.write(submissions, "c/bob.c", "# TODO");
        Folder.write(submissions, "py/carol.py", RIGHT + "; exit\nfrom collections import deque\n");
        Folder.write(submissions, "py/deque.py", "");
        assertThat(stress("--solution", submissions, "--languages", languages)
                        .expect(1)
                        .out())
                .contains("4 solutions, 2 failed");
    }
}
