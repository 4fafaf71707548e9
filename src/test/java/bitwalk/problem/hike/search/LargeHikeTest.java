package bitwalk.problem.hike.search;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.Hike;
import bitwalk.problem.hike.HikeFormat;
import bitwalk.problem.hike.SlowHikeSearch;
import bitwalk.problem.hike.generate.DeepHikes;
import bitwalk.problem.hike.generate.HikeAim;
import bitwalk.problem.hike.generate.HikeProfiles;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Hikes;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to solve more than {@link HikeCase#DENSE_VERTICES} vertices, each on small graphs and then all on large ones. */
class LargeHikeTest {
    private static final Solver REFERENCE = new SlowHikeSearch(Cases.ample());
    private static final int LARGEST = HikeCase.MAX_VERTICES;

    /** A bit for every triple of the largest graph would take a thousand times as much. */
    private static Solver thrifty() {
        return new HikeSolver(new Budget(1 << 20));
    }

    @Property(seed = "1", tries = 1000)
    void theSparseSearchEqualsReferenceAndTheDenseOne(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase hike = Hikes.any(dice, dice.below(200) == 0 ? 66 : dice.between(2, 16));
        Assume.that(!Triple.isGoal(hike.start()));
        boolean symmetric = hike.matrix().isSymmetric();
        Solver sparse = (posed, withPath) ->
                requireNonNull(GeneralSearch.sparse(Cases.ample()).solve(hike, symmetric, withPath));
        Cases.assertSolves(sparse, REFERENCE, hike);
        assertThat(sparse.solve(hike, true))
                .isEqualTo(GeneralSearch.dense(Cases.ample()).solve(hike, symmetric, true));
    }

    @Property(seed = "2", tries = 2000)
    void iterativeDeepeningEqualsReferenceOrGivesUp(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase hike = Hikes.any(dice, dice.below(400) == 0 ? 66 : dice.between(2, 14));
        Assume.that(!Triple.isGoal(hike.start()));
        int moves = REFERENCE.solve(hike, false).moves();
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> false);
        SearchResult direct = IterativeDeepening.solve(hike, true, budget.deadline());
        Statistics.collect(direct == null ? (moves > 0 ? "gave up" : "impossible") : moves > 2 ? "long" : "short");
        Statistics.coverage(outcomes -> List.of("gave up", "impossible", "long", "short")
                .forEach(outcome -> outcomes.check(outcome).count(count -> count > 30)));
        if (direct != null) {
            assertThat(direct.moves()).isEqualTo(moves).isEqualTo(direct.path().size());
            assertThat(hike.isSolvedBy(direct.path())).isTrue();
        }
        assertThat(moves < 0 || budget.deadline().proved() <= moves).isTrue();
    }

    /** One edge is recoloured, so that some vertices are twins by their rows alone, or by their columns. */
    @Property(seed = "3", tries = 1500)
    void droppingTwinsChangesNoAnswer(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase core = Hikes.any(dice, dice.between(1, 5));
        int n = core.vertices() + dice.below(8);
        ColourMatrix padded = HikeProfiles.padded(core, n).matrix();
        int odd = dice.below(2 * n * n);
        HikeCase hike = HikeProfiles.withRandomStart(
                ColourMatrix.of(n, (from, to) -> from * n + to == odd ? padded.colour(0, 0) : padded.colour(from, to)),
                dice);
        TwinVertices twins = new TwinVertices(hike, hike.matrix().isSymmetric());
        Cases.assertSolves(
                (posed, withPath) -> twins.restored(REFERENCE.solve(twins.smaller(), withPath)), REFERENCE, hike);
        // The two ends of the odd edge stay, and two pieces may stand on twins of the third.
        assertThat(twins.smaller().vertices()).isLessThanOrEqualTo(core.vertices() + 4);
        assertThat(twins.dropsAny()).isEqualTo(twins.smaller().vertices() < n);
    }

    @Property(seed = "4", tries = 30)
    void aSmallCaseKeepsItsAnswerInALargeGraph(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int colours = dice.between(8, 16);
        HikeCase core =
                HikeProfiles.withRandomStart(ColourMatrix.of(12, (from, to) -> 'a' + dice.below(colours)), dice);
        HikeCase hike = Hikes.hidden(core, dice.between(HikeCase.DENSE_VERTICES + 1, 600), false, dice);
        Cases.assertSolves(thrifty(), (posed, withPath) -> REFERENCE.solve(core, false), hike);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDeepCaseWithFewStatesTakesLittleMemory(boolean symmetric) {
        HikeCase core = DeepHikes.DEEPER.get(0);
        HikeCase hike = Hikes.hidden(core, LARGEST, symmetric, new Dice(1));
        SearchResult solution = new HikeSolver(new Budget(4 << 20)).solve(hike, true);
        assertThat(solution.path()).hasSize(REFERENCE.solve(core, false).moves());
        assertThat(hike.isSolvedBy(solution.path())).isTrue();
    }

    @Test
    void anImpossibleCaseWithFewStatesTakesLittleMemory() {
        ColourMatrix halves = ColourMatrix.of(10, (from, to) -> from % 2 == to % 2 ? 'a' : 'b');
        HikeCase hike = Hikes.hidden(new HikeCase(halves, Triple.of(0, 2, 1)), LARGEST, false, new Dice(2));
        assertThat(hike.matrix().hasLastMove()).isTrue();
        assertThat(thrifty().solve(hike, false).isPossible()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2, true", "26, false", "94, true", "94, false"})
    void aRandomCaseTakesLittleMemory(int colours, boolean symmetric) {
        HikeCase hike = Hikes.random(new Dice(colours), LARGEST, colours, symmetric);
        SearchResult solution = thrifty().solve(hike, true);
        assertThat(hike.isSolvedBy(solution.path())).isTrue();
        assertThat(solution.moves())
                .isEqualTo(solution.path().size())
                .isEqualTo(GeneralSearch.sparse(Cases.ample())
                        .solve(hike, symmetric, false)
                        .moves());
    }

    @Test
    void aGeneratedCaseHasTheAnswerAskedFor() {
        Case hike = new HikeAim().make(new Dice(3), 200, LARGEST, Cases.ample());
        SearchResult solution = thrifty().solve(hike, true);
        assertThat(hike.vertices()).isEqualTo(LARGEST);
        assertThat(solution.path()).hasSize(200);
        assertThat(hike.isSolvedBy(solution.path())).isTrue();
    }

    /** The first case is longer than the text from which a file's problem is recognised. */
    @Test
    void theLargestCaseIsReadAsItWasWritten() throws IOException {
        HikeCase largest = Hikes.random(new Dice(4), LARGEST, 94, false).startingAt(Triple.of(2047, 1024, 2046));
        List<Case> cases = List.of(largest, DeepHikes.DEEP.get(0));
        assertThat(Cases.read(HikeFormat.INSTANCE.write(cases), new ReadOptions(null, false, false)))
                .map(entry -> requireNonNull(entry.value()).fingerprint())
                .isEqualTo(cases.stream().map(Case::fingerprint).toList());
    }

    @Test
    void depthsThatCannotFitAreRefused() {
        HikeCase hike = Hikes.random(new Dice(5), LARGEST, 2, true);
        Budget budget = Cases.ample();
        assertThatThrownBy(() -> new Hike().depths(hike, budget)).isInstanceOf(TooLargeException.class);
        assertThat(budget.memory().fits(budget.memory().limit())).isTrue();
    }

    @Test
    void onlyLargeCasesMayTakeLong() {
        assertThat(Hikes.inTwoHalves(512).mayTakeLong()).isFalse();
        assertThat(Hikes.inTwoHalves(513).mayTakeLong()).isTrue();
    }
}
