package bitwalk.judge;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import bitwalk.process.Usage;
import bitwalk.search.TooLargeException;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests the tuned solver, with a path and without one. The reference solver proves an answer right. Where that can't reach, the answer is
 * cross-checked: it must agree with what the reference has found, and with the tuned solver's answers for twins and neighbours.
 */
public record ReferenceRunner(CaseSolver tuned, CaseSolver reference) implements SolutionRunner {
    /** A large Hike has thousands. */
    private static final int MOST_NEIGHBOURS = 4;

    /** The output is that of the reference solver, with "?" where it has none. */
    @Override
    public Attempt attempt(TestFile test) throws UnjudgedException {
        List<Judgement> judgements = new ArrayList<>();
        StringBuilder output = new StringBuilder();
        int unproved = 0;
        for (Case posed : test.cases()) {
            String ours = test.answers().get(judgements.size());
            long start = System.nanoTime();
            String proved = null;
            IntPredicate allowed = moves -> true;
            try {
                proved = test.problem().answerText(reference.solve(test.problem(), posed, false));
            } catch (TooLargeException e) {
                allowed = e instanceof TooLargeException.OutOfReach known ? known::allows : allowed;
                unproved++;
            }
            Usage usage = new Usage(System.nanoTime() - start, null, null);
            String fault;
            try {
                SearchResult found = tuned.solve(test.problem(), posed, true);
                fault = faultOfRoutes(test.problem(), posed, found, ours);
                if (fault == null && proved == null) {
                    fault = allowed.test(found.moves())
                            ? crossCheck(test.problem(), posed, found)
                            : "the reference solver rules that answer out";
                }
            } catch (TooLargeException e) {
                throw new UnjudgedException(
                        judgements.size(), "in the tuned solver, with the path or in a cross-check, " + e.getMessage());
            }
            judgements.add(new Judgement(
                    fault == null && (proved == null || proved.equals(ours)) ? Verdict.AC : Verdict.WA,
                    proved,
                    usage,
                    fault));
            output.append(requireNonNullElse(proved, "?")).append('\n');
        }
        return new Attempt(output.toString(), new byte[0], judgements, unproved);
    }

    private @Nullable String faultOfRoutes(Problem problem, Case posed, SearchResult found, String ours) {
        if (found.isPossible() && !(found.path().size() == found.moves() && posed.isSolvedBy(found.path()))) {
            return "the tuned solver's path does not solve the case in " + found.moves() + " moves: "
                    + found.pathText();
        }
        String without = problem.answerText(tuned.solve(problem, posed, false));
        return without.equals(ours) && problem.answerText(found).equals(ours)
                ? null
                : "the tuned solver answers " + problem.answerText(found) + " with a path, and " + without + " without";
    }

    /** A move brings the goal one move nearer at most, and the first of a shortest path does. */
    private @Nullable String crossCheck(Problem problem, Case posed, SearchResult found) {
        Dice dice = new Dice(posed.fingerprint());
        for (Case twin : posed.twins(dice)) {
            SearchResult other = tuned.solve(problem, twin, false);
            if (other.moves() != found.moves()) {
                return "the tuned solver answers " + problem.answerText(other)
                        + " for the same case, renamed or reversed";
            }
        }

        Move first = found.path().isEmpty() ? null : found.path().get(0);
        List<Move> tried = posed.legalMoves().stream()
                .sorted(Comparator.comparing((Move move) -> !move.equals(first))
                        .thenComparingLong(move -> Dice.mix(posed.fingerprint() + move.hashCode())))
                .limit(MOST_NEIGHBOURS)
                .toList();
        for (Move move : tried) {
            SearchResult rest = tuned.solve(problem, posed.after(move), false);
            boolean agrees = move.equals(first)
                    ? rest.moves() == found.moves() - 1
                    : !rest.isPossible() || (found.isPossible() && rest.moves() >= found.moves() - 1);
            if (!agrees) {
                return "the tuned solver answers " + problem.answerText(rest) + " after the move " + move.piece() + ":"
                        + move.vertex();
            }
        }
        return null;
    }
}
