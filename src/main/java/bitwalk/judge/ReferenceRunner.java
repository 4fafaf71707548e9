package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.process.Usage;
import bitwalk.search.TooLargeException;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Tests the tuned solver. The output is the reference solver's, and the tuned solver's paths must replay. */
public final class ReferenceRunner implements SolutionRunner {
    private final CaseSolver tuned;
    private final CaseSolver reference;

    public ReferenceRunner(CaseSolver tuned, CaseSolver reference) {
        this.tuned = tuned;
        this.reference = reference;
    }

    @Override
    public Attempt attempt(TestFile test) throws UnjudgedException {
        long start = System.nanoTime();
        List<String> answers = solveAll(reference, test, false).stream()
                .map(test.problem()::answerText)
                .toList();
        Usage usage = new Usage(System.nanoTime() - start, null, null);
        List<SearchResult> withPaths = solveAll(tuned, test, true);
        List<Judgement> judgements = new ArrayList<>();
        for (int index = 0; index < answers.size(); index++) {
            SearchResult found = withPaths.get(index);
            boolean replays = !found.isPossible()
                    || (found.path().size() == found.moves()
                            && test.cases().get(index).isSolvedBy(found.path()));
            judgements.add(new Judgement(
                    replays && answers.get(index).equals(test.answers().get(index)) ? Verdict.AC : Verdict.WA,
                    answers.get(index),
                    usage,
                    replays
                            ? null
                            : "the tuned solver's path does not solve the case in " + found.moves() + " moves: "
                                    + found.pathText()));
        }
        return new Attempt(String.join("\n", answers) + "\n", judgements);
    }

    /** The two solvers take turns with one task's memory. */
    private List<SearchResult> solveAll(CaseSolver solver, TestFile test, boolean withPath) throws UnjudgedException {
        tuned.trim();
        List<SearchResult> results = new ArrayList<>();
        for (Case posed : test.cases()) {
            try {
                results.add(solver.solve(test.problem(), posed, withPath));
            } catch (TooLargeException e) {
                throw new UnjudgedException(
                        results.size(),
                        (withPath ? "in the tuned solver, with the path, " : "in the reference solver, ")
                                + e.getMessage());
            }
        }
        tuned.trim();
        return results;
    }
}
