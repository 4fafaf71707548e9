package bitwalk.job.stress;

import bitwalk.job.engine.Part;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Task;
import bitwalk.judge.JudgedSolution;
import bitwalk.judge.SolutionJudge;
import bitwalk.judge.solution.Expectation;
import bitwalk.search.Budget;
import bitwalk.solve.CaseSolver;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/** What a task of a stress test does: the pipeline, with the solutions as its judge. */
public record StressTask(Pipeline pipeline, SolutionSet solutionSet) implements Serializable {
    /**
     * The maps are keyed by a solution's place in the set.
     *
     * @param whyNeverStarted why a command could be started for none of this task's files
     */
    record Outcome(
            Part part,
            Map<Integer, Long> failingFiles,
            Map<Integer, Set<Expectation.Sighting>> sightings,
            List<KeptTest> kept,
            Map<Integer, String> whyNeverStarted) {
        /** Whether a solution that this task had ran on some file. */
        boolean hasStarted(int solution) {
            return !whyNeverStarted.containsKey(solution)
                    && part.tally().commandNanos().total() > 0;
        }
    }

    /** What the solver that gives the right answers may take. */
    Budget solverBudget(Worker worker) {
        return pipeline.budget(worker, solutionSet.solverMemory(worker.memory()));
    }

    /** Opens a solution in a task that solves nothing for it. Its searches take the memory that such a solver leaves. */
    JudgedSolution openAlone(int solution, Worker worker) throws IOException {
        Budget lent = pipeline.budget(worker, (worker.memory() - solutionSet.solverMemory(worker.memory())) / 2);
        return solutionSet.open(solution, worker, CaseSolver.tuned(lent), lent);
    }

    /** Tests the solutions that are {@code allowed} some failing files, and stops when one has had them. */
    Outcome run(Task task, Worker worker, Map<Integer, Long> allowed) throws IOException {
        Budget budget = solverBudget(worker);
        CaseSolver solvers = CaseSolver.tuned(budget);
        List<Integer> solutions = allowed.keySet().stream().sorted().toList();
        List<JudgedSolution> judgedSolutions = new ArrayList<>();
        try (Closeable unused = () -> IOUtils.close(judgedSolutions.toArray(Closeable[]::new))) {
            for (int solution : solutions) {
                judgedSolutions.add(solutionSet.open(solution, worker, solvers, budget));
            }
            FailureCollector keeper =
                    new FailureCollector(worker.storage(), pipeline.folder(worker), solutionSet, solutions, allowed);
            Part part = pipeline.run(task, worker, solvers, new SolutionJudge(judgedSolutions, keeper));
            Map<Integer, String> whyNeverStarted = new HashMap<>();
            for (int i = 0; i < solutions.size(); i++) {
                int solution = solutions.get(i);
                judgedSolutions.get(i).runner().whyNeverStarted().ifPresent(why -> whyNeverStarted.put(solution, why));
            }
            return new Outcome(part, keeper.failingFiles(), keeper.sightings(), keeper.kept(), whyNeverStarted);
        }
    }
}
