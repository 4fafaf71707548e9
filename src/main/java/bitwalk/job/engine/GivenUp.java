package bitwalk.job.engine;

import bitwalk.job.divide.DividedSearch;
import bitwalk.solve.LongCase;
import bitwalk.work.State;
import bitwalk.work.States;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that a task returns which has given up on a case: what became of its long ones. */
record GivenUp(Map<LongCase, LongCase.Outcome> outcomes) implements State<GivenUp> {
    GivenUp() {
        this(new LinkedHashMap<>());
    }

    @Override
    public void merge(GivenUp later) {
        later.outcomes.forEach(
                (posed, outcome) -> outcomes.merge(posed, outcome, (one, other) -> one.isSettled() ? one : other));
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
}
