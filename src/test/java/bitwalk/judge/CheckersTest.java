package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.cli.Cli;
import bitwalk.judge.path.MoveReader;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.solve.Verdict;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckersTest {
    private static final Map<String, String> INPUTS = Map.of(
            "hike", "3 1 2 3\nr r b\nr r r\nb r r\n",
            "puzzle", "3\n1 2\n2 9\n1 9\n2 9 3 4 5 6 7 8\n");

    private static List<Judgement> judge(Checker checker, String name, String output, String... expected)
            throws Exception {
        Problem problem = Problems.named(name);
        TokenReader tokens = new TokenReader(false);
        tokens.open(new ByteArrayInputStream(INPUTS.get(name).getBytes(UTF_8)), Mark.START);
        List<Case> cases = Collections.nCopies(expected.length, problem.format().read(tokens));
        return checker.judge(output, new TestFile(new byte[0], problem, cases, List.of(expected), Checker.PLAIN));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '"',
            value = {
                "hike # 2 1:2 3:2 # AC #",
                "hike # 2 3:2 1:2 # AC #",
                "hike # 3 1:1 1:2 3:2 # WA #",
                "hike # 2 # WA # no moves follow the answer",
                "hike # 2 1:2 # WA # the path is not at the goal after its 1 move",
                "hike # 2 1:1 1:2 3:2 # WA # the path has 3 moves, but the answer before it is 2",
                "hike # 2 1:3 # WA # move 1, 1:3, is illegal: its edge from 1 to 3 has colour 'b', but the other pieces' edge from 2 to 3 has colour 'r'",
                "hike # 2 1:2 4:2 # WA # move 2, 4:2, is illegal: pieces count from 1 to 3",
                "hike # 2 1:0 # WA # move 1, 1:0, is illegal: vertices count from 1 to 3",
                "hike # 2 1:2 3-2 3:2 # WA # '3' is no move like those before it",
                "hike # **2 1:2 3:2** # WA # '*' is no move of the form PIECE:VERTEX",
                "puzzle # [1, 2] # AC #",
                "hike # impossible # WA #",
                "hike # impossible 1:2 # WA # the answer goes on after 'impossible'",
                "puzzle # 2 1:1 2:2 # AC #",
                "puzzle # 2 1:9 # WA # move 1, 1:9, is illegal: the empty vertex is 1",
                "puzzle # 2 1:1 3:2 # WA # move 2, 3:2, is illegal: the piece is on vertex 3, which has no edge to 2",
                "puzzle # 2 9:1 # WA # move 1, 9:1, is illegal: pieces count from 1 to 8"
            })
    void aPathIsJudgedOnItsOwnLine(String problem, String line, Verdict verdict, String detail) throws Exception {
        String right = problem.equals("hike") ? "2 1:2 3:2" : "2 1:1 2:2";
        List<Judgement> judged = judge(
                new Checker(ValidatorFlags.EXACT_TOKENS, new MoveReader(false, false, null)),
                problem,
                line + " \r\n\n" + right,
                "2",
                "2");
        assertThat(judged.get(0).verdict()).isEqualTo(verdict);
        assertThat(judged.get(0).detail()).isEqualTo(detail);
        assertThat(judged.get(1).verdict()).isEqualTo(Verdict.AC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hike", "puzzle"})
    void whatAnswerPrintsWithPathsIsAccepted(String name) throws Exception {
        Problem problem = Problems.named(name);
        Path file = Path.of("sample-data", name, name.equals("hike") ? "small.in" : "deep.in");
        List<Case> cases = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            TokenReader tokens = new TokenReader(false);
            tokens.open(in, Mark.START);
            List<String> expected = Files.readAllLines(Path.of(file.toString().replace(".in", ".ans")));
            while (cases.size() < expected.size()) {
                cases.add(problem.format().read(tokens));
            }
            String printed = Cli.run("answer", "--path", file).expect(0).out();
            assertThat(new Checker(ValidatorFlags.EXACT_TOKENS, new MoveReader(false, false, null))
                            .judge(printed, new TestFile(new byte[0], problem, cases, expected, Checker.PLAIN)))
                    .hasSameSizeAs(expected)
                    .allMatch(judgement -> judgement.verdict() == Verdict.AC);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, Impossible, WA", "true, IMPOSSIBLE, AC", "true, ımpossible, WA"})
    void caseMattersUnlessItIsIgnored(boolean ignoreCase, String output, Verdict verdict) throws Exception {
        for (Checker checker : List.of(
                new Checker(new ValidatorFlags(ignoreCase, false, -1, -1), null),
                new Checker(new ValidatorFlags(ignoreCase, false, -1, -1), new MoveReader(false, false, null)))) {
            assertThat(judge(checker, "hike", output, "impossible").get(0).verdict())
                    .isEqualTo(verdict);
        }
    }
}
