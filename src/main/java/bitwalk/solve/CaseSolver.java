package bitwalk.solve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Entry;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.TooLargeException;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** One thread's solvers, one for each problem that it meets. Only the one in use holds large buffers. */
public final class CaseSolver {
    private final BiFunction<Problem, Budget, Solver> factory;
    private final Budget budget;
    private final Map<Problem, Solver> made = new HashMap<>();
    private @Nullable LongCases longCases;
    private KnownAnswers reused = KnownAnswers.NONE;
    private @Nullable Problem currentProblem;
    private @Nullable Solver current;
    private boolean timed = true;
    private long lastTime;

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

    /** For a caller that shows no timings. Those of its results are 0. */
    public static CaseSolver untimed(Budget budget) {
        CaseSolver solver = tuned(budget);
        solver.timed = false;
        return solver;
    }

    /** From now on, {@link #next} takes answers from both, and adds the long cases that it meets. It gives up on any that it should divide. */
    public void share(LongCases known, KnownAnswers earlier) {
        longCases = known;
        reused = earlier;
    }

    /** Reads a case and solves it; null after the last. One that is invalid, or too large for the budget, gets a fault. */
    public @Nullable Result next(CaseStream cases, boolean withPath) throws IOException {
        lastTime = now();
        return nextAtOnce(cases, withPath);
    }

    /** The same, with the time counted from the end of the case before. */
    @Nullable
    Result nextAtOnce(CaseStream cases, boolean withPath) throws IOException {
        long start = lastTime;
        Entry entry = cases.next();
        if (entry == null) {
            return null;
        }
        long read = now();
        if (entry.value() == null) {
            return new Result(entry, null, entry.fault(), read - start, 0);
        }
        Problem problem = requireNonNull(entry.problem());
        KnownAnswers.Known earlier = reused.get(problem, entry.value(), withPath);
        if (earlier != null) {
            return new Result(entry, earlier.solution(), null, read - start, now() - read, earlier.nanos());
        }
        LongCases known = entry.value().mayTakeLong() && problem.dividesSearches() ? longCases : null;
        LongCase.Outcome outcome = known == null ? null : known.get(problem, entry.value(), withPath);
        if (outcome == null) {
            Solver solver = begin(problem, entry.value());
            budget.deadline().divideAfter(known == null ? Deadline.NO_TIME_LIMIT : known.divideAfterNanos());
            outcome = outcomeOf(solver, entry.value(), withPath, known == null ? read : now());
            if (known != null) {
                known.note(problem, entry.value(), outcome);
            }
        }
        if (outcome.solution() != null) {
            return new Result(entry, outcome.solution(), null, read - start, outcome.nanos());
        }
        String cause = requireNonNullElse(outcome.fault(), "the search is yet to be divided");
        return new Result(entry, null, Fault.pastLimit(entry.line(), cause), read - start, 0);
    }

    private LongCase.Outcome outcomeOf(Solver solver, Case posed, boolean withPath, long start) {
        long tables = budget.deadline().tableNanos();
        SearchResult found = null;
        String fault = null;
        try {
            found = solver.solve(posed, withPath);
        } catch (TooLargeException e) {
            fault = e.describe(budget.deadline().proved());
        }
        return new LongCase.Outcome(
                found != null && found.isFinished() ? found : null,
                fault,
                budget.deadline().proved(),
                timed ? now() - start - (budget.deadline().tableNanos() - tables) : 0);
    }

    private long now() {
        lastTime = timed ? System.nanoTime() : 0;
        return lastTime;
    }

    /** As {@link Solver#solve}, within the budget's limit on the time of a case. */
    public SearchResult solve(Problem problem, Case posed, boolean withPath) {
        return begin(problem, posed).solve(posed, withPath);
    }

    /** False if the case has another answer. It searches no deeper than it must, and a search that reaches its limit refutes nothing. */
    public boolean mayHaveAnswer(Problem problem, Case posed, String answer) {
        int moves = NumberUtils.toInt(answer, answer.equals(problem.impossibleText()) ? Integer.MAX_VALUE : -1);
        Solver solver = begin(problem, posed);
        budget.deadline().giveUpPast(Math.max(0, moves));
        try {
            return answer.equals(problem.answerText(solver.solve(posed, false)));
        } catch (TooLargeException e) {
            return budget.deadline().proved() <= moves;
        }
    }

    private Solver begin(Problem problem, Case posed) {
        budget.deadline().beginCase(posed.mayTakeLong(), Deadline.NO_TIME_LIMIT);
        if (current == null || !problem.equals(currentProblem)) {
            trim();
            currentProblem = problem;
            current = made.computeIfAbsent(problem, first -> factory.apply(first, budget.lend()));
        }
        return current;
    }

    /** Lets go of large buffers, because another solver is about to need the memory. */
    public void trim() {
        if (current != null) {
            current.trim();
        }
    }
}
