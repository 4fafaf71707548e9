package bitwalk.problem.puzzle.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import bitwalk.problem.Case;
import bitwalk.problem.Census;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.problem.puzzle.PuzzleReference;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.PuzzleSolver;
import bitwalk.search.PermutationRank;
import bitwalk.testing.Cases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CensusTest {
    private static final Census CENSUS = new Puzzle().census().orElseThrow();
    private static final long MEMORY = 32 << 20;

    /** The least edge mask of all renamings that keep the last vertex. */
    private static long leastRenaming(Graph graph) {
        int last = graph.size() - 1;
        List<Graph.Edge> edges = graph.edges();
        long least = Long.MAX_VALUE;
        for (int rank = 0; rank < PermutationRank.factorial(last); rank++) {
            long names = PermutationRank.unrank(rank, last) | (long) last << (4 * last);
            long mask = 0;
            for (Graph.Edge edge : edges) {
                int u = PermutationRank.digit(names, edge.low());
                int v = PermutationRank.digit(names, edge.high());
                mask |= 1L << (8 * Math.min(u, v) + Math.max(u, v));
            }
            least = Math.min(least, mask);
        }
        return least;
    }

    private static void takeCensusWithWrongMoves(IntUnaryOperator bug) {
        takeCensusWithBug(right -> new SearchResult(bug.applyAsInt(right.moves()), 0, right.path()));
    }

    private static void takeCensusWithBug(UnaryOperator<SearchResult> bug) {
        Census census = new PuzzleCensus(budget -> {
            Solver right = new PuzzleSolver(budget);
            return (posed, withPath) -> bug.apply(right.solve(posed, withPath));
        });
        assertThat(LongStream.range(0, census.count(5)).mapToObj(census.open(5, 0, MEMORY)))
                .hasSize(90);
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "3, 6", "4, 20", "5, 90", "6, 544", "7, 5096", "8, 79264", "9, 2208612"})
    void theCountsAreThoseOfOeisA000666(int vertices, long count) {
        assertThat(CENSUS.count(vertices)).isEqualTo(count);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void noGraphIsARenamingOfAnother(int vertices) {
        CensusGraphs graphs = CensusGraphs.of(vertices);
        assertThat(IntStream.range(0, graphs.count())
                        .mapToLong(index -> leastRenaming(graphs.get(index)))
                        .distinct()
                        .count())
                .isEqualTo(graphs.count());
    }

    @Test
    void noStartIsFartherThanTheOneGiven() {
        Solver reference = new PuzzleReference(Cases.ample());
        LongFunction<Case> cases = CENSUS.open(5, 0, MEMORY);
        for (int index = 0; index < CENSUS.count(5); index++) {
            PuzzleCase given = (PuzzleCase) cases.apply(index);
            assertThat(IntStream.range(0, PermutationRank.factorial(5))
                            .mapToObj(rank -> new PuzzleCase(given.graph(), PermutationRank.unrank(rank, 5)))
                            .mapToInt(start -> reference.solve(start, false).moves())
                            .max())
                    .hasValue(reference.solve(given, false).moves());
        }
    }

    @Test
    void aCaseDependsNeitherOnTheSeedNorOnTheCasesBeforeIt() {
        LongFunction<Case> cases = CENSUS.open(9, 0, MEMORY);
        Dice dice = new Dice(1);
        for (int i = 0; i < 40; i++) {
            int index = dice.below((int) CENSUS.count(9));
            assertThat(cases.apply(index).fingerprint())
                    .isEqualTo(CENSUS.open(9, 7, MEMORY).apply(index).fingerprint());
        }
    }

    @Test
    void everyRunOfIndicesHasThinAndDenseGraphsAlike() {
        CensusGraphs graphs = CensusGraphs.of(9);
        for (int first = 0; first + 2000 < graphs.count(); first += 100_000) {
            assertThat(IntStream.range(first, first + 2000)
                            .map(index -> graphs.get(index).edgeCount())
                            .average()
                            .orElseThrow())
                    .isBetween(17.7, 18.3);
        }
    }

    @Test
    void aSolverThatIsWrongOnLongAnswersIsCaught() {
        assertThatIllegalStateException()
                .isThrownBy(() -> takeCensusWithWrongMoves(moves -> Math.min(moves, 9)))
                .withMessageMatching(".*the distance table says \\d\\d and the solver 9 for the case '5 [\\d ]+'");
    }

    @Test
    void aSolverThatSolvesTheImpossibleIsCaught() {
        assertThatIllegalStateException()
                .isThrownBy(() -> takeCensusWithWrongMoves(Math::abs))
                .withMessageContaining("the distance table says -1 and the solver 1");
    }

    @Test
    void aSolverWhosePathsRunBackwardsIsCaught() {
        assertThatIllegalStateException()
                .isThrownBy(() -> takeCensusWithBug(right -> {
                    List<Move> path = new ArrayList<>(right.path());
                    Collections.reverse(path);
                    return new SearchResult(right.moves(), 0, path);
                }))
                .withMessageContaining("the solver's path doesn't reach the goal");
    }
}
