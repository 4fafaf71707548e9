package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.problem.Case;
import bitwalk.problem.Profile;
import bitwalk.problem.Recipe;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.TooLargeException;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import bitwalk.testing.PlantedBug;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlantedBugsTest {
    private static final Recipe MIX = Cases.recipe("hike", "", Profile.ANY_SIZE, 0);
    private static final Solver SOLVER = MIX.problem().solver(Cases.ample());

    private static Optional<List<Case>> firstFailure(PlantedBug bug, int casesPerFile, int count) throws IOException {
        for (int first = 0; first < count; first += casesPerFile) {
            List<Case> cases = IntStream.range(first, first + casesPerFile)
                    .mapToObj(MIX::make)
                    .toList();
            List<String> expected = cases.stream()
                    .map(each -> MIX.problem().answerText(SOLVER.solve(each, false)))
                    .toList();
            TestFile test = new TestFile(
                    MIX.problem().format().write(cases).getBytes(UTF_8), MIX.problem(), cases, expected, Checker.PLAIN);
            if (bug.attempt(test).verdict() != Verdict.AC) {
                return Optional.of(cases);
            }
        }
        return Optional.empty();
    }

    @ParameterizedTest
    @CsvSource({
        "DEPTH_CAP, 1, 1, 20",
        "SIGNED_BYTE, 1, 1, 20",
        "UNSIGNED_BYTE, 1, 1, 20",
        "MISSED_ZERO_ANSWER, 1, 1, 1",
        "MISSED_FINAL_ZERO, 1, 1, 1",
        "THIRD_PIECE_STUCK, 1, 1, 6",
        "VISITED_NOT_CLEARED, 20, 2, 6"
    })
    void theDefaultMixFindsTheBugAndItShrinks(PlantedBug bug, int casesPerFile, int casesLeft, int mostVertices)
            throws IOException {
        List<Case> failing = firstFailure(bug, casesPerFile, 1000).orElseThrow();
        Shrinker.Shrunk shrunk = new Shrinker(
                        MIX.problem(), new Budget(1L << 30), bug, Verdict.WA, Duration.ofMinutes(5))
                .shrink(failing, Collections.nCopies(failing.size(), ""), Checker.PLAIN)
                .orElseThrow();
        assertThat(shrunk.test().cases()).hasSize(casesLeft).allMatch(each -> each.vertices() <= mostVertices);
        assertThat(shrunk.attempt().output()).isNotEqualTo(shrunk.test().output());
        assertThat(Cases.read(new String(shrunk.test().input(), UTF_8), new ReadOptions(null, true, false)))
                .allMatch(entry -> entry.fault() == null);
    }

    @Test
    void aFailureThatWeCanNoLongerSolveIsNotSaidToPass() throws IOException {
        Entry far = Cases.read(Cases.FAR_BOARD, new ReadOptions("board", false, false))
                .get(0);
        Shrinker shrinker = new Shrinker(
                far.problem(),
                new Budget(1L << 28, new CaseLimit(1L)),
                PlantedBug.DEPTH_CAP,
                Verdict.WA,
                Duration.ofMinutes(5));
        assertThatThrownBy(() -> shrinker.shrink(List.of(far.value()), List.of(""), Checker.PLAIN))
                .isInstanceOf(TooLargeException.class);
    }

    @Test
    void aRightSolutionPasses() throws IOException {
        assertThat(firstFailure(PlantedBug.NONE, 10, 100)).isEmpty();
    }
}
