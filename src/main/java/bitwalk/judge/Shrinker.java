package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.TooLargeException;
import bitwalk.solve.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shrinks a contest file that a solution fails, keeping each step after which it fails with the same verdict. */
public final class Shrinker {
    private static final int MAX_ATTEMPTS = 4000;

    private final Problem problem;
    private final Budget budget;
    private final Solver solver;
    private final SolutionRunner solution;
    private final Verdict verdict;
    private final long deadline;
    private int attempts;
    private List<Piece> cases = List.of();
    private Checker checker = Checker.PLAIN;

    /** Our answers to {@link #cases}, most of which the next attempt has too. */
    private final IdentityHashMap<Case, String> answers = new IdentityHashMap<>();

    private @Nullable Shrunk best;

    /**
     * A contest file, and what the solution did with it.
     *
     * @param origins for each case, the place in the original file of the one that it came from
     */
    public record Shrunk(TestFile test, Attempt attempt, List<Integer> origins) {}

    /** A case, with the place and the text of the one that it came from. */
    private record Piece(Case posed, int origin, Case original, String spelled) {}

    /** Gives up after {@code patience}, or after a few thousand attempts. All its searches share one budget. */
    public Shrinker(Problem problem, Budget budget, SolutionRunner solution, Verdict verdict, Duration patience) {
        this.problem = problem;
        this.budget = budget;
        this.solver = problem.solver(budget);
        this.solution = solution;
        this.verdict = verdict;
        this.deadline = System.nanoTime() + patience.toNanos();
    }

    /**
     * Empty if the cases don't fail that way once they are {@linkplain Format#writeLike written again}. {@code spelled} has the text of each. Throws {@link UnjudgedException} or
     * {@link TooLargeException} if our solvers can't tell.
     */
    public Optional<Shrunk> shrink(List<Case> failing, List<String> spelled, Checker rules) throws IOException {
        checker = rules;
        if (!failsAlike(IntStream.range(0, failing.size())
                .mapToObj(i -> new Piece(failing.get(i), i, failing.get(i), spelled.get(i)))
                .toList())) {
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
            for (int end = cases.size(); end > 0 && cases.size() > block && mayGoOn(); end -= block) {
                List<Piece> fewer = new ArrayList<>(cases);
                fewer.subList(Math.max(0, end - block), end).clear();
                accepts(fewer);
            }
        }
        return cases.size() < before;
    }

    private boolean simplify(int index) throws IOException {
        if (!mayGoOn()) {
            return false;
        }
        Set<Long> tried = new HashSet<>();
        solver.trim();
        Piece piece = cases.get(index);
        beginSearch(piece.posed);
        try (Stream<Case> simplifications = problem.simplifications(piece.posed, budget.lend())) {
            Iterator<Case> candidates = simplifications.iterator();
            while (mayGoOn() && candidates.hasNext()) {
                List<Piece> changed = new ArrayList<>(cases);
                changed.set(index, new Piece(candidates.next(), piece.origin, piece.original, piece.spelled));
                if (tried.add(changed.get(index).posed.fingerprint()) && accepts(changed)) {
                    return true;
                }
            }
        } catch (TooLargeException expected) {
            // The case stays as it is.
        }
        return false;
    }

    /** A simpler case that our solvers can't answer is of no use. */
    private boolean accepts(List<Piece> candidate) throws IOException {
        try {
            return failsAlike(candidate);
        } catch (UnjudgedException | TooLargeException e) {
            return false;
        }
    }

    /** If so, the candidate becomes the best so far. */
    private boolean failsAlike(List<Piece> candidate) throws IOException, UnjudgedException {
        attempts++;
        Format format = problem.format();
        String input = candidate.stream()
                .map(piece -> format.writeLike(piece.spelled, piece.original, piece.posed))
                .collect(Collectors.joining("", "", format.fileEnd()));
        List<Case> posed = candidate.stream().map(Piece::posed).toList();
        List<String> right = posed.stream().map(this::answer).toList();
        TestFile test = new TestFile(input.getBytes(UTF_8), problem, posed, right, checker);
        solver.trim();
        Attempt attempt = solution.attempt(test);
        if (attempt.verdict() != verdict) {
            return false;
        }
        cases = candidate;
        answers.clear();
        for (int index = 0; index < cases.size(); index++) {
            answers.put(posed.get(index), right.get(index));
        }
        best = new Shrunk(test, attempt, candidate.stream().map(Piece::origin).toList());
        return true;
    }

    private String answer(Case posed) {
        String known = answers.get(posed);
        if (known != null) {
            return known;
        }
        beginSearch(posed);
        return problem.answerText(solver.solve(posed, false));
    }

    /** A simpler case may be far harder to solve. So once the failure has been repeated, no search outlasts the deadline. */
    private void beginSearch(Case posed) {
        budget.deadline()
                .beginCase(posed.mayTakeLong(), best == null ? Deadline.NO_TIME_LIMIT : deadline - System.nanoTime());
    }

    private boolean mayGoOn() {
        return attempts < MAX_ATTEMPTS && System.nanoTime() - deadline < 0;
    }
}
