package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One thread's solvers, one for each problem that it meets. Only the one in use holds large buffers. */
public final class CaseSolver {
    private final BiFunction<Problem, Budget, Solver> factory;
    private final Budget budget;
    private final Map<Problem, Solver> made = new HashMap<>();
    private @Nullable Problem currentProblem;
    private @Nullable Solver current;

    private CaseSolver(BiFunction<Problem, Budget, Solver> factory, Budget budget) {
        this.factory = factory;
        this.budget = budget;
    }

    public static CaseSolver tuned(Budget budget) {
        return new CaseSolver(Problem::solver, budget);
    }

    public static CaseSolver reference(Budget budget) {
        return new CaseSolver(Problem::referenceSolver, budget);
    }

    /** For a caller that wants only what reading gives. Its answers mean nothing. */
    public static CaseSolver skipping(Budget budget) {
        return new CaseSolver((problem, unused) -> (posed, withPath) -> SearchResult.impossible(0), budget);
    }

    /** Reads a case and solves it; null after the last. One that is invalid, or too large for the budget, gets a fault. */
    public @Nullable Result next(CaseStream cases, boolean withPath) throws IOException {
        long start = System.nanoTime();
        Entry entry = cases.next();
        long read = System.nanoTime();
        if (entry == null) {
            return null;
        }
        if (entry.value() == null) {
            return new Result(entry, null, entry.fault(), read - start, 0);
        }
        try {
            long tables = budget.tableNanos();
            SearchResult found = solve(requireNonNull(entry.problem()), entry.value(), withPath);
            return new Result(
                    entry, found, null, read - start, System.nanoTime() - read - (budget.tableNanos() - tables));
        } catch (TooLargeException e) {
            return new Result(
                    entry, null, Fault.pastLimit(entry.line(), requireNonNull(e.getMessage())), read - start, 0);
        }
    }

    /** As {@link Solver#solve}, within the budget's limit on the time of a case. */
    public SearchResult solve(Problem problem, Case posed, boolean withPath) {
        budget.beginCase(posed.mayTakeLong(), Budget.NO_TIME_LIMIT);
        if (current == null || !problem.equals(currentProblem)) {
            trim();
            currentProblem = problem;
            current = made.computeIfAbsent(problem, first -> factory.apply(first, budget.lend()));
        }
        return current.solve(posed, withPath);
    }

    /** Lets go of large buffers, because another solver is about to need the memory. */
    public void trim() {
        if (current != null) {
            current.trim();
        }
    }
}
