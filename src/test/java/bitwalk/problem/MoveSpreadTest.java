package bitwalk.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveSpreadTest {
    private static final long MEMORY = 64 << 20;

    private static MoveSpread spread(String problem, String range, int vertices) {
        return new MoveSpread(Problems.named(problem), MoveRange.parse(range), Sizes.of(vertices), MEMORY);
    }

    private static List<Case> cases(MoveSpread spread, long seed, int count) {
        return IntStream.range(0, count).mapToObj(i -> spread.make(seed, i)).toList();
    }

    @Test
    void aRangeIsTwoNumbersOrOne() {
        assertThat(MoveRange.parse("0..140")).isEqualTo(new MoveRange(0, 140)).hasToString("0..140");
        assertThat(MoveRange.parse("7")).isEqualTo(new MoveRange(7, 7));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MoveRange.parse("9..3"))
                .withMessageContaining("smaller number first");
        for (String text : List.of("", "..", "1..", "..5", "-1..5", "1-5", "1...5", "1..2..3", "1..99999999999")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> MoveRange.parse(text))
                    .withMessageContaining("as in 1..140");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "puzzle | 1..143 | 0 | it makes 0..142, and reaches 143 with --vertices 10",
                "puzzle | 1..999999999 | 0 | it makes 0..142",
                "puzzle | 2 | 2 | with --vertices 2; it makes 0..1",
                "puzzle | 1 | 17 | it makes 2 to 16",
                "hike | 1 | 1 | it makes 0..0",
                "hike | 1 | 2049 | it makes 1 to 2048",
                "hop | 1 | 0 | hop can't make cases with a given number of moves"
            })
    void whatCannotBeMadeIsRefusedAtOnce(String problem, String range, int vertices, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> spread(problem, range, vertices))
                .withMessageContaining(message);
    }

    @Test
    void eachAnswerComesOnceBeforeAnyComesAgainAndEveryPrefixIsAboutEven() {
        for (int width = 1; width <= 250; width++) {
            MoveSpread spread = spread("hike", "3.." + (width + 2), Profile.ANY_SIZE);
            long seed = width;
            int[] answers =
                    IntStream.range(0, width).map(i -> spread.moves(seed, i)).toArray();
            assertThat(Arrays.stream(answers).sorted().toArray())
                    .isEqualTo(IntStream.range(3, width + 3).toArray());
            assertThat(spread.moves(seed, Long.MAX_VALUE)).isEqualTo(answers[(int) (Long.MAX_VALUE % width)]);
            int[] tenths = new int[10];
            for (int count = 1; count <= width; count++) {
                tenths[(answers[count - 1] - 3) * 10 / width]++;
                for (int tenth : tenths) {
                    assertThat(Math.abs(tenth - count / 10.0)).isLessThan(3);
                }
            }
        }
    }

    /** A change of the hash changes the cases of users' seeds. */
    @ParameterizedTest
    @CsvSource({"puzzle, 1..140, -2047575735", "hike, 1..200, -147346163"})
    void casesAreStrictHaveTheirAnswersAndNeverDrift(String name, String range, int textHash) throws IOException {
        Problem problem = Problems.named(name);
        MoveSpread spread = spread(name, range, Profile.ANY_SIZE);
        Solver reference = problem.referenceSolver(Cases.ample());
        List<Case> made = cases(spread, 5, 10);
        for (int i = 0; i < made.size(); i++) {
            Entry read = Cases.read(problem.format().write(List.of(made.get(i))), new ReadOptions(null, true, false))
                    .get(0);
            assertThat(read.fault()).isNull();
            assertThat(reference.solve(read.value(), false).moves()).isEqualTo(spread.moves(5, i));
        }
        assertThat(spread.make(5, 3).fingerprint()).isEqualTo(made.get(3).fingerprint());
        assertThat(problem.format().write(made).hashCode()).isEqualTo(textHash);
    }

    @ParameterizedTest
    @CsvSource({"puzzle, 2 3 4 5 6 7 8", "hike, 1 2 3 4 7 12 20 65"})
    void eachSizeReachesBothEndsOfItsRange(String name, String sizes) {
        Problem problem = Problems.named(name);
        Solver reference = problem.referenceSolver(Cases.ample());
        for (String size : sizes.split(" ", -1)) {
            int n = Integer.parseInt(size);
            for (int moves : List.of(0, problem.aim().orElseThrow().mostMoves(n))) {
                Case made = spread(name, "" + moves, n).make(0, n);
                assertThat(made.vertices()).isEqualTo(n);
                assertThat(reference.solve(made, false).moves()).isEqualTo(moves);
            }
        }
    }

    @Test
    void theLeavesOfLargePuzzlesChangeNoAnswer() {
        Solver reference = Problems.named("puzzle").referenceSolver(Cases.ample());
        MoveSpread spread = spread("puzzle", "0..6", 12);
        for (int i = 0; i < 14; i++) {
            Case made = spread.make(0, i);
            assertThat(made.vertices()).isEqualTo(12);
            assertThat(reference.solve(made, false).moves()).isEqualTo(spread.moves(0, i));
        }
    }

    /** Renaming a graph leaves its table of distances alone, so different tables mean different shapes. */
    @ParameterizedTest
    @CsvSource({"puzzle, 60, 0", "hike, 200, 20"})
    void casesWithOneLongAnswerHaveDifferentShapes(String problem, String moves, int vertices) {
        assertThat(cases(spread(problem, moves, vertices), 1, 12).stream()
                        .map(made -> Problems.named(problem)
                                .depths(made, Cases.ample())
                                .counts())
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"puzzle", "hike"})
    void tooSmallABudgetIsRefused(String problem) {
        MoveSpread cramped = new MoveSpread(Problems.named(problem), new MoveRange(100, 100), Sizes.ANY, 1000);
        assertThatThrownBy(() -> cramped.make(0, 0)).isInstanceOf(TooLargeException.class);
    }
}
