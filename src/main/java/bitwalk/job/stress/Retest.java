package bitwalk.job.stress;

import bitwalk.job.engine.Pipeline;
import bitwalk.judge.JudgedSolution;
import bitwalk.solve.CaseSolver;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;

/** What a task needs in order to try a kept test again, and to leave files for the run. */
record Retest(SolutionSet solutionSet, Pipeline pipeline, Location scratch) implements Serializable {
    /** The caller closes it. */
    JudgedSolution open(int solution, Worker worker) throws IOException {
        return solutionSet.open(solution, worker, CaseSolver.tuned(pipeline.budget(worker)), pipeline.budget(worker));
    }

    /** Laid out as the run is, for the driver to adopt. */
    Location files(Worker worker) {
        return worker.folder(scratch).child("run");
    }
}
