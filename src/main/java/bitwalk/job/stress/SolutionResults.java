package bitwalk.job.stress;

import static java.util.Objects.requireNonNullElse;

import bitwalk.storage.RefusedException;
import bitwalk.work.State;
import bitwalk.work.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the solutions of a stress test have fared. Each is known by its place in the {@link SolutionSet}. */
public final class SolutionResults implements State<SolutionResults> {
    /** A command that starts for none of this many files is taken to start for none at all. */
    private static final int TRIES_TO_START = 20;

    final Map<Integer, Long> failingFiles = new HashMap<>();
    final Map<Integer, Grades> grades = new HashMap<>();
    final Warnings wrongStored = new Warnings();

    /** The files that a solution should have passed, and that break the contest's format. */
    final Warnings untidy = new Warnings();

    long crossChecked;
    final List<KeptTest> kept = new ArrayList<>();

    /** The solutions that ran on some file. */
    final Set<Integer> started = new HashSet<>();

    /** Why a solution could be started for none of its files. */
    final Map<Integer, String> whyNeverStarted = new HashMap<>();

    /** Set by the driver: the solutions that got every file, and the cases that were left when the last one stopped. */
    Set<Integer> finishers = Set.of();

    long untried;

    /** With the time limit that they were held to. */
    @Nullable
    SolutionSet judged;

    /** How many more failures stop each solution that goes on. None goes on once one has proved unable to start. */
    Map<Integer, Long> wanted(SolutionSet solutionSet) {
        Map<Integer, Long> wanted = new HashMap<>();
        long most = requireNonNullElse(solutionSet.stress().maxFailures(), Integer.MAX_VALUE);
        for (int solution = 0; solution < solutionSet.size(); solution++) {
            long left = (started.contains(solution) ? most : Math.min(most, TRIES_TO_START))
                    - failingFiles.getOrDefault(solution, 0L);
            if (left > 0) {
                wanted.put(solution, left);
            } else if (whyNeverStarted.containsKey(solution)) {
                return Map.of();
            }
        }
        return wanted;
    }

    /** Refuses a command that started for no file. If it started for some, the others have RE. */
    void requireStarted(SolutionSet solutionSet) throws RefusedException {
        if (!whyNeverStarted.isEmpty()) {
            int first = Collections.min(whyNeverStarted.keySet());
            Solution solution = solutionSet.solutions().get(first);
            throw new RefusedException(
                    (solution instanceof Solution.Built ? solution.name() + ": " : "") + whyNeverStarted.get(first));
        }
    }

    Grades gradesOf(int solution) {
        return grades.computeIfAbsent(solution, unused -> new Grades());
    }

    @Override
    public void merge(SolutionResults later) {
        later.grades.forEach((solution, more) -> gradesOf(solution).merge(more));
        wrongStored.merge(later.wrongStored);
        untidy.merge(later.untidy);
        crossChecked += later.crossChecked;
        later.failingFiles.forEach((solution, count) -> failingFiles.merge(solution, count, Long::sum));
        kept.addAll(later.kept);
        started.addAll(later.started);
        later.whyNeverStarted.forEach(whyNeverStarted::putIfAbsent);
        whyNeverStarted.keySet().removeAll(started);
    }
}
