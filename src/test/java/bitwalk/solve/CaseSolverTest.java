package bitwalk.solve;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.HashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseSolverTest {
    private static final Problem BOARD = Problems.named("board");

    private static Entry board(String text) throws IOException {
        return Cases.read(text, ReadOptions.of(BOARD)).get(0);
    }

    @Test
    void onlyACaseThatIsNotedIsGivenUpToBeDivided() throws IOException {
        CaseSolver solver = CaseSolver.tuned(Cases.ample());
        LongCases noted = new LongCases(new HashMap<>(), 0);
        solver.share(noted, KnownAnswers.NONE);
        Entry twelveCells = board("2 6\n0 11 10 9 8 7\n6 5 4 3 2 1\n");
        assertThat(solver.next(() -> twelveCells, false).solution().moves()).isGreaterThan(50);
        assertThat(noted.areSettled()).isTrue();

        Entry endless = board(Cases.ENDLESS_BOARD);
        assertThat(solver.next(() -> endless, false).solution()).isNull();
        assertThat(noted.areSettled()).isFalse();
    }

    @Test
    void aLargeHikeIsNotKept() throws IOException {
        CaseSolver solver = CaseSolver.tuned(new Budget(1000));
        LongCases noted = new LongCases(new HashMap<>(), 0);
        solver.share(noted, KnownAnswers.NONE);
        Entry hike = Cases.read(
                        Cases.file(Cases.recipe("hike", "deep", 600, 1), 1), ReadOptions.of(Problems.named("hike")))
                .get(0);
        assertThat(solver.next(() -> hike, false).fault().cause()).contains("needs more memory");
        assertThat(noted.outcomes().size()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"12, false", "-1, false", "none, false", "400, true"})
    void aSearchThatReachesItsLimitRefutesOnlyWhatItHasProved(String answer, boolean mayHave) throws IOException {
        CaseSolver solver = CaseSolver.tuned(new Budget(1 << 28, new CaseLimit(mayHave ? 50L : 86_400_000L)));
        assertThat(solver.mayHaveAnswer(BOARD, board(Cases.ENDLESS_BOARD).value(), answer))
                .isEqualTo(mayHave);
    }
}
