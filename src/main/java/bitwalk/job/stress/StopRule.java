package bitwalk.job.stress;

import bitwalk.storage.RefusedException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Says from their failures so far which solutions are still being tested. */
record StopRule(SolutionSet solutionSet, SolutionResults results) {
    /** A command that starts for none of this many files is taken to start for none at all. */
    private static final int TRIES_TO_START = 20;

    /** How many more failures stop each solution that goes on. None goes on once one has proved unable to start. */
    Map<Integer, Long> wanted() {
        Map<Integer, Long> wanted = new HashMap<>();
        int most = solutionSet.stress().maxFailures();
        for (int solution = 0; solution < solutionSet.size(); solution++) {
            long left = (results.started.contains(solution) ? most : Math.min(most, TRIES_TO_START))
                    - results.failingFiles.getOrDefault(solution, 0L);
            if (left > 0) {
                wanted.put(solution, left);
            } else if (results.whyNeverStarted.containsKey(solution)) {
                return Map.of();
            }
        }
        return wanted;
    }

    /** Refuses a command that started for no file. If it started for some, the others have RE. */
    void requireStarted() throws RefusedException {
        if (!results.whyNeverStarted.isEmpty()) {
            int first = Collections.min(results.whyNeverStarted.keySet());
            Solution solution = solutionSet.solutions().get(first);
            throw new RefusedException((solution instanceof Solution.Built ? solution.name() + ": " : "")
                    + results.whyNeverStarted.get(first));
        }
    }
}
