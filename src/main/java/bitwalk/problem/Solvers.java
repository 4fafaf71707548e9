package bitwalk.problem;

import bitwalk.search.Budget;
import bitwalk.search.Watch;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One thread's solvers, one for each problem that it meets. Only the one in use holds large buffers. */
public final class Solvers {
    private final BiFunction<Problem, Budget, Solver> factory;
    private final Budget budget;
    private final Map<Problem, Solver> made = new HashMap<>();
    private @Nullable Problem currentProblem;
    private @Nullable Solver current;

    private Solvers(BiFunction<Problem, Budget, Solver> factory, Budget budget) {
        this.factory = factory;
        this.budget = budget;
    }

    public static Solvers tuned(Budget budget) {
        return new Solvers(Problem::solver, budget);
    }

    public static Solvers reference(Budget budget) {
        return new Solvers(Problem::referenceSolver, budget);
    }

    /** As {@link Solver#solve}, within the budget's limit on the time of a case. */
    public SearchResult solve(Problem problem, Case posed, boolean withPath) {
        Watch watch = budget.watch();
        watch.begin(watch.caseLimit().nanosFor(posed.mayTakeLong()));
        return solverOf(problem).solve(posed, withPath);
    }

    /** See {@link Watch#tableNanos}. */
    public long tableNanos() {
        return budget.watch().tableNanos();
    }

    private Solver solverOf(Problem problem) {
        if (current == null || !problem.equals(currentProblem)) {
            if (current != null) {
                current.trim();
            }
            currentProblem = problem;
            current = made.computeIfAbsent(problem, first -> factory.apply(first, budget.lend()));
        }
        return current;
    }
}
