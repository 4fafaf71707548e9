package bitwalk.job.engine;

import bitwalk.job.divide.DividedSearch;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.run.summary.Tally;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.LongCase;
import bitwalk.work.State;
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
record TaskRun(Task task, boolean divides, Map<LongCase, LongCase.Outcome> known) {
    /** All that a task returns which has given up on a case. */
    record LongCases(Map<LongCase, LongCase.Outcome> outcomes) implements State<LongCases> {
        LongCases() {
            this(new LinkedHashMap<>());
        }

        @Override
        public void merge(LongCases later) {
            later.outcomes.forEach(
                    (posed, outcome) -> outcomes.merge(posed, outcome, (one, other) -> one.isSettled() ? one : other));
        }
    }

    private static final class Unfinished extends IOException {
        private static final long serialVersionUID = 1L;
    }

    States run(Pipeline pipeline, TaskCommitter commits, Worker worker) throws IOException {
        CaseSolver solver = CaseSolver.tuned(pipeline.budget(worker));
        solver.longCases().putAll(known);
        if (divides) {
            solver.divideAfter(DividedSearch.AFTER_NANOS);
        }
        try {
            States states = commits.run(task.number(), worker, attempt -> {
                pipeline.run(task, attempt, solver);
                if (!solver.longCases().values().stream().allMatch(LongCase.Outcome::isSettled)) {
                    throw new Unfinished();
                }
            });
            Tally tally = states.get(Tally.class, Tally::new);
            worker.reportRecords(tally.cases(), tally.rows());
            return states;
        } catch (Unfinished e) {
            States states = new States();
            states.add(new LongCases(solver.longCases()));
            return states;
        }
    }
}
