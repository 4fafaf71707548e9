package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import bitwalk.process.Usage;
import bitwalk.search.TooLargeException;
import bitwalk.solve.CaseSolver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tests the tuned solver. The output is the reference solver's, and the tuned solver's paths must replay. */
public final class ReferenceRunner implements SolutionRunner {
    private final CaseSolver tuned;
    private final CaseSolver reference;

    public ReferenceRunner(CaseSolver tuned, CaseSolver reference) {
        this.tuned = tuned;
        this.reference = reference;
    }

    @Override
    public Attempt attempt(byte[] file, Problem problem, List<Case> cases) throws UnjudgedException {
        // The two solvers take turns with one task's memory.
        tuned.trim();
        StringBuilder output = new StringBuilder();
        long start = System.nanoTime();
        for (int index = 0; index < cases.size(); index++) {
            try {
                output.append(problem.answerText(reference.solve(problem, cases.get(index), false)))
                        .append('\n');
            } catch (TooLargeException e) {
                throw new UnjudgedException(index, "in the reference solver, " + e.getMessage());
            }
        }
        long nanos = System.nanoTime() - start;
        return new Attempt(output.toString(), null, null, new Usage(nanos, null, null), wrongPaths(problem, cases));
    }

    private Map<Integer, String> wrongPaths(Problem problem, List<Case> cases) throws UnjudgedException {
        Map<Integer, String> wrong = new HashMap<>();
        for (int index = 0; index < cases.size(); index++) {
            SearchResult solution;
            try {
                solution = tuned.solve(problem, cases.get(index), true);
            } catch (TooLargeException e) {
                throw new UnjudgedException(index, "in the tuned solver, with the path, " + e.getMessage());
            }
            if (solution.isPossible()
                    && (solution.path().size() != solution.moves()
                            || !cases.get(index).isSolvedBy(solution.path()))) {
                wrong.put(
                        index,
                        "the tuned solver's path does not solve the case in " + solution.moves() + " moves: "
                                + solution.pathText());
            }
        }
        tuned.trim();
        return wrong;
    }
}
