package bitwalk.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.problem.Solver;
import bitwalk.problem.board.Board;
import bitwalk.problem.board.SlowBoardSearch;
import bitwalk.problem.hike.HikeReference;
import bitwalk.problem.hike.SlowHikeSearch;
import bitwalk.problem.puzzle.SlowPuzzleSearch;
import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference solvers against searches that read like the rules. */
class ReferenceTest {
    @ParameterizedTest
    @CsvSource({
        "hike, small, 0, 400",
        "hike, '', 14, 60",
        "puzzle, '', 5, 300",
        "puzzle, '', 7, 300",
        "puzzle, corner, 8, 60",
        "puzzle, '', 9, 10",
        "board, shapes, 6, 100",
        "board, shapes, 8, 30",
        "board-spiral, '', 6, 60",
        "board, near, 4, 10"
    })
    void agreesWithTheSlowSearch(String name, String profile, int vertices, int count) {
        Recipe recipe = Cases.recipe(name, profile, vertices, 3);
        Budget budget = Cases.ample();
        Solver slow = name.equals("hike")
                ? new SlowHikeSearch(budget)
                : name.equals("puzzle") ? new SlowPuzzleSearch(budget) : new SlowBoardSearch(budget);
        Solver reference = recipe.problem().referenceSolver(Cases.ample());
        for (int index = 0; index < count; index++) {
            Case posed = recipe.make(index);
            int moves = slow.solve(posed, false).moves();
            assertThat(reference.solve(posed, false).moves())
                    .as("case %d", index)
                    .isEqualTo(moves);
            assertThat(posed.twins(new Dice(index)))
                    .isNotEmpty()
                    .allMatch(twin -> reference.solve(twin, false).moves() == moves);
            assertThat(posed.legalMoves()).allMatch(move -> posed.whyIllegal(move) == null);
        }
    }

    @Test
    void followsEdgesBackwardsInAHikeThatIsNotSymmetric() throws IOException {
        Dice dice = new Dice(1);
        for (int round = 0; round < 300; round++) {
            int n = dice.between(2, 6);
            StringBuilder text = new StringBuilder(n + " 1 2 " + n + "\n");
            IntStream.range(0, n * n)
                    .forEach(cell -> text.append((char) ('a' + dice.below(3))).append(cell % n == n - 1 ? '\n' : ' '));
            Case posed = Cases.read(text + "0\n", new ReadOptions("hike", false, false))
                    .get(0)
                    .value();
            assertThat(new HikeReference(Cases.ample()).solve(posed, false).moves())
                    .as(text.toString())
                    .isEqualTo(new SlowHikeSearch(Cases.ample())
                            .solve(posed, false)
                            .moves());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 25, 100})
    void tellsSolvabilityAtAnySize(int cells) {
        Solver reference = new Board().referenceSolver(Cases.ample());
        assertThat(reference
                        .solve(Cases.recipe("board", "impossible", cells, 0).make(0), false)
                        .isPossible())
                .isFalse();
        assertThatThrownBy(() -> reference.solve(
                        Cases.recipe("board", "solvable", cells, 0).make(0), false))
                .isInstanceOfSatisfying(
                        TooLargeException.OutOfReach.class,
                        known -> assertThat(known.allows(-1)).isFalse());
    }
}
