package bitwalk.job.stress;

import bitwalk.storage.RefusedException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The driver's count of each solution's failing files, which says who is still being tested. */
final class StopRule {
    /** A command that starts for none of this many files is taken to start for none at all. */
    private static final int TRIES_TO_START = 20;

    private final SolutionSet solutionSet;
    private final long[] failures;
    private final Set<Integer> started = new HashSet<>();
    private final NavigableMap<Integer, String> whyNeverStarted = new TreeMap<>();

    StopRule(SolutionSet solutionSet) {
        this.solutionSet = solutionSet;
        this.failures = new long[solutionSet.size()];
    }

    /** For a task that had these solutions. */
    void add(StressTask.Outcome outcome, Set<Integer> solutions) {
        outcome.failingFiles().forEach((solution, count) -> failures[solution] += count);
        solutions.stream().filter(outcome::hasStarted).forEach(started::add);
        outcome.whyNeverStarted().forEach(whyNeverStarted::putIfAbsent);
        whyNeverStarted.keySet().removeAll(started);
    }

    /** How many more failures stop each solution that goes on. None goes on once one has proved unable to start. */
    Map<Integer, Long> wanted() {
        Map<Integer, Long> wanted = new HashMap<>();
        int most = solutionSet.stress().maxFailures();
        for (int solution = 0; solution < failures.length; solution++) {
            long left = (started.contains(solution) ? most : Math.min(most, TRIES_TO_START)) - failures[solution];
            if (left > 0) {
                wanted.put(solution, left);
            } else if (whyNeverStarted.containsKey(solution)) {
                return Map.of();
            }
        }
        return wanted;
    }

    /** Refuses a command that started for no file. If it started for some, the others have RE. */
    void requireStarted() throws RefusedException {
        if (!whyNeverStarted.isEmpty()) {
            Solution solution = solutionSet.solutions().get(whyNeverStarted.firstKey());
            throw new RefusedException((solution instanceof Solution.Built ? solution.name() + ": " : "")
                    + whyNeverStarted.get(whyNeverStarted.firstKey()));
        }
    }
}
