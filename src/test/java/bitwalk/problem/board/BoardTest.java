package bitwalk.problem.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.judge.path.MoveReader;
import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.model.Grid;
import bitwalk.problem.board.model.Size;
import bitwalk.problem.board.text.BoardFormat;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static final List<String> NAMES = List.of("board", "board-empty-first");

    /** Breadth-first from the goal, on lists of tiles, with nothing of the puzzle in it. */
    private static Map<List<Integer>, Integer> distances(Size size, Goal goal) {
        List<Integer> solved = IntStream.of(goal.tiles(size)).boxed().toList();
        Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(solved, 0));
        for (Queue<List<Integer>> queue = new ArrayDeque<>(List.of(solved)); !queue.isEmpty(); queue.remove()) {
            List<Integer> tiles = queue.element();
            for (int cell : size.neighbours(tiles.indexOf(0))) {
                List<Integer> next = new ArrayList<>(tiles);
                Collections.swap(next, cell, tiles.indexOf(0));
                if (distances.putIfAbsent(next, distances.get(tiles) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 2", "4, 1", "2, 2", "2, 3", "3, 2", "2, 4"})
    void answersPathsAndDepthsAreThoseOfAPlainSearch(int rows, int columns) {
        Size size = new Size(rows, columns);
        Solver solver = new Board().solver(Cases.ample());
        Goal given = new Goal.Given(
                IntStream.of(new Dice(1).permutation(size.cells())).boxed().toList(), 0);
        for (Goal goal : List.of(Goal.Usual.EMPTY_LAST, Goal.Usual.EMPTY_FIRST, Goal.Usual.SPIRAL, given)) {
            Map<List<Integer>, Integer> distances = distances(size, goal);
            Dice dice = new Dice(0);
            for (int i = 0; i < 200; i++) {
                int[] tiles = dice.permutation(size.cells());
                BoardCase board = BoardCase.of(size, goal, tiles);
                SearchResult solution = solver.solve(board, true);

                assertThat(solution.moves())
                        .isEqualTo(distances.getOrDefault(
                                IntStream.of(tiles).boxed().toList(), -1));
                assertThat(solution.path()).hasSize(Math.max(0, solution.moves()));
                assertThat(board.isSolvedBy(solution.path()))
                        .isEqualTo(solution.isPossible())
                        .isEqualTo(board.isSolvable());
                assertThat(MoveReader.STORED
                                .read(new Board(), board, board.lettersOf(solution.path()))
                                .path())
                        .isEqualTo(solution.path());
            }
            Depths depths = new Board().depths(Grid.of(size, goal).solved(), Cases.ample());
            assertThat(depths.counts().stream().mapToLong(Long::longValue).sum())
                    .isEqualTo(distances.size());
            assertThat(solver.solve(depths.hardest(), false).moves()).isEqualTo(Collections.max(distances.values()));
        }
    }

    @Test
    void movesAreInTheUsersOwnNumbers() {
        BoardCase board = BoardCase.of(new Size(2, 3), Goal.Usual.EMPTY_FIRST, new int[] {1, 4, 2, 3, 0, 5});

        assertThat(new Board().solver(Cases.ample()).solve(board, true).pathText())
                .isEqualTo("4:5 1:2");
        assertThat(Stream.of(new Move(6, 5), new Move(4, 2), new Move(1, 5)).map(board::whyIllegal))
                .containsExactly(
                        "there is no tile 6", "the empty cell is 5", "the tile is on cell 1, which is not next to 5");
    }

    @Test
    void theFingerprintTellsSizesAndGoalsApart() {
        int[] tiles = {1, 2, 3, 4, 5, 0};
        assertThat(Size.all(6).stream()
                        .flatMap(size -> Stream.of(
                                        Goal.Usual.EMPTY_LAST,
                                        Goal.Usual.EMPTY_FIRST,
                                        BoardFormat.goalOf("2 1 3 4 5 0"),
                                        BoardFormat.goalOf("3 1 2 4 5 0"))
                                .map(goal -> BoardCase.of(size, goal, tiles)))
                        .map(Case::fingerprint))
                .doesNotHaveDuplicates();
        assertThat(BoardCase.of(new Size(2, 3), BoardFormat.goalOf("123 450"), tiles)
                        .fingerprint())
                .isEqualTo(BoardCase.of(new Size(2, 3), Goal.Usual.EMPTY_LAST, tiles)
                        .fingerprint());
    }

    @Test
    void theSpiralWindsInwardsAndANameCarriesAnyGoal() {
        assertThat(Goal.Usual.SPIRAL.tiles(new Size(3, 3))).containsExactly(1, 2, 3, 8, 0, 4, 7, 6, 5);
        assertThat(Goal.Usual.SPIRAL.tiles(new Size(4, 4)))
                .containsExactly(1, 2, 3, 4, 12, 13, 14, 5, 11, 0, 15, 6, 10, 9, 8, 7);
        for (String goal :
                List.of("spiral", "1 2 3 8 x 4 7 6 5", "[[1,0,2],[3,4,5]]", "[[1],[0],[2]]", "[[1,0,2]]", "102345")) {
            Problem problem = new Board().withGoal(goal).orElseThrow();
            assertThat(Problems.named(problem.name())).isEqualTo(problem);
        }
    }

    @Test
    void theGapToTheManhattanDistanceIsTypicalOfTheLength() {
        Aim aim = new Board().aim().orElseThrow();
        List<BoardCase> boards = IntStream.range(0, 40)
                .mapToObj(seed -> (BoardCase) aim.make(new Dice(seed), 32, 16, Cases.ample()))
                .toList();
        assertThat(boards).doesNotHaveDuplicates();
        assertThat(boards.stream()
                        .mapToInt(board -> 32 - board.manhattanDistance())
                        .average()
                        .orElseThrow())
                .isBetween(7.0, 12.0);
    }

    @Test
    void profilesKeepTheirPromises() {
        Solver solver = new Board().solver(Cases.ample());
        for (String name : NAMES) {
            for (int cells = 3; cells <= 9; cells++) {
                for (int index = 0; index < 30; index++) {
                    assertThat(moves(
                                    solver,
                                    Cases.recipe(name, "solvable", cells, 0).make(index)))
                            .isNotNegative();
                    assertThat(moves(
                                    solver,
                                    Cases.recipe(name, "impossible", cells, 0).make(index)))
                            .isNegative();
                    assertThat(moves(
                                    solver, Cases.recipe(name, "near", cells, 0).make(index)))
                            .isBetween(0, 20);
                }
            }
        }
    }

    @Test
    void everySizeReachesTheAnswersThatItOffers() {
        Solver solver = new Board().solver(Cases.ample());
        for (String name : NAMES) {
            Aim aim = Problems.named(name).aim().orElseThrow();
            for (int cells : aim.sizes()) {
                for (int moves :
                        List.of(0, aim.mostMoves(cells) / 2, Math.min(cells > 12 ? 45 : 100, aim.mostMoves(cells)))) {
                    BoardCase made = (BoardCase) aim.make(new Dice(moves), moves, cells, Cases.ample());

                    assertThat(made.vertices()).isEqualTo(cells);
                    assertThat(moves(solver, made)).isEqualTo(moves);
                }
            }
        }
    }

    @Test
    void simplifyingKeepsTheSizeAndComesToAnEnd() {
        Solver solver = new Board().solver(Cases.ample());
        for (int index = 0; index < 20; index++) {
            Case board = Cases.recipe(NAMES.get(index % 2), "random", 9, 0).make(index);
            for (int step = 0; moves(solver, board) != 0; step++) {
                List<Case> simpler =
                        new Board().simplifications(board, Cases.ample()).toList();
                board = simpler.get(simpler.size() - 1);

                assertThat(board.vertices()).isEqualTo(9);
                assertThat(step).isLessThan(8 + 31);
            }
            assertThat(new Board().simplifications(board, Cases.ample())).isEmpty();
        }
    }

    @Test
    void depthsRefusesMoreThanTwelveCells() {
        assertThatThrownBy(() -> new Board()
                        .depths(Grid.of(new Size(4, 4), Goal.Usual.EMPTY_LAST).solved(), Cases.ample()))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("the limit is 12");
    }

    private static int moves(Solver solver, Case board) {
        return solver.solve(board, false).moves();
    }
}
