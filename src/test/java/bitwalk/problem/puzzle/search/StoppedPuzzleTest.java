package bitwalk.problem.puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.problem.Dice;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.problem.puzzle.SlowPuzzleSearch;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Deadline;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Searches that run out of memory or time, or are cancelled. */
class StoppedPuzzleTest {
    private static final Solver REFERENCE = new SlowPuzzleSearch(Cases.ample());

    /** Every way to search that can take long. */
    enum Search {
        FRONTIER(budget -> new FrontierSearch(thin(16).graph(), budget).solve(thin(16), false)),
        DEEPENING(budget -> LargeSearches.deepening(thin(16), false, budget)),

        DEPTHS(budget -> new Puzzle().depths(thin(11), budget)),
        PLAIN(budget -> new SlowPuzzleSearch(budget).solve(thin(16), false));

        @SuppressWarnings("ImmutableEnumChecker") // These hold no state.
        private final Consumer<Budget> run;

        Search(Consumer<Budget> run) {
            this.run = run;
        }
    }

    private static PuzzleCase thin(int n) {
        Dice dice = new Dice(n);
        return Puzzles.farStart(dice, RandomGraphs.ring(dice, n, 2));
    }

    @ParameterizedTest
    @EnumSource
    void aSearchStopsWhenCancelled(Search search) {
        AtomicInteger checks = new AtomicInteger();
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> checks.incrementAndGet() == 5);
        assertThatThrownBy(() -> search.run.accept(budget)).isInstanceOf(CancellationException.class);
    }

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

    @Property(seed = "1", tries = 6)
    void aStoppedSolverHasProvedNoMoreThanTheAnswerAndIsSoundForTheNextCase(@ForAll long seed) {
        Dice dice = new Dice(seed);
        PuzzleCase puzzle = dice.below(2) == 0 ? thin(12).renamed(dice) : Puzzles.withTrees(thin(12), dice);
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> false);
        Solver solver = new PuzzleSolver(budget);
        budget.deadline().beginCase(false, 0);
        assertThatThrownBy(() -> solver.solve(puzzle, false))
                .isInstanceOfSatisfying(
                        TooLargeException.class,
                        e -> assertThat(e.describe(budget.deadline().proved()))
                                .containsPattern("a solution has at least \\d+ moves"));
        int proved = budget.deadline().proved();
        budget.deadline().beginCase(false, Deadline.NO_TIME_LIMIT);
        assertThat(solver.solve(puzzle, false).moves()).isGreaterThanOrEqualTo(proved);
        Cases.assertSolves(
                solver, REFERENCE, Cases.recipe("puzzle", "solvable", 8, seed).make(0));
    }

    @Test
    void aCasePastItsMemoryIsRefusedAndTheNextIsSolved() {
        Budget budget = new Budget(300_000);
        Solver cramped = new PuzzleSolver(budget);
        assertThatThrownBy(() -> cramped.solve(thin(16), false))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("MB that its task has");
        assertThat(budget.deadline().proved()).isGreaterThan(1);
        Cases.assertSolves(cramped, REFERENCE, Puzzles.scrambled(new Dice(2), RandomGraphs.grid(16), 9));
    }

    @Test
    void contestCasesNeverReadTheClock() {
        AtomicInteger checks = new AtomicInteger();
        Budget budget = new Budget(1L << 30, CaseLimit.DEFAULT, () -> checks.incrementAndGet() < 0);
        Solver solver = new PuzzleSolver(budget);
        for (int index = 0; index < 500; index++) {
            budget.deadline().beginCase(false, 0);
            solver.solve(Cases.recipe("puzzle", "", 9, 3).make(index), false);
        }
        assertThat(checks).hasValue(0);
    }
}
