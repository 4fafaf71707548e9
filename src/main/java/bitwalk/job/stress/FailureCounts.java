package bitwalk.job.stress;

import bitwalk.storage.RefusedException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The driver's count of each subject's failing files, which says who is still being tested. */
final class FailureCounts {
    /** A command that starts for none of this many files is taken to start for none at all. */
    private static final int TRIES_TO_START = 20;

    private final Lineup lineup;
    private final long[] failures;
    private final Set<Integer> started = new HashSet<>();
    private final NavigableMap<Integer, String> whyNeverStarted = new TreeMap<>();

    FailureCounts(Lineup lineup) {
        this.lineup = lineup;
        this.failures = new long[lineup.size()];
    }

    /** For a task that had these subjects. */
    void add(Trial.Outcome outcome, Set<Integer> subjects) {
        outcome.failingFiles().forEach((subject, count) -> failures[subject] += count);
        subjects.stream().filter(outcome::hasStarted).forEach(started::add);
        outcome.whyNeverStarted().forEach(whyNeverStarted::putIfAbsent);
        whyNeverStarted.keySet().removeAll(started);
    }

    /** How many more failures stop each subject that goes on. None goes on once one has proved unable to start. */
    Map<Integer, Long> wanted() {
        Map<Integer, Long> wanted = new HashMap<>();
        int most = lineup.stress().maxFailures();
        for (int subject = 0; subject < failures.length; subject++) {
            long left = (started.contains(subject) ? most : Math.min(most, TRIES_TO_START)) - failures[subject];
            if (left > 0) {
                wanted.put(subject, left);
            } else if (whyNeverStarted.containsKey(subject)) {
                return Map.of();
            }
        }
        return wanted;
    }

    /** Refuses a command that started for no file. If it started for some, the others have RE. */
    void requireStarted() throws RefusedException {
        if (!whyNeverStarted.isEmpty()) {
            Subject subject = lineup.subjects().get(whyNeverStarted.firstKey());
            throw new RefusedException((subject instanceof Subject.Built ? subject.name() + ": " : "")
                    + whyNeverStarted.get(whyNeverStarted.firstKey()));
        }
    }
}
