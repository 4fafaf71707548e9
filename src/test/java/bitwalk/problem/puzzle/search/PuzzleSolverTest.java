package bitwalk.problem.puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.PuzzleReference;
import bitwalk.problem.puzzle.generate.DeepPuzzles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Budget;
import bitwalk.search.PermutationRank;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleSolverTest {
    /** Shared by all tries, so that anything left over from one case would show in the next. */
    private static final Solver TUNED = new PuzzleSolver(Cases.ample());

    private static final Solver REFERENCE = new PuzzleReference(Cases.ample());

    private static final AStarSearch A_STAR = new AStarSearch(Cases.ample().memory());

    private static PuzzleCase anyCase(long seed, int n) {
        return (PuzzleCase) Cases.recipe("puzzle", "", n, seed).make(new Dice(seed).below(1000));
    }

    @Property(seed = "1", tries = 2000)
    void tunedEqualsReferenceOnSmallGraphs(@ForAll long seed) {
        Cases.assertSolves(TUNED, REFERENCE, anyCase(seed, new Dice(~seed).between(2, 7)));
    }

    @Property(seed = "2", tries = 50)
    void tunedEqualsReferenceAtTheContestsSize(@ForAll long seed) {
        Cases.assertSolves(TUNED, REFERENCE, anyCase(seed, 9));
    }

    /** A bare search decides by exhausting the states, so it tests the theorem and the searches on one another. */
    @Property(seed = "3", tries = 2500, maxDiscardRatio = 1)
    void wilsonsTheoremEqualsExhaustiveSearch(@ForAll long seed) {
        PuzzleCase puzzle = anyCase(seed, new Dice(~seed).between(7, 9));
        Assume.that(puzzle.start() != Position.goal(puzzle.vertices()));
        int moves = TUNED.solve(puzzle, false).moves();
        Statistics.collect(moves < 0 ? "impossible" : "solvable");
        Statistics.coverage(outcomes -> {
            outcomes.check("impossible").count(count -> count > 500);
            outcomes.check("solvable").count(count -> count > 500);
        });
        assertThat(new RankedSearch(Cases.ample().memory()).solve(puzzle, false).moves())
                .isEqualTo(moves);
    }

    /** It is tried on every kind of graph, even those that it doesn't suit. On these sizes its table never fills. */
    @Property(seed = "7", tries = 3000, maxDiscardRatio = 1)
    void aStarGivesUpOnlyOnImpossibleSmallCases(@ForAll long seed) {
        PuzzleCase puzzle = anyCase(seed, new Dice(~seed).between(2, 7));
        Assume.that(puzzle.start() != Position.goal(puzzle.vertices()));
        SearchResult found = A_STAR.solve(puzzle, true);
        Statistics.collect(found == null ? "gave up" : "answered");
        Statistics.coverage(outcomes -> {
            outcomes.check("answered").count(count -> count > 1000);
            outcomes.check("gave up").count(count -> count > 300);
        });
        assertThat(found == null ? -1 : found.moves())
                .isEqualTo(REFERENCE.solve(puzzle, false).moves());
        assertThat(found == null || puzzle.isSolvedBy(found.path())).isTrue();
    }

    @Property(seed = "8", tries = 300, maxDiscardRatio = 1)
    void aStarEqualsBreadthFirstOnTheGraphsThatItSuits(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.pick(List.of(8, 9, 9, 9, 10, 10, 11));
        PuzzleCase puzzle = new PuzzleCase(
                RandomGraphs.ring(dice, n, dice.between(5, 5 + dice.below(2 * n - 4))),
                Position.of(dice.permutation(n)));
        Assume.that(puzzle.graph().isDense());
        Statistics.collect(A_STAR.solve(puzzle, false) == null ? "gave up" : "answered");
        Statistics.coverage(outcomes -> outcomes.check("answered").count(count -> count > 200));
        SearchResult solution = TUNED.solve(puzzle, true);
        assertThat(solution.moves())
                .isEqualTo(
                        Puzzles.probe(puzzle.graph(), List.of(puzzle)).moves().get(0));
        assertThat(puzzle.isSolvedBy(solution.path())).isEqualTo(solution.isPossible());
        // The cases that a solver met before must not change its path.
        assertThat(new PuzzleSolver(Cases.ample()).solve(puzzle, true).path()).isEqualTo(solution.path());
    }

    @Test
    void whatAStarGivesUpIsSearchedBreadthFirst() {
        Dice dice = new Dice(9);
        List<PuzzleCase> givenUp = Stream.generate(
                        () -> new PuzzleCase(RandomGraphs.ring(dice, 9, 5), Position.of(dice.permutation(9))))
                .limit(3000)
                .filter(puzzle -> puzzle.graph().isDense()
                        && Solvability.isSolvable(puzzle.graph(), puzzle.start())
                        && A_STAR.solve(puzzle, false) == null)
                .limit(3)
                .toList();
        assertThat(givenUp).hasSize(3).allSatisfy(puzzle -> Cases.assertSolves(TUNED, REFERENCE, puzzle));
    }

    @Property(seed = "4", tries = 400)
    void wilsonsTheoremCountsTheReachableStarts(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.pick(List.of(5, 6, 7, 7, 7, 7));
        Graph graph = dice.below(3) == 0
                ? RandomGraphs.corner(dice, n)
                : RandomGraphs.random(dice, n, dice.between(n - 1, n + 2));
        long solvable = IntStream.range(0, PermutationRank.factorial(n))
                .filter(rank -> Solvability.isSolvable(graph, PermutationRank.unrank(rank, n)))
                .count();
        assertThat(solvable)
                .isEqualTo(DistanceSweep.of(graph, Cases.ample()).counts().stream()
                        .mapToLong(count -> count)
                        .sum());
    }

    @Test
    void theExceptionalGraphReachesASixthOfItsStarts() {
        int[][] edges = {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {0, 5}, {0, 6}, {3, 6}};
        Graph graph = Graph.of(
                7,
                Stream.of(edges).map(edge -> new Graph.Edge(edge[0], edge[1])).toList());
        assertThat(IntStream.range(0, 5040)
                        .filter(rank -> Solvability.isSolvable(graph, PermutationRank.unrank(rank, 7))))
                .hasSize(840);
    }

    @Property(seed = "5", tries = 300)
    void renamingVerticesChangesNoAnswer(@ForAll long seed) {
        Dice dice = new Dice(~seed);
        PuzzleCase puzzle = anyCase(seed, dice.between(2, 11));
        SearchResult solution = TUNED.solve(puzzle, true);
        assertThat(TUNED.solve(puzzle.renamed(dice), false).moves()).isEqualTo(solution.moves());
        assertThat(puzzle.isSolvedBy(solution.path())).isEqualTo(solution.isPossible());
    }

    @Property(seed = "6", tries = 100)
    void depthsCountEveryStart(@ForAll long seed) {
        int n = new Dice(~seed).between(2, 7);
        Graph graph = anyCase(seed, n).graph();
        Map<Integer, Long> expected = IntStream.range(0, PermutationRank.factorial(n))
                .mapToObj(rank -> TUNED.solve(new PuzzleCase(graph, PermutationRank.unrank(rank, n)), false))
                .filter(SearchResult::isPossible)
                .collect(Collectors.groupingBy(SearchResult::moves, TreeMap::new, Collectors.counting()));
        Depths depths = DistanceSweep.of(graph, Cases.ample());
        assertThat(depths.counts()).containsExactlyElementsOf(expected.values());
        assertThat(REFERENCE.solve(depths.hardest(), false).moves()).isEqualTo(expected.size() - 1);
    }

    /** The boards' diameters are published as OEIS A089473 and A090166. */
    @ParameterizedTest
    @CsvSource({"9, 31, 2", "12, 53, 18"})
    void boardsHaveTheirPublishedDiameters(int n, int diameter, long farthest) {
        Depths depths = DistanceSweep.of(RandomGraphs.grid(n), Cases.ample());
        assertThat(depths.counts()).hasSize(diameter + 1).endsWith(farthest);
        assertThat(depths.counts().stream().mapToLong(count -> count).sum())
                .isEqualTo(PermutationRank.factorial(n) / 2);
        assertThat(TUNED.solve(depths.hardest(), false).moves()).isEqualTo(diameter);
    }

    @Test
    void aFarCaseWithNoRoomForAStarHasTheSameAnswer() {
        Solver cramped = new PuzzleSolver(new Budget(4 << 20));
        Dice dice = new Dice(1);
        Case large = Puzzles.farStart(dice, RandomGraphs.ring(dice, 12, 9));
        Cases.assertSolves(cramped, TUNED, large);
        assertThat(DeepPuzzles.ALL)
                .allSatisfy(
                        deep -> assertThat(cramped.solve(deep, false).moves()).isEqualTo(142));
    }

    @ParameterizedTest
    @CsvSource({"10, 1000000", "11, 4000000", "12, 4000000", "12, 30000000", "12, 37748740", "12, 37748800"})
    void anEasyCaseNeedsNoRoomForAStarNorLosesAnyToIt(int n, long bytes) {
        Solver cramped = new PuzzleSolver(new Budget(bytes));
        Dice dice = new Dice(n);
        Graph dense = Graph.of(
                n,
                IntStream.range(0, n)
                        .boxed()
                        .flatMap(high ->
                                IntStream.range(Math.max(0, high - 2), high).mapToObj(low -> new Graph.Edge(low, high)))
                        .toList());
        assertThat(dense.isDense()).isTrue();
        for (int turn = 0; turn < 5; turn++) {
            Cases.assertSolves(cramped, REFERENCE, Puzzles.scrambled(dice, dense, 5));
            Cases.assertSolves(cramped, REFERENCE, Puzzles.scrambled(dice, RandomGraphs.grid(12), 9));
        }
    }

    @Test
    void illegalMovesDoNotReplay() {
        long start = Position.slide(Position.goal(3), 0, 2);
        assertThat(new PuzzleCase(Graph.of(3, List.of(new Graph.Edge(0, 2))), start)
                        .isSolvedBy(List.of(new Move(1, 1))))
                .isTrue();
        assertThat(new PuzzleCase(Graph.of(3, List.of(new Graph.Edge(0, 1))), start)
                        .isSolvedBy(List.of(new Move(1, 1))))
                .isFalse();
    }
}
