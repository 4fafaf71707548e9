package bitwalk.job.engine;

import bitwalk.job.divide.DividedSearch;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.run.summary.Tally;
import bitwalk.search.Deadline;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.LongCase;
import bitwalk.solve.LongCases;
import bitwalk.work.State;
import bitwalk.work.States;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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

    /** Settles the cases that tasks have given up on, and returns the second tries of those tasks. */
    static List<TaskRun> settle(List<TaskRun> tries, List<States> results, DividedSearch search) throws IOException {
        GivenUp all = new GivenUp();
        List<TaskRun> again = new ArrayList<>();
        for (int i = 0; i < tries.size(); i++) {
            GivenUp own = results.get(i).get(GivenUp.class, GivenUp::new);
            if (!own.outcomes.isEmpty()) {
                all.merge(own);
                again.add(new TaskRun(tries.get(i).task(), false, own.outcomes));
            }
        }
        if (!again.isEmpty()) {
            search.settle(all.outcomes);
        }
        again.forEach(task -> task.known().replaceAll(all.outcomes::getOrDefault));
        return again;
    }

    /** All that a task returns which has given up on a case: what became of its long ones. */
    private record GivenUp(Map<LongCase, LongCase.Outcome> outcomes) implements State<GivenUp> {
        GivenUp() {
            this(new LinkedHashMap<>());
        }

        @Override
        public void merge(GivenUp later) {
            later.outcomes.forEach(
                    (posed, outcome) -> outcomes.merge(posed, outcome, (one, other) -> one.isSettled() ? one : other));
        }
    }
}
