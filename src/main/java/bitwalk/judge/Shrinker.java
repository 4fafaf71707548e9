package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.problem.Allowance;
import bitwalk.problem.Case;
import bitwalk.problem.CaseLimit;
import bitwalk.problem.Problem;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import bitwalk.search.Watch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shrinks a contest file that a contender fails, keeping each step after which it fails with the same verdict. */
public final class Shrinker {
    private static final int MAX_ATTEMPTS = 4000;

    private final Problem problem;
    private final CaseLimit limit;
    private final Budget budget;
    private final Solver solver;
    private final Entrant entrant;
    private final Verdict verdict;
    private final long deadline;
    private int attempts;
    private List<Case> cases = List.of();
    private @Nullable Shrunk best;

    /** A contest file, our answers to it, and the contender's output with its {@link Entrant.Performance#detail}. */
    public record Shrunk(
            String input,
            String expected,
            String got,
            @Nullable String detail,
            List<Case> cases) {}

    /** Gives up after {@code effort}, or after a few thousand attempts. All its searches share one allowance. */
    public Shrinker(Problem problem, Allowance allowance, Entrant entrant, Verdict verdict, Duration effort) {
        this.problem = problem;
        this.limit = allowance.limit();
        this.budget = allowance.newBudget();
        this.solver = problem.solver(budget);
        this.entrant = entrant;
        this.verdict = verdict;
        this.deadline = System.nanoTime() + effort.toNanos();
    }

    /** Empty if the cases, written in the contest's own layout, don't fail that way. */
    public Optional<Shrunk> shrink(List<Case> failing) throws IOException {
        if (!accepts(failing)) {
            return Optional.empty();
        }
        boolean progress = true;
        while (progress) {
            progress = dropCases();
            for (int index = cases.size() - 1; index >= 0; index--) {
                while (simplify(index)) {
                    progress = true;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private boolean dropCases() throws IOException {
        int before = cases.size();
        for (int block = (cases.size() + 1) / 2; block >= 1; block /= 2) {
            for (int end = cases.size(); end > 0 && cases.size() > block && hasEffortLeft(); end -= block) {
                List<Case> fewer = new ArrayList<>(cases);
                fewer.subList(Math.max(0, end - block), end).clear();
                accepts(fewer);
            }
        }
        return cases.size() < before;
    }

    private boolean simplify(int index) throws IOException {
        if (!hasEffortLeft()) {
            return false;
        }
        Set<Long> tried = new HashSet<>();
        solver.trim();
        beginSearch(cases.get(index));
        try (Stream<Case> simplifications = cases.get(index).simplifications(budget.lend())) {
            Iterator<Case> candidates = simplifications.iterator();
            while (hasEffortLeft() && candidates.hasNext()) {
                List<Case> changed = new ArrayList<>(cases);
                changed.set(index, candidates.next());
                if (tried.add(changed.get(index).fingerprint()) && accepts(changed)) {
                    return true;
                }
            }
        } catch (TooLargeException expected) {
            // The case stays as it is.
        }
        return false;
    }

    private boolean accepts(List<Case> candidate) throws IOException {
        attempts++;
        String input = problem.format().write(candidate);
        TestFile test;
        Entrant.Performance performance;
        try {
            test = new TestFile(
                    input.getBytes(UTF_8),
                    problem,
                    candidate,
                    candidate.stream().map(this::answer).toList());
            performance = entrant.take(test);
        } catch (UnjudgedException | TooLargeException e) {
            return false;
        }
        if (performance.verdict() != verdict) {
            return false;
        }
        cases = candidate;
        best = new Shrunk(input, test.output(), performance.output(), performance.detail(), candidate);
        return true;
    }

    private String answer(Case posed) {
        beginSearch(posed);
        return problem.answerText(solver.solve(posed, false));
    }

    /** A simpler case may be far harder to solve. So once the failure has been repeated, no search outlasts the effort. */
    private void beginSearch(Case posed) {
        budget.watch()
                .begin(Math.min(limit.nanosFor(posed), best == null ? Watch.NO_LIMIT : deadline - System.nanoTime()));
    }

    private boolean hasEffortLeft() {
        return attempts < MAX_ATTEMPTS && System.nanoTime() - deadline < 0;
    }
}
