package bitwalk.problem.hike.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.Recipe;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.Hike;
import bitwalk.problem.hike.HikeReference;
import bitwalk.problem.hike.generate.DeepHikes;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Hikes;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.testing.Cases;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class HikeSolverTest {
    /** Shared by all tries, so that anything left over from one case would show in the next. */
    private static final Solver TUNED = new HikeSolver(Cases.ample());

    private static final Solver REFERENCE = new HikeReference(Cases.ample());

    @Property(seed = "1", tries = 3000)
    void tunedEqualsReference(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Cases.assertSolves(TUNED, REFERENCE, Hikes.any(dice, dice.between(1, 18)));
    }

    @Property(seed = "2", tries = 40)
    void tunedEqualsReferenceAroundTheEdgeOfAWord(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Cases.assertSolves(TUNED, REFERENCE, Hikes.any(dice, dice.pick(List.of(50, 63, 64, 65, 66))));
    }

    @Property(seed = "7", tries = 2000, maxDiscardRatio = 2)
    void theSearchesAgreeOnLargerGraphs(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase hike = Hikes.any(dice, dice.between(IterativeDeepening.MIN_VERTICES, SymmetricSearch.MAX_VERTICES));
        Assume.that(hike.matrix().isSymmetric() && !Triple.isGoal(hike.start()));
        Statistics.collect(
                IterativeDeepening.solve(hike, false, Cases.ample().deadline()) == null
                        ? "symmetric search"
                        : "deepening");
        Statistics.coverage(searches -> {
            searches.check("deepening").count(count -> count > 200);
            searches.check("symmetric search").count(count -> count > 100);
        });
        SearchResult solution = TUNED.solve(hike, true);
        assertThat(solution.moves())
                .isEqualTo(GeneralSearch.dense(Cases.ample())
                        .solve(hike, true, false)
                        .moves());
        assertThat(hike.isSolvedBy(solution.path())).isEqualTo(solution.isPossible());
    }

    @Property(seed = "8", tries = 1000)
    void theSweepEqualsReference(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Solver sweep = (posed, withPath) ->
                new SweepSearch(((HikeCase) posed).matrix(), withPath, Cases.ample()).solve(((HikeCase) posed).start());
        Cases.assertSolves(sweep, REFERENCE, Hikes.any(dice, dice.below(100) == 0 ? 66 : dice.between(1, 12)));
    }

    @Property(seed = "3", tries = 500)
    void renamingVerticesChangesNoAnswer(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase hike = Hikes.any(dice, dice.between(1, 140));
        assertThat(TUNED.solve(hike.renamed(dice), false).moves())
                .isEqualTo(TUNED.solve(hike, false).moves());
    }

    @Property(seed = "4", tries = 2000)
    void wordWiseTestsOfAMatrixEqualPlainOnes(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, 30);
        ColourMatrix m = Hikes.any(dice, n).matrix();
        assertThat(m.isSymmetric())
                .isEqualTo(IntStream.range(0, n * n).allMatch(i -> m.colour(i / n, i % n) == m.colour(i % n, i / n)));
        int from = dice.below(n);
        int to = dice.below(n);
        ColourMatrix oneWayIn = ColourMatrix.of(n, (u, v) -> u == v || (u == from && v == to) ? 'z' : 'a');
        assertThat(oneWayIn.hasLastMove()).isEqualTo(from != to);
        assertThat(m.hasLastMove())
                .isEqualTo(IntStream.range(0, n * n)
                        .anyMatch(i -> i / n != i % n && m.colour(i / n, i % n) == m.colour(i % n, i % n)));
    }

    @Property(seed = "9", tries = 1000)
    void masksOfARowStopAtItsEnd(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, Long.SIZE);
        ColourMatrix m = Hikes.any(dice, n).matrix();
        int from = dice.below(n);
        int colour = m.colour(dice.below(n), dice.below(n));
        assertThat(m.neighbours(from, colour, 0)).isEqualTo(maskOf(n, to -> m.colour(from, to) == colour));
    }

    /** Fingerprints are stored in runs, so they must not depend on how a matrix is laid out. */
    @Property(seed = "10", tries = 200)
    void theHashIsThatOfRowsPaddedToWords(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, 30);
        ColourMatrix m = Hikes.any(dice, n).matrix();
        long hash = n;
        for (int from = 0; from < n; from++) {
            long[] words = new long[(n + 7) / 8];
            for (int to = 0; to < n; to++) {
                words[to / 8] |= (long) m.colour(from, to) << (8 * (to % 8));
            }
            hash = Arrays.stream(words).reduce(hash, (sum, word) -> Dice.mix(sum ^ word));
        }
        assertThat(m.hash()).isEqualTo(hash);
    }

    private static long maskOf(int n, IntPredicate member) {
        return IntStream.range(0, n).filter(member).mapToLong(i -> 1L << i).sum();
    }

    @Property(seed = "5", tries = 150)
    void depthsCountEveryOrderedStart(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, 6);
        HikeCase hike = Hikes.any(dice, n);
        Map<Integer, Long> expected = IntStream.range(0, n * n * n)
                .mapToObj(i -> REFERENCE.solve(hike.startingAt(Triple.of(i % n, i / n % n, i / n / n)), false))
                .filter(SearchResult::isPossible)
                .collect(Collectors.groupingBy(SearchResult::moves, TreeMap::new, Collectors.counting()));
        Depths depths = new Hike().depths(hike, Cases.ample());
        assertThat(depths.counts()).containsExactlyElementsOf(expected.values());
        assertThat(REFERENCE.solve(depths.hardest(), false).moves()).isEqualTo(expected.size() - 1);
    }

    @Test
    void deepCasesAreAsDeepAsPromised() {
        for (HikeCase hike : DeepHikes.DEEP) {
            Cases.assertSolves(TUNED, REFERENCE, hike);
            assertThat(GeneralSearch.dense(Cases.ample())
                            .solve(hike, true, false)
                            .moves())
                    .isEqualTo(TUNED.solve(hike, false).moves())
                    .isBetween(190, 210);
        }
        assertThat(DeepHikes.DEEPER)
                .allSatisfy(
                        hike -> assertThat(REFERENCE.solve(hike, false).moves()).isGreaterThan(255));
    }

    @Test
    void aCaseTooLargeToSweepIsSolvedIfItsStatesFit() {
        HikeCase hike = Hikes.random(new Dice(6), HikeCase.DENSE_VERTICES, 94, false);
        SearchResult dense = TUNED.solve(hike, true);
        assertThat(hike.isSolvedBy(dense.path())).isTrue();
        assertThat(new HikeSolver(new Budget(20 << 20)).solve(hike, true)).isEqualTo(dense);
    }

    @Property(seed = "11", tries = 200)
    void theFingerprintHasTenBitsForEachPiece(@ForAll long seed) {
        Dice dice = new Dice(seed);
        ColourMatrix matrix = Hikes.any(dice, 3).matrix();
        int a = dice.below(1024);
        int b = dice.below(1024);
        int c = dice.below(1024);
        assertThat(new HikeCase(matrix, Triple.of(a, b, c)).fingerprint())
                .isEqualTo(Dice.mix(matrix.hash() ^ (a | (b << 10) | (c << 20))));
        assertThat(IntStream.range(0, 8)
                        .mapToLong(high -> Triple.of(a + high % 2 * 1024, b + high / 2 % 2 * 1024, c + high / 4 * 1024))
                        .map(start -> new HikeCase(matrix, start).fingerprint()))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "12", tries = 200)
    void longRowsAreMaskedAndTransposedAsPlainOnes(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, 200);
        ColourMatrix m = Hikes.any(dice, n).matrix();
        int from = dice.below(n);
        int colour = m.colour(dice.below(n), dice.below(n));
        for (int word = 0; word < Neighbours.words(n); word++) {
            int first = word * Long.SIZE;
            assertThat(m.neighbours(from, colour, word))
                    .isEqualTo(maskOf(Math.min(Long.SIZE, n - first), bit -> m.colour(from, first + bit) == colour));
        }
        assertThat(m.transposed().hash())
                .isEqualTo(ColourMatrix.of(n, (u, v) -> m.colour(v, u)).hash());
    }

    @Test
    void aCaseWithTooManyStatesToListIsSwept() {
        HikeCase apart = Hikes.inTwoHalves(336);
        SearchResult solution = new HikeSolver(new Budget(300 << 20)).solve(apart, true);
        assertThat(solution).isEqualTo(SearchResult.impossible(2 * 168 * 168 * 168));
    }

    @Test
    void aCaseWhoseStatesPassItsBudgetIsSwept() {
        HikeCase apart = Hikes.inTwoHalves(100);
        assertThat(new HikeSolver(new Budget(1 << 20)).solve(apart, false))
                .isEqualTo(SearchResult.impossible(2 * 50 * 50 * 50));
    }

    @Test
    void illegalMovesDoNotReplay() {
        HikeCase hike =
                new HikeCase(ColourMatrix.symmetric(2, (from, to) -> from == to ? 'a' : 'b'), Triple.of(0, 0, 1));
        assertThat(hike.isSolvedBy(List.of(new Move(3, 1)))).isFalse();
        assertThat(hike.isSolvedBy(List.of(new Move(4, 9)))).isFalse();
    }

    @Property(seed = "21", tries = 100)
    void fingerprintsAreTheSameAloneOrTogether(@ForAll long seed) {
        Recipe recipe = Cases.recipe(
                "hike", seed % 3 == 0 ? "small" : "random", seed % 3 == 0 ? 0 : new Dice(seed).between(1, 70), seed);
        List<Case> together = IntStream.range(0, 9).mapToObj(recipe::make).toList();
        recipe.problem().prepareFingerprints(together);
        for (int i = 0; i < together.size(); i++) {
            assertThat(together.get(i).fingerprint()).isEqualTo(recipe.make(i).fingerprint());
        }
    }
}
