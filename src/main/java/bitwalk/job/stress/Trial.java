package bitwalk.job.stress;

import bitwalk.job.engine.Part;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Task;
import bitwalk.judge.ContenderJudge;
import bitwalk.judge.Entrant;
import bitwalk.judge.solution.Expectation;
import bitwalk.problem.Allowance;
import bitwalk.problem.Solvers;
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

/** What a task of a stress test does: the pipeline, with the subjects as its judge. */
public record Trial(Pipeline pipeline, Lineup lineup) implements Serializable {
    /**
     * All but the part is by subject.
     *
     * @param whyNeverStarted why a command could be started for none of this task's files
     */
    record Outcome(
            Part part,
            Map<Integer, Long> failingFiles,
            Map<Integer, Set<Expectation.Sighting>> sightings,
            List<KeptTest> kept,
            Map<Integer, String> whyNeverStarted) {
        /** Whether a subject that this task had ran on some file. */
        boolean hasStarted(int subject) {
            return !whyNeverStarted.containsKey(subject)
                    && part.tally().commandNanos().total() > 0;
        }
    }

    /** What the solver that gives the right answers may take. */
    Allowance solverAllowance(Worker worker) {
        return pipeline.allowance(worker).withMemory(lineup.solverMemory(worker.memory()));
    }

    /** Enters a subject in a task that solves nothing for it. Its searches take the memory that such a solver leaves. */
    Entrant enterAlone(int subject, Worker worker) throws IOException {
        Allowance lent =
                pipeline.allowance(worker).withMemory((worker.memory() - lineup.solverMemory(worker.memory())) / 2);
        return lineup.enter(subject, worker, Solvers.tuned(lent), lent);
    }

    /** Tests the subjects that are {@code allowed} some failing files, and stops when one has had them. */
    Outcome run(Task task, Worker worker, Map<Integer, Long> allowed) throws IOException {
        Allowance allowance = solverAllowance(worker);
        Solvers solvers = Solvers.tuned(allowance);
        List<Integer> subjects = allowed.keySet().stream().sorted().toList();
        List<Entrant> entrants = new ArrayList<>();
        try (Closeable unused = () -> IOUtils.close(entrants.toArray(Closeable[]::new))) {
            for (int subject : subjects) {
                entrants.add(lineup.enter(subject, worker, solvers, allowance));
            }
            FailureKeeper keeper =
                    new FailureKeeper(worker.storage(), pipeline.folder(worker), lineup, subjects, allowed);
            Part part = pipeline.run(task, worker, solvers, new ContenderJudge(entrants, keeper));
            Map<Integer, String> whyNeverStarted = new HashMap<>();
            for (int i = 0; i < subjects.size(); i++) {
                int subject = subjects.get(i);
                entrants.get(i).contender().whyNeverStarted().ifPresent(why -> whyNeverStarted.put(subject, why));
            }
            return new Outcome(part, keeper.failingFiles(), keeper.sightings(), keeper.kept(), whyNeverStarted);
        }
    }
}
