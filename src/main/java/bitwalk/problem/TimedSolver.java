package bitwalk.problem;

import bitwalk.search.Budget;
import bitwalk.search.Watch;
import java.util.function.Function;

/** Gives another solver the time of a {@link CaseLimit} for each case. */
record TimedSolver(Solver solver, Watch watch, CaseLimit limit) implements Solver {
    static Solver of(Function<Budget, Solver> factory, Allowance allowance) {
        Budget budget = allowance.newBudget();
        return new TimedSolver(factory.apply(budget), budget.watch(), allowance.limit());
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        watch.begin(limit.nanosFor(posed));
        return solver.solve(posed, withPath);
    }

    @Override
    public long upkeepNanos() {
        return solver.upkeepNanos();
    }

    @Override
    public void trim() {
        solver.trim();
    }
}
