package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.search.Budget;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.testing.Cases;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored answers, a program and the reference solver, behind the one interface and with no Spark. */
class JudgesTest {
    private record InMemory(String text, CaseReader reader, StoredAnswers stored) implements ContestFile {
        @Override
        public Name name() {
            return new Name("a.in");
        }

        @Override
        public Entry next() throws IOException {
            return reader.next();
        }

        @Override
        public byte[] content() {
            return text.getBytes(UTF_8);
        }
    }

    private static String verdicts(Judge judge, String input, String stored) throws IOException {
        CaseReader reader = new CaseReader(ReadOptions.DEFAULT);
        reader.open(Text.of(input.getBytes(UTF_8)));
        TokenReader tokens = new TokenReader(false);
        tokens.open(new ByteArrayInputStream(stored.getBytes(UTF_8)), Mark.START);
        ContestFile file = new InMemory(input, reader, new StoredAnswers.Found(tokens, "a.ans"));
        CaseSolver solver = CaseSolver.tuned(new Budget(1 << 28));
        StringJoiner verdicts = new StringJoiner(" ");
        judge.judge(
                file,
                () -> solver.next(file, false),
                (result, judgement) -> verdicts.add(
                        judgement == null ? "-" : judgement.verdict().name()));
        return verdicts.toString();
    }

    /** They differ in what they call an answer too few or too many, and a program gets no budget for how it saves text. */
    @ParameterizedTest
    @CsvSource({
        "'2 impossible', AC AC, AC AC",
        "'\uFEFF 2\u00A0impossible ', AC AC, WA WA",
        "'02 Impossible', WA WA, WA WA",
        "2, AC MISSING, AC WA",
        "'2 impossible 7', AC AC EXTRA, AC WA"
    })
    void storedAnswersAndAProgramsAreComparedAlike(String theirs, String ifStored, String ifPrinted)
            throws IOException {
        assertThat(verdicts(new StoredAnswersJudge(), Cases.HIKE, theirs)).isEqualTo(ifStored);
        TestFile test = testOf(Cases.HIKE, "2", "impossible");
        assertThat(Checker.PLAIN.judge(theirs, test).stream()
                        .map(each -> each.verdict().name()))
                .containsExactly(ifPrinted.split(" ", -1));
    }

    @Test
    void anUnansweredCaseKeepsItsStoredAnswersPlace() throws IOException {
        String input = Cases.PUZZLE.replace("7 8", "7 7") + Cases.PUZZLE;

        assertThat(verdicts(new StoredAnswersJudge(), input, "9 2")).isEqualTo("- AC");
    }

    @Test
    void answersPastTheUnreadRestOfAFileAreNotExtra() throws IOException {
        assertThat(verdicts(new StoredAnswersJudge(), Cases.PUZZLE + "x\n" + Cases.PUZZLE, "2 2 2"))
                .isEqualTo("AC -");
    }

    @Test
    void theReferenceSolverJudgesOurAnswers() throws IOException {
        SolutionRunner reference =
                new ReferenceRunner(CaseSolver.tuned(new Budget(1 << 28)), CaseSolver.reference(new Budget(1 << 28)));
        assertThat(reference.attempt(testOf(Cases.PUZZLE, "2")).verdict()).isEqualTo(Verdict.AC);
        assertThat(reference.attempt(testOf(Cases.PUZZLE, "4")).verdict()).isEqualTo(Verdict.WA);
    }

    private static TestFile testOf(String input, String... answers) throws IOException {
        List<Entry> entries = Cases.read(input, ReadOptions.DEFAULT);
        return new TestFile(
                input.getBytes(UTF_8),
                entries.get(0).problem(),
                entries.stream().map(Entry::value).toList(),
                List.of(answers),
                Checker.PLAIN);
    }
}
