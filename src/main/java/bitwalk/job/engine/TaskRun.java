package bitwalk.job.engine;

import bitwalk.job.divide.DividedSearch;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.run.summary.Tally;
import bitwalk.search.Deadline;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.LongCase;
import bitwalk.solve.LongCases;
import bitwalk.work.States;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A task on its way to a worker. It may give up on cases that are worth dividing, and then commits nothing. Once they are settled, it
 * is run again with all that is known.
 *
 * @param known what became of its long cases; empty on the first try
 */
public record TaskRun(Task task, boolean divides, Map<LongCase, LongCase.Outcome> known) {
    private static final class Unfinished extends IOException {
        private static final long serialVersionUID = 1L;
    }

    public States run(Pipeline pipeline, TaskCommitter commits, Worker worker) throws IOException {
        CaseSolver solver = CaseSolver.tuned(pipeline.budget(worker));
        LongCases longCases =
                new LongCases(new LinkedHashMap<>(known), divides ? DividedSearch.AFTER_NANOS : Deadline.NO_TIME_LIMIT);
        solver.share(longCases, pipeline.reused());
        try {
            States states = commits.run(task.number(), worker, attempt -> {
                pipeline.run(task, attempt, solver);
                if (!longCases.areSettled()) {
                    throw new Unfinished();
                }
            });
            Tally tally = states.get(Tally.class, Tally::new);
            worker.reportRecords(tally.cases(), tally.rows());
            return states;
        } catch (Unfinished e) {
            States states = new States();
            states.add(new GivenUp(longCases.outcomes()));
            return states;
        }
    }
}
