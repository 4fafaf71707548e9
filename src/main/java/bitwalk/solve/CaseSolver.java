package bitwalk.solve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
    /** A shorter search is made again rather than kept. */
    private static final long LONG_NANOS = 50_000_000;

    private final BiFunction<Problem, Budget, Solver> factory;
    private final Budget budget;
    private final Map<Problem, Solver> made = new HashMap<>();
    private final Map<LongCase, LongCase.Outcome> longCases = new HashMap<>();
    private boolean keepsLongCases;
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

    /** From now on it gives up after so long on a case whose search can be divided, and keeps what becomes of its {@link #longCases}. */
    public void divideAfter(long nanos) {
        budget.divideAfter(nanos);
        keepsLongCases = true;
    }

    /** Those that took long. For any that is put here, {@link #next} gives that outcome and doesn't search. */
    public Map<LongCase, LongCase.Outcome> longCases() {
        return longCases;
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
        Problem problem = requireNonNull(entry.problem());
        boolean mayBeLong =
                (keepsLongCases || !longCases.isEmpty()) && entry.value().mayTakeLong();
        LongCase.Outcome outcome =
                mayBeLong && !longCases.isEmpty() ? longCases.get(LongCase.of(problem, entry.value())) : null;
        if (outcome == null || (withPath && lacksPath(outcome.solution()))) {
            outcome = outcomeOf(problem, entry.value(), withPath, read);
            if (mayBeLong && keepsLongCases && (outcome.nanos() >= LONG_NANOS || outcome.solution() == null)) {
                longCases.put(LongCase.of(problem, entry.value()), outcome);
            }
        }
        return outcome.solution() != null
                ? new Result(entry, outcome.solution(), null, read - start, outcome.nanos())
                : new Result(
                        entry,
                        null,
                        Fault.pastLimit(
                                entry.line(), requireNonNullElse(outcome.fault(), "the search is yet to be divided")),
                        read - start,
                        0);
    }

    private static boolean lacksPath(@Nullable SearchResult solution) {
        return solution != null && solution.moves() > solution.path().size();
    }

    private LongCase.Outcome outcomeOf(Problem problem, Case posed, boolean withPath, long start) {
        long tables = budget.tableNanos();
        SearchResult found = null;
        String fault = null;
        int proved = 0;
        try {
            found = solve(problem, posed, withPath);
        } catch (TooLargeException.ToBeDivided e) {
            proved = e.proved();
        } catch (TooLargeException e) {
            fault = e.getMessage();
        }
        return new LongCase.Outcome(found, fault, proved, System.nanoTime() - start - (budget.tableNanos() - tables));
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
