package bitwalk.problem.hike.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.Hike;
import bitwalk.problem.hike.SlowHikeSearch;
import bitwalk.problem.hike.generate.DeepHikes;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Hikes;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Deadline;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches that run out of memory or time, or are cancelled. */
class StoppedHikeTest {
    private static final Solver REFERENCE = new SlowHikeSearch(Cases.ample());

    /** Every way to search that can take long, each with a case on which it has a level of many thousand states. */
    enum Search {
        DENSE(budget -> new HikeSolver(budget).solve(Hikes.inTwoHalves(200), false)),
        SPARSE(budget -> new HikeSolver(budget).solve(Hikes.inTwoHalves(600), true)),
        SWEEP(budget -> new SweepSearch(Hikes.inTwoHalves(200).matrix(), true, budget).solve(Triple.of(0, 2, 1))),
        DEPTHS(budget -> new Hike().depths(Hikes.inTwoHalves(200), budget)),
        PLAIN(budget -> new SlowHikeSearch(budget).solve(Hikes.inTwoHalves(200), false));

        @SuppressWarnings("ImmutableEnumChecker") // These hold no state.
        private final Consumer<Budget> run;

        Search(Consumer<Budget> run) {
            this.run = run;
        }
    }

    /** These searches have fewer than ten levels, so the budget must be asked within them. */
    @ParameterizedTest
    @EnumSource
    void aSearchStopsInMidLevelWhenCancelled(Search search) {
        AtomicInteger checks = new AtomicInteger();
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> checks.incrementAndGet() == 30);
        assertThatThrownBy(() -> search.run.accept(budget)).isInstanceOf(CancellationException.class);
    }

    /** A thriftier search would have no more time, so none is tried. */
    @ParameterizedTest
    @EnumSource
    void aSearchEndsWhenItsTimeIsUp(Search search) {
        AtomicInteger checks = new AtomicInteger();
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> checks.incrementAndGet() < 0);
        budget.deadline().beginCase(false, 0);
        assertThatThrownBy(() -> search.run.accept(budget))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("--case-limit");
        assertThat(checks).hasValue(2);
    }

    @Property(seed = "1", tries = 500)
    void searchesThatEndHaveProvedTheirAnswerAndNoMore(@ForAll long seed) {
        Dice dice = new Dice(seed);
        HikeCase hike = Hikes.any(dice, dice.between(2, 12));
        int moves = REFERENCE.solve(hike, false).moves();
        Assume.that(moves > 0);
        boolean symmetric = hike.matrix().isSymmetric();
        List<Consumer<Budget>> searches = List.of(
                budget -> GeneralSearch.dense(budget).solve(hike, symmetric, false),
                budget -> GeneralSearch.sparse(budget).solve(hike, symmetric, false),
                budget -> new SweepSearch(hike.matrix(), false, budget).solve(hike.start()),
                budget -> new SlowHikeSearch(budget).solve(hike, false));
        assertThat(searches).allSatisfy(search -> {
            Budget budget = Cases.ample();
            search.accept(budget);
            assertThat(budget.deadline().proved()).isEqualTo(moves);
        });
    }

    /** The smaller budgets send the stopped case on to the sweep. */
    @Property(seed = "2", tries = 30)
    void aStoppedSolverIsSoundForTheNextCase(@ForAll long seed) {
        Dice dice = new Dice(seed);
        AtomicInteger checksLeft = new AtomicInteger(dice.between(1, 8));
        boolean cancelled = dice.below(2) == 0;
        Budget budget = new Budget(
                dice.pick(List.of(3L << 20, 1L << 30)),
                CaseLimit.DEFAULT,
                () -> cancelled && checksLeft.decrementAndGet() == 0);
        Solver solver = new HikeSolver(budget);
        budget.deadline().beginCase(false, cancelled ? Deadline.NO_TIME_LIMIT : 0);
        assertThatThrownBy(() -> solver.solve(Hikes.inTwoHalves(150), false))
                .isInstanceOf(cancelled ? CancellationException.class : TooLargeException.class);
        budget.deadline().beginCase(false, Deadline.NO_TIME_LIMIT);
        for (int i = 0; i < 10; i++) {
            Cases.assertSolves(solver, REFERENCE, Hikes.any(dice, dice.between(2, 12)));
        }
        assertThat(solver.solve(Hikes.inTwoHalves(60), false)).isEqualTo(SearchResult.impossible(statesInHalves(60)));
    }

    @ParameterizedTest
    @ValueSource(ints = {HikeCase.DENSE_VERTICES, HikeCase.MAX_VERTICES})
    void aCasePastItsMemoryIsRefusedAndTheNextIsSolved(int n) {
        Budget budget = new Budget(10 << 20);
        Solver cramped = new HikeSolver(budget);
        assertThatThrownBy(() -> cramped.solve(Hikes.inTwoHalves(n), false))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("the 10 MB that its task has");
        assertThat(budget.deadline().proved()).isGreaterThan(1);
        HikeCase core = DeepHikes.DEEP.get(0);
        Cases.assertSolves(cramped, REFERENCE, core);
        assertThat(cramped.solve(Hikes.hidden(core, 600, false, new Dice(n)), false)
                        .moves())
                .isEqualTo(REFERENCE.solve(core, false).moves());
    }

    private static long statesInHalves(int n) {
        return new HikeSolver(Cases.ample()).solve(Hikes.inTwoHalves(n), false).states();
    }
}
