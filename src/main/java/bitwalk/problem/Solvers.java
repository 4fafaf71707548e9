package bitwalk.problem;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thread's solvers, one for each problem that it meets. Only the one in use holds large buffers. */
public final class Solvers {
    private final Function<Problem, Solver> factory;
    private final Map<Problem, Solver> made = new HashMap<>();
    private @Nullable Problem currentProblem;
    private @Nullable Solver current;

    private Solvers(Function<Problem, Solver> factory) {
        this.factory = factory;
    }

    public static Solvers tuned(Allowance allowance) {
        return new Solvers(problem -> TimedSolver.of(problem::solver, allowance));
    }

    public static Solvers reference(Allowance allowance) {
        return new Solvers(problem -> TimedSolver.of(problem::referenceSolver, allowance));
    }

    public Solver of(Problem problem) {
        if (current == null || !problem.equals(currentProblem)) {
            if (current != null) {
                current.trim();
            }
            currentProblem = problem;
            current = made.computeIfAbsent(problem, factory);
        }
        return current;
    }
}
