package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The solutions here are shell scripts that know the package's tests by the number of edges. */
class KattisPackageTest extends RunTestBase {
    private static final String RIGHT = "read m; [ $m = 3 ] && echo 2 || echo 0";
    private static final String RIGHT_IF_EASY = "echo 0";

    @BeforeEach
    void writePackage() throws IOException {
        write("problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 1.5\n  memory: 300\n");
        write("data/sample/1.in", "0\n1 2 3 4 5 6 7 8\n");
        write("data/secret/easy/1.in", "1\n1 2\n1 2 3 4 5 6 7 8\n");
        write("data/secret/hard/1.in", Cases.PUZZLE);
        write("data/sample/1.ans", "0\n");
        write("data/secret/easy/1.ans", "0\n");
        write("data/secret/hard/1.ans", "2\n");
        write("data/valid_output/1.in", Cases.PUZZLE);
        write("data/invalid_input/1.in", "x");
        solution("accepted/right", RIGHT);
    }

    private Path solution(String name, String script) throws IOException {
        Path file = write("submissions/" + name, "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Outcome stress(Path tests, Path solutions, Object... options) {
        return bitwalk(
                "stress", "puzzle", "--input", tests, "--solution", solutions, "--no-shrink", Child.words(options));
    }

    private String limits() throws IOException {
        JsonNode settings = Folder.manifest(run).path("settings");
        return settings.path("cpu_limit_ms") + " " + settings.path("memory_limit_mb") + " "
                + settings.path("ignore_case");
    }

    private Path zipped() throws IOException {
        return Folder.zip(
                folder.resolve("p.kpp"),
                Folder.contents(set).entrySet().stream()
                        .flatMap(file -> Stream.of("p/" + file.getKey(), file.getValue()))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPackageIsJudgedByItsOwnRules(boolean asArchive) throws IOException {
        write("include/default/answer.txt", "2");
        solution("accepted/included", "read m; [ $m = 3 ] && cat answer.txt || echo 0");
        solution("partially_accepted/easy", RIGHT_IF_EASY);
        solution("wrong_answer/crashes", "read m; [ $m = 1 ] && exit 1; echo 0");
        solution("greedy/several/run", RIGHT_IF_EASY);
        write("submissions/submissions.yaml", """
                wrong_answer:
                  permitted: [AC, WA, RTE]
                accepted/*:
                  authors: Someone
                greedy:
                  "{sample,secret/e*}": {permitted: [AC]}
                  secret/hard: {required: [WA]}
                """);
        Path given = asArchive ? zipped() : set;

        Outcome outcome = stress(given, given).expect(0);
        assertThat(outcome.out())
                .contains("Cases:     3 in 3 files", "5 solutions, all as expected", "greedy/several: caught");
        assertThat(outcome.err()).isEmpty();
        assertThat(limits()).isEqualTo("1500 300 true");
    }

    @Test
    void aRuleForAGroupIsBrokenOnlyOnThatGroup() throws IOException {
        solution("rejected/easy", RIGHT_IF_EASY);
        solution("rejected/hard", "echo 2");
        write("submissions/submissions.yaml", "rejected/*:\n  secret/easy:\n    permitted: [AC]\n");

        assertThat(stress(set.resolve("data/secret"), set).expect(1).out())
                .contains(
                        "rejected/easy: caught", "rejected/hard: FAILED", "Findings:  1\n  rejected/hard on easy/1.in");
    }

    @Test
    void expectedFailuresCrowdOutNoSurprise() throws IOException {
        solution("rejected/always", "echo 99");
        write("submissions/submissions.yaml", "rejected/*:\n  secret/hard:\n    permitted: [AC]\n");
        for (int i = 2; i <= 4; i++) {
            write("data/secret/easy/" + i + ".in", "0\n1 2 3 4 5 6 7 8\n");
            write("data/secret/easy/" + i + ".ans", "0\n");
        }

        stress(set.resolve("data/secret"), set, "--partitions", 1, "--max-failures", 100)
                .expect(1);
        assertThat(Folder.contents(run.resolve("_failures")).keySet()).anyMatch(name -> name.contains("hard_1"));
    }

    @Test
    void theTestsPackageSetsTheRulesOfAnOutsideSolutionUnlessOptionsDo() throws IOException {
        write("problem.yaml", "validator_flags: case_sensitive\nlimits: {memory: 200}\n");
        write(".timelimit", "3\n");
        Path outside = Folder.write(folder, "mine", "#!/bin/sh\n" + RIGHT);

        stress(zipped(), outside).expect(0);
        assertThat(limits()).isEqualTo("3000 200 false");
        stress(set, outside, "--cpu-limit", 1, "--memory-limit", 100).expect(0);
        assertThat(limits()).isEqualTo("1000 100 false");
    }

    @Test
    void aLanguagesIncludedDriverTakesThePlaceOfTheDefaultFiles() throws IOException {
        Path languages = Folder.write(folder, "sh.conf", "[Shell]\nextensions = .sh\nrun = cd {folder} && sh {main}\n");
        write("include/default/main.sh", "exit 1");
        write("include/shell/main.sh", ". ./library.sh; answer");
        Path library = write("submissions/accepted/library.sh", "answer() { " + RIGHT + "; }");

        assertThat(stress(set, library, "--languages", languages).expect(0).out())
                .contains("3 AC");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "problem.yaml|limits: {time_limit: soon}|time_limit must be a number",
                "problem.yaml|limits: [|problem.yaml:1: this is no valid YAML",
                "problem.yaml|type: interactive|can't honour 'interactive'",
                "problem.yaml|validator_flags: fuzzy|--ignore-rule fuzzy",
                "data/secret/test_group.yaml|args: [x]|can't honour 'args'",
                "submissions/submissions.yaml|accepted: {score: 3}|can't honour 'score'",
                "submissions/submissions.yaml|accepted: {permitted: [OK]}|\"OK\" is no verdict",
                "submissions/submissions.yaml|accepted: {permited: [AC]}|'permited' is no key"
            })
    void aRuleThatCannotBeReadIsRefused(String file, String text, String message) throws IOException {
        write(file, text);
        assertThat(stress(set, set).expect(2).err()).contains(message);
    }

    @Test
    void aStrictCheckReportsAnInvalidInputThatIsValid() throws IOException {

        write("data/invalid_input/untidy.in", Cases.PUZZLE.replace("\n", " \n"));
        bitwalk("check", set.resolve("data"), "--strict").expect(0);

        write("data/invalid_input/deeper/fine.in", Cases.PUZZLE);
        bitwalk("check", set.resolve("data")).expect(0);
        assertThat(bitwalk("check", zipped(), "--strict").expect(1).out())
                .contains("3 AC", "Findings:  1\n  p.kpp/p/data/invalid_input/deeper/fine.in:1: it is valid, but");
    }

    @Test
    void aRuleThatIsRefusedMayBeIgnoredByName() throws IOException {
        write("output_validator/validate.py", "");
        assertThat(stress(set, set).expect(2).err()).contains("--ignore-rule output_validator");
        assertThat(stress(set, set, "--ignore-rule", "output_validator")
                        .expect(0)
                        .out())
                .contains("3 AC");
    }

    @Test
    void aStoredAnswerThatIsWrongOrMissingIsAFinding() throws IOException {
        write("data/secret/hard/1.ans", "3\n");
        Files.delete(set.resolve("data/sample/1.ans"));
        assertThat(stress(set, set).expect(1).out())
                .contains(
                        "accepted/right: passed",
                        "Stored:    2 files",
                        "expected 2, got 3 (stored at data/secret/hard/1.ans:1)",
                        "data/sample/1.in:1 case 1: MISSING");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[]|echo ' 2 '|passed", "[space_change_sensitive]|echo ' 2 '|FAILED",
                        "[space_change_sensitive]|echo 2|passed",
                "[]|echo 2.001|FAILED", "[float_tolerance, 0.01]|echo 2.001|passed",
                        "[float_absolute_tolerance, 1e-6]|echo 2.001|FAILED"
            })
    void aGroupsValidatorFlagsHoldForThatGroup(String flags, String onHard, String outcome) throws IOException {
        write("data/secret/hard/test_group.yaml", "output_validator_args: " + flags);
        solution("accepted/right", "read m; [ $m = 3 ] && " + onHard + " || echo ' 0'");
        assertThat(stress(set, set).out())
                .contains("accepted/right: " + outcome, outcome.equals("passed") ? "3 AC" : "2 AC, 1 WA");
    }

    @Test
    void constantsAreFilledInAndANoteInTheSourceSetsWhatIsExpected() throws IOException {
        write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\nconstants: {two: 2}\n");
        solution("accepted/right", RIGHT.replace("echo 2", "echo {{two}}"));
        solution("mixed/noted", "# @EXPECTED_RESULTS@: WRONG-ANSWER\n" + RIGHT_IF_EASY);
        assertThat(stress(set, set).expect(0).out()).contains("accepted/right: passed", "mixed/noted: caught");
    }

    @Test
    void withoutATimeLimitTheMultipliersGiveOne() throws IOException {
        write(
                "problem.yaml",
                "problem_format_version: 2025-09\nlimits: {time_resolution: 0.25, time_multipliers: {ac_to_time_limit: 2, time_limit_to_tle: 2}}\n");
        solution("time_limit_exceeded/endless", "read m; [ $m = 3 ] && while :; do :; done; echo 0");
        assertThat(stress(set, set).expect(0).out())
                .contains("a time limit of 0.25 s, and 0.5 s for", "endless: caught", "--cpu-limit 0.5");
        assertThat(limits()).startsWith("250 ");
    }
}
