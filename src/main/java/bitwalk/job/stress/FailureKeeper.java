package bitwalk.job.stress;

import bitwalk.judge.ContenderJudge;
import bitwalk.judge.Entrant;
import bitwalk.judge.Judgement;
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
 * Counts a task's failing files, and keeps those that may be saved: each subject's first few, and for each set of subjects that
 * fail together, the smallest file.
 */
final class FailureKeeper implements ContenderJudge.Listener {
    private static final int MOST_SETS = 64;

    private final Storage storage;
    private final AttemptFolder folder;
    private final Lineup lineup;
    private final List<Integer> subjects;
    private final Map<Integer, Long> allowed;
    private final Map<Integer, Long> failingFiles = new HashMap<>();

    private final Map<Set<Integer>, Long> smallest = new HashMap<>();
    private final Map<Integer, Set<Expectation.Sighting>> sightings = new HashMap<>();
    private final List<KeptTest> kept = new ArrayList<>();

    /** It wants no more files once any subject has had the failures that it is {@code allowed}. */
    FailureKeeper(
            Storage storage, AttemptFolder folder, Lineup lineup, List<Integer> subjects, Map<Integer, Long> allowed) {
        this.storage = storage;
        this.folder = folder;
        this.lineup = lineup;
        this.subjects = subjects;
        this.allowed = allowed;
    }

    @Override
    public void judged(String source, TestFile test, List<Entrant.Performance> performances) throws IOException {
        Map<Integer, Entrant.Performance> failures = new HashMap<>();
        boolean isEarly = false;
        for (int i = 0; i < subjects.size(); i++) {
            for (Judgement judgement : performances.get(i).judgements()) {
                sightings
                        .computeIfAbsent(subjects.get(i), unused -> new HashSet<>())
                        .addAll(lineup.sightings(subjects.get(i), source, judgement.verdict()));
            }
            if (performances.get(i).verdict() != Verdict.AC) {
                failures.put(subjects.get(i), performances.get(i));
                isEarly |= failingFiles.merge(subjects.get(i), 1L, Long::sum) <= FailureSaver.MOST_SAVED;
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
