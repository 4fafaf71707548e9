package bitwalk.job.stress;

import bitwalk.judge.JudgedSolution;
import bitwalk.judge.Judgement;
import bitwalk.judge.SolutionJudge;
import bitwalk.judge.TestFile;
import bitwalk.judge.Verdict;
import bitwalk.judge.solution.Expectation;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts a task's failing files, and keeps those that may be saved: each solution's first few, and for each set of solutions that
 * fail together, the smallest file.
 */
final class FailureCollector implements SolutionJudge.Listener {
    private static final int MOST_SETS = 64;

    private final Storage storage;
    private final AttemptFolder folder;
    private final SolutionSet solutionSet;
    private final List<Integer> solutions;
    private final Map<Integer, Long> allowed;
    private final Map<Integer, Long> failingFiles = new HashMap<>();

    private final Map<Set<Integer>, Long> smallest = new HashMap<>();
    private final Map<Integer, Set<Expectation.Sighting>> sightings = new HashMap<>();
    private final List<KeptTest> kept = new ArrayList<>();

    /** It wants no more files once any solution has had the failures that it is {@code allowed}. */
    FailureCollector(
            Storage storage,
            AttemptFolder folder,
            SolutionSet solutionSet,
            List<Integer> solutions,
            Map<Integer, Long> allowed) {
        this.storage = storage;
        this.folder = folder;
        this.solutionSet = solutionSet;
        this.solutions = solutions;
        this.allowed = allowed;
    }

    @Override
    public void judged(String source, TestFile test, List<JudgedSolution.Performance> performances) throws IOException {
        Map<Integer, JudgedSolution.Performance> failures = new HashMap<>();
        boolean isEarly = false;
        for (int i = 0; i < solutions.size(); i++) {
            for (Judgement judgement : performances.get(i).judgements()) {
                sightings
                        .computeIfAbsent(solutions.get(i), unused -> new HashSet<>())
                        .addAll(solutionSet.sightings(solutions.get(i), source, judgement.verdict()));
            }
            if (performances.get(i).verdict() != Verdict.AC) {
                failures.put(solutions.get(i), performances.get(i));
                isEarly |= failingFiles.merge(solutions.get(i), 1L, Long::sum) <= FailureSaver.MOST_SAVED;
            }
        }
        Set<Integer> failing = Set.copyOf(failures.keySet());
        Long least = smallest.get(failing);
        if (!failing.isEmpty()
                && (isEarly || (least == null ? smallest.size() < MOST_SETS : test.input().length < least))) {
            smallest.merge(failing, (long) test.input().length, Math::min);
            kept.add(KeptTest.write(storage, folder.scratch("failure-" + kept.size()), source, test, failures));
        }
    }

    @Override
    public boolean wantsMore() {
        return failingFiles.entrySet().stream()
                .allMatch(count -> count.getValue() < allowed.getOrDefault(count.getKey(), 0L));
    }

    Map<Integer, Long> failingFiles() {
        return failingFiles;
    }

    Map<Integer, Set<Expectation.Sighting>> sightings() {
        return sightings;
    }

    List<KeptTest> kept() {
        return kept;
    }
}
