package bitwalk.problem.puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.SlowPuzzleSearch;
import bitwalk.problem.puzzle.generate.DeepPuzzles;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Budget;
import bitwalk.testing.Cases;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches for 13 to 16 vertices. They work on fewer too, where the reference and whole tables can check them. */
class LargeSearchesTest {
    private static final Solver TUNED = new PuzzleSolver(Cases.ample());
    private static final Solver REFERENCE = new SlowPuzzleSearch(Cases.ample());

    /** Returns whether the frontier search answered, where it may give up. */
    @CanIgnoreReturnValue
    private static boolean assertBothFind(int moves, PuzzleCase puzzle) {
        SearchResult near =
                assertFinds(moves, puzzle, budget -> new FrontierSearch(puzzle.graph(), budget).solve(puzzle, true));
        assertFinds(moves, puzzle, budget -> LargeSearches.deepening(puzzle, true, budget));
        return near != null;
    }

    /** A search that answers has proved just that many moves, and one that gives up no more. */
    @CanIgnoreReturnValue
    private static SearchResult assertFinds(int moves, PuzzleCase puzzle, Function<Budget, SearchResult> search) {
        Budget budget = Cases.ample();
        SearchResult solution = search.apply(budget);
        assertThat(budget.deadline().proved()).isBetween(solution == null ? 1 : moves, moves);
        if (solution != null) {
            assertThat(solution.moves()).isEqualTo(moves);
            assertThat(solution.path()).hasSize(moves);
            assertThat(puzzle.isSolvedBy(solution.path())).isTrue();
        }
        return solution;
    }

    @Property(seed = "1", tries = 600, maxDiscardRatio = 1)
    void bothEqualTheReference(@ForAll long seed) {
        Dice dice = new Dice(seed);
        PuzzleCase puzzle = PuzzleProfiles.solvableStart(dice, Puzzles.anyGraph(dice, dice.between(2, 8)));
        Assume.that(!Puzzles.isAtGoal(puzzle));
        Statistics.collect(assertBothFind(REFERENCE.solve(puzzle, false).moves(), puzzle));
        Statistics.coverage(answered -> answered.check(true).count(count -> count > 400));
    }

    private static void assertBothEqualTheTable(Dice dice, Graph graph, int count) {
        List<PuzzleCase> starts = Stream.generate(() -> PuzzleProfiles.solvableStart(dice, graph))
                .limit(count)
                .filter(puzzle -> !Puzzles.isAtGoal(puzzle))
                .toList();
        DistanceSweep.Probed table = Puzzles.probe(graph, starts);
        for (int i = 0; i < starts.size(); i++) {
            assertBothFind(table.moves().get(i), starts.get(i));
        }
        assertBothFind(
                table.depths().counts().size() - 1, (PuzzleCase) table.depths().hardest());
    }

    @Property(seed = "2", tries = 30)
    void bothEqualWholeTables(@ForAll long seed) {
        Dice dice = new Dice(seed);
        assertBothEqualTheTable(dice, Puzzles.connectedGraph(dice, dice.between(9, 10)), 10);
    }

    @ParameterizedTest
    @CsvSource({"11, 2", "11, 12", "12, 5"})
    void bothEqualTheLargestWholeTables(int n, int chords) {
        Dice dice = new Dice(n + chords);
        assertBothEqualTheTable(dice, RandomGraphs.ring(dice, n, chords), 10);
    }

    @Test
    void bothEqualTheTableOfTheThreeByFourBoard() {
        assertBothEqualTheTable(new Dice(3), RandomGraphs.grid(12), 50);
    }

    @Test
    void bothFindTheLongestAnswersOfTheContest() {
        DeepPuzzles.ALL.stream().limit(3).forEach(deep -> assertBothFind(142, deep));
    }

    @Property(seed = "3", tries = 200)
    void aSmallCaseKeepsItsAnswerAmongSixteenVertices(@ForAll long seed) {
        Dice dice = new Dice(seed);
        PuzzleCase core = (PuzzleCase)
                Cases.recipe("puzzle", "", dice.between(4, 10), seed).make(dice.below(1000));
        PuzzleCase puzzle = Puzzles.withTrees(core, dice);
        SearchResult solution = TUNED.solve(puzzle, true);
        assertThat(solution.moves()).isEqualTo(TUNED.solve(core, false).moves());
        assertThat(puzzle.isSolvedBy(solution.path())).isEqualTo(solution.isPossible());
        Statistics.collect(solution.isPossible());
        Statistics.coverage(possible -> {
            possible.check(true).count(count -> count > 50);
            possible.check(false).count(count -> count > 50);
        });
    }

    @Property(seed = "4", tries = 200, maxDiscardRatio = 1)
    void shortScramblesEqualTheReferenceAtFullSize(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Graph graph = Puzzles.anyGraph(dice, dice.between(13, 16));
        PuzzleCase puzzle = Puzzles.scrambled(dice, graph, graph.edgeCount() > 32 ? 3 : dice.between(1, 10));
        Assume.that(!Puzzles.isAtGoal(puzzle));
        Cases.assertSolves(TUNED, REFERENCE, puzzle);
        assertBothFind(REFERENCE.solve(puzzle, false).moves(), puzzle);
    }

    /** Every move on a board changes the parity of the position, and the colour of the empty cell on a chessboard. */
    @Property(seed = "5", tries = 300)
    void aBoardWithTwoTilesSwappedIsImpossibleWithoutASearch(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Graph graph = RandomGraphs.grid(dice.between(14, 16));
        long start = PuzzleProfiles.solvableStart(dice, graph).start();
        int[] pieces = dice.permutation(graph.size() - 1);
        long swapped = Position.swapped(
                start, Position.vertexOf(start, pieces[0] + 1), Position.vertexOf(start, pieces[1] + 1));
        assertThat(Solvability.isSolvable(graph, start)).isTrue();
        assertThat(TUNED.solve(new PuzzleCase(graph, swapped), false)).isEqualTo(SearchResult.impossible(0));
    }

    @Test
    void shortAnswersAndThinGraphsNeedNoTable() {
        Dice dice = new Dice(6);
        Budget budget = Cases.ample();
        Solver solver = new PuzzleSolver(budget);
        for (int i = 0; i < 20; i++) {
            assertThat(solver.solve(Puzzles.scrambled(dice, RandomGraphs.grid(16), 15), false)
                            .moves())
                    .isBetween(1, 15);
            assertThat(solver.solve(Puzzles.scrambled(dice, RandomGraphs.ring(dice, 16, 1), 61), false)
                            .moves())
                    .isBetween(1, 61);
            assertThat(solver.solve(PuzzleProfiles.solvableStart(dice, RandomGraphs.ring(dice, 16, 0)), false)
                            .moves())
                    .isBetween(0, 16 * 15 / 2);
        }
        assertThat(budget.deadline().tableNanos()).isZero();
    }

    /** No other test has this graph, so its first case finds no tables. */
    @Test
    void aShapesTablesServeOtherSolversUnderOtherNames() {
        Dice dice = new Dice(8);
        PuzzleCase puzzle = Puzzles.farStart(dice, RandomGraphs.ring(dice, 14, 7));
        SearchResult first = new PuzzleSolver(Cases.ample()).solve(puzzle, false);
        SearchResult second = new PuzzleSolver(Cases.ample()).solve(puzzle.renamed(dice), false);
        assertThat(second.moves()).isEqualTo(first.moves());
        assertThat(second.states()).isLessThan(first.states() * 3 / 4);
    }

    @Test
    void aSmallBudgetGivesTheSameSolution() {
        PuzzleCase puzzle = Puzzles.scrambled(new Dice(9), RandomGraphs.grid(16), 400);
        SearchResult ample = TUNED.solve(puzzle, true);
        SearchResult cramped = new PuzzleSolver(new Budget(2 << 20)).solve(puzzle, true);
        assertThat(cramped.moves()).isGreaterThan(30);
        assertThat(cramped.path()).isEqualTo(ample.path());
    }
}
