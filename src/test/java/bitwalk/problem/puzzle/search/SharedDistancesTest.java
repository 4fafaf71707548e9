package bitwalk.problem.puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.PuzzleReference;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import bitwalk.testing.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedDistancesTest {
    private static final Solver REFERENCE = new PuzzleReference(Cases.ample());

    private static final TableCache NO_POOL = new TableCache(0);

    /** Graphs that differ in one edge, or only in which vertex is empty in the goal. */
    private static List<Graph> nearlyAlike(Dice dice, int n) {
        Graph graph = RandomGraphs.ring(dice, n, dice.between(1, 2));
        return List.of(
                graph,
                graph.toggled(dice.pick(graph.missingEdges())),
                graph.toggled(dice.pick(graph.edges())),
                graph.renamed(dice.permutation(n)),
                graph.renamed(dice.permutation(n)));
    }

    private static PuzzleCase anyCaseOn(List<Graph> graphs, Dice dice) {
        Graph graph = dice.pick(graphs);
        return new PuzzleCase(graph, Position.of(dice.permutation(graph.size()))).renamed(dice);
    }

    /** It shares nothing. */
    private static Solver alone() {
        return new PuzzleSolver(Cases.ample(), NO_POOL);
    }

    /** The caches hold no table, a few, and all. */
    @ParameterizedTest
    @CsvSource({"9, 10, false", "7, 400, true", "8, 400, true", "9, 400, true", "9, 500000, true"})
    void sharingChangesNoAnswerWhateverTheCacheHolds(int n, long kilobytes, boolean shares) {
        Dice dice = new Dice(kilobytes);
        List<Graph> graphs = nearlyAlike(dice, n);
        Solver tuned = new PuzzleSolver(Cases.ample(), new TableCache(kilobytes << 10));
        int shared = 0;
        for (int i = 0; i < 2500; i++) {
            PuzzleCase puzzle = anyCaseOn(graphs.subList(0, 1 + i / 500), dice);
            SearchResult alone = alone().solve(puzzle, false);
            SearchResult solution = tuned.solve(puzzle, false);
            assertThat(solution.moves()).isEqualTo(alone.moves());
            if (solution.states() != alone.states() && shared++ % 400 == 0) {
                assertThat(solution.moves())
                        .isEqualTo(REFERENCE.solve(puzzle, false).moves());
            }
        }
        assertThat(shared > 50).as("%d cases were shared", shared).isEqualTo(shares);
    }

    @Property(seed = "1", tries = 200)
    void distancesEqualTheReferenceOnEveryKindOfGraph(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.below(20) == 0 ? 8 : dice.between(2, 7);
        Graph graph = dice.below(2) == 0
                ? RandomGraphs.corner(dice, n)
                : RandomGraphs.random(dice, n, dice.between(n - 1, 2 * n));
        RenamedGraph canonical = RenamedGraph.of(graph);
        GoalDistances distances = new GoalDistances(
                canonical.graph(), seed % 2 == 0, DistanceSweep.arrangementsFor(9, Cases.ample()), Cases.ample());
        for (int i = 0; i < 10; i++) {
            PuzzleCase puzzle = i % 2 == 0
                    ? PuzzleProfiles.solvableStart(dice, graph)
                    : new PuzzleCase(graph, Position.of(dice.permutation(n)));
            assertThat(distances.of(canonical.renamed(puzzle.start(), n)))
                    .isEqualTo(REFERENCE.solve(puzzle, false).moves());
        }
    }

    @Test
    void theRingProfilesShapesHaveFewKeys() {
        Dice dice = new Dice(3);
        // There are 1,572 shapes.
        assertThat(Stream.generate(() -> RenamedGraph.of(RandomGraphs.ring(dice, 9, dice.between(1, 3)))
                                .edges())
                        .limit(60_000)
                        .distinct()
                        .count())
                .isBetween(1550L, 1700L);
    }

    @Test
    void aLaterTaskUsesWhatEarlierOnesLearnt() {
        TableCache pool = new TableCache(8 << 20);
        Dice dice = new Dice(4);
        List<Long> states = Stream.generate(() -> new PuzzleSolver(Cases.ample(), pool)
                        .solve(anyCaseOn(List.of(RandomGraphs.grid(9)), dice), false))
                .filter(SearchResult::isPossible)
                .limit(3000)
                .map(SearchResult::states)
                .toList();
        assertThat(states.get(0)).isPositive();
        assertThat(states.get(2999)).isZero();
    }

    @Test
    void threadsThatShareAPoolGetTheAnswersOfLoneSearches() {
        TableCache pool = new TableCache(400_000);
        List<Graph> graphs = nearlyAlike(new Dice(7), 9);
        IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.runAsync(
                        () -> {
                            Dice dice = new Dice(seed);
                            Solver sharing = new PuzzleSolver(Cases.ample(), pool);
                            Solver lone = alone();
                            for (int i = 0; i < 1000; i++) {
                                PuzzleCase puzzle = anyCaseOn(graphs, dice);
                                assertThat(sharing.solve(puzzle, false).moves())
                                        .isEqualTo(lone.solve(puzzle, false).moves());
                            }
                        },
                        task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Test
    void aPathDoesNotDependOnEarlierCases() {
        Dice dice = new Dice(6);
        List<Graph> graphs = nearlyAlike(dice, 9);
        Budget budget = Cases.ample();
        Solver used = new PuzzleSolver(budget, new TableCache(8 << 20));
        int walked = 0;
        for (int i = 0; i < 1000; i++) {
            PuzzleCase puzzle = anyCaseOn(graphs, dice);
            int moves = used.solve(puzzle, false).moves();
            SearchResult solution = used.solve(puzzle, true);
            assertThat(solution.path()).isEqualTo(alone().solve(puzzle, true).path());
            walked += moves > 0 && solution.states() == 0 ? 1 : 0;
            assertThat(puzzle.isSolvedBy(solution.path()) ? solution.path().size() : -1)
                    .isEqualTo(moves);
        }
        assertThat(walked).as("paths from a table").isGreaterThan(50);
    }

    @Property(seed = "2", tries = 150)
    void aSearchAndATableBothGiveTheLeastShortestPath(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(4, 7);
        PuzzleCase puzzle = PuzzleProfiles.solvableStart(dice, RandomGraphs.random(dice, n, dice.between(n, n + 2)));
        List<Move> least = new ArrayList<>();
        PuzzleCase at = puzzle;
        for (int left = REFERENCE.solve(puzzle, false).moves(); left > 0; left--) {
            int empty = Position.emptyOf(at.start());
            for (int from = 0; ; from++) {
                PuzzleCase next = new PuzzleCase(puzzle.graph(), Position.slide(at.start(), from, empty));
                if (puzzle.graph().joins(from, empty)
                        && REFERENCE.solve(next, false).moves() == left - 1) {
                    least.add(new Move(Position.pieceOn(at.start(), from), empty + 1));
                    at = next;
                    break;
                }
            }
        }
        assertThat(alone().solve(puzzle, true).path()).isEqualTo(least);
        TableCache tables = new TableCache(8 << 20);
        SharedDistances shared = new SharedDistances(tables, Cases.ample().deadline());
        for (int i = 0; i < 4; i++) {
            assertThat(shared.solve(puzzle, true, () -> new SearchResult(0, 1 << 20, List.of())))
                    .isNotNull();
        }
        assertThat(new PuzzleSolver(Cases.ample(), tables).solve(puzzle, true))
                .isEqualTo(new SearchResult(least.size(), 0, least));
    }
}
