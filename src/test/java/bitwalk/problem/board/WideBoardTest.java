package bitwalk.problem.board;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.Prefixes;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.model.Grid;
import bitwalk.problem.board.model.Size;
import bitwalk.problem.puzzle.search.pattern.IdaStar;
import bitwalk.search.Budget;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards of more than 16 cells. */
class WideBoardTest {
    private static final Solver TUNED = new Board().solver(Cases.ample());

    private static BoardCase walked(int rows, int columns, Goal goal, int seed, int moves) {
        return BoardProfiles.walk(
                new Dice(seed), Grid.of(new Size(rows, columns), goal).solved(), moves);
    }

    private static IdaStar wideSearch(BoardCase board) {
        Grid grid = board.grid();
        return IdaStar.onGrid(
                grid.contentsOf(board), grid::distance, empties -> grid.movesAlong(board, empties), Cases.ample());
    }

    @ParameterizedTest
    @CsvSource({"1, 17, 16", "2, 9, 18", "5, 5, 11", "3, 7, 12", "50, 2, 16", "10, 10, 10"})
    void answersAreThoseOfTheReference(int rows, int columns, int moves) {
        Solver reference = new Board().referenceSolver(Cases.ample());
        for (Goal goal : Goal.Usual.values()) {
            for (int seed = 0; seed < 4; seed++) {
                Cases.assertSolves(TUNED, reference, walked(rows, columns, goal, seed, moves - seed));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 17", "2, 9", "5, 5", "6, 6", "10, 10"})
    void twoSwappedTilesAreImpossibleAtOnce(int rows, int columns) {
        for (int seed = 0; seed < 20; seed++) {
            BoardCase board = walked(rows, columns, Goal.Usual.SPIRAL, seed, 1000 + seed);
            int[] tiles = IntStream.range(0, board.vertices())
                    .map(board::tileOn)
                    .map(tile -> tile == 1 || tile == 2 ? 3 - tile : tile)
                    .toArray();
            assertThat(board.isSolvable()).isTrue();
            assertThat(TUNED.solve(BoardCase.of(new Size(rows, columns), Goal.Usual.SPIRAL, tiles), true))
                    .isEqualTo(SearchResult.impossible(0));
        }
    }

    @Test
    void aSearchLeavesNoChargeOnTheBudget() {
        Solver solver = new Board().solver(new Budget(2 << 20));
        for (int seed = 0; seed < 100; seed++) {
            BoardCase board = walked(10, 10, Goal.Usual.EMPTY_LAST, seed, 20);
            assertThat(board.isSolvedBy(solver.solve(board, true).path())).isTrue();
        }
    }

    @Test
    void anImpossibleBoardShrinksWithoutEverNeedingASearch() {
        BoardCase walked = walked(6, 6, Goal.Usual.EMPTY_LAST, 0, 1000);
        List<BoardCase> simpler = List.of(walked.swapped(walked.cellOf(1), walked.cellOf(2)));
        BoardCase board = null;
        while (!simpler.isEmpty()) {
            assertThat(simpler).noneMatch(BoardCase::isSolvable);
            board = simpler.get(0);
            simpler = board.simplifications(SearchResult.impossible(0))
                    .map(BoardCase.class::cast)
                    .toList();
        }
        BoardCase last = board;
        assertThat(IntStream.range(1, 36).filter(tile -> last.cellOf(tile) != tile - 1))
                .hasSizeBetween(1, 4);
    }

    /** Boards that the puzzle's solver takes too, and so longer answers than the reference can reach. */
    @ParameterizedTest
    @CsvSource({"3, 3", "2, 6", "4, 4"})
    void answersAreThoseOfTheSolverOfSmallBoards(int rows, int columns) {
        for (int seed = 0; seed < 15; seed++) {
            BoardCase board = walked(rows, columns, List.of(Goal.Usual.values()).get(seed % 3), seed, 36 + seed);
            try (IdaStar search = wideSearch(board)) {
                SearchResult found = search.solve(true);
                assertThat(found.moves()).isEqualTo(TUNED.solve(board, false).moves());
                assertThat(board.isSolvedBy(found.path())).isTrue();
            }
        }
    }

    /** A square board has a mirror image, unless its goal's empty cell is off the diagonals. The largest has only the automaton. */
    @ParameterizedTest
    @CsvSource({"5, 5, EMPTY_LAST", "5, 5, SPIRAL", "3, 6, EMPTY_FIRST", "4, 5, SPIRAL", "2, 14, EMPTY_LAST"})
    void tablesAndTheWalkAutomatonChangeNeitherAnswerNorPath(int rows, int columns, Goal.Usual goal) {
        long spared = 0;
        for (int seed = 0; seed < 12; seed++) {
            BoardCase board = walked(rows, columns, goal, seed, 30 + seed);
            try (IdaStar plain = wideSearch(board);
                    IdaStar tabled = wideSearch(board)) {
                assertThat(tabled.buildTables(seed * 2_000L, true))
                        .as("no table is large enough to be stored")
                        .isEmpty();
                SearchResult quick = tabled.solve(true);
                SearchResult slow = plain.solve(true);
                assertThat(quick.path()).isEqualTo(slow.path());
                spared += slow.states() - quick.states();
            }
        }
        assertThat(spared).isPositive();
    }

    @Test
    void prefixesAreAllWalksThatNeverTurnBackInTheOrderOfTheSearch() {
        BoardCase board = walked(5, 5, Goal.Usual.EMPTY_LAST, 0, 7);
        try (IdaStar search = wideSearch(board)) {
            Prefixes prefixes = search.prefixes(Long.MAX_VALUE, 6);
            List<List<Integer>> walks = List.of(List.of(board.cellOf(0)));
            for (int step = 0; step < 6; step++) {
                walks = walks.stream()
                        .flatMap(walk -> board.size().neighbours(walk.get(walk.size() - 1)).stream()
                                .mapToInt(next -> next)
                                .filter(next -> walk.size() < 2 || next != walk.get(walk.size() - 2))
                                .mapToObj(next -> Stream.concat(walk.stream(), Stream.of(next))
                                        .toList()))
                        .toList();
            }
            assertThat(LongStream.range(0, prefixes.count())
                            .mapToObj(number ->
                                    IntStream.of(prefixes.get(number)).boxed().toList()))
                    .isEqualTo(walks);
        }
    }
}
