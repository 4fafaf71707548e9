package bitwalk.job.stress;

import bitwalk.judge.solution.Expectation;
import bitwalk.work.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the solutions of a stress test have fared. Each is known by its place in the {@link SolutionSet}. */
final class SolutionResults implements State<SolutionResults> {
    final Map<Integer, Long> failingFiles = new HashMap<>();
    final Map<Integer, Set<Expectation.Sighting>> sightings = new HashMap<>();
    final List<KeptTest> kept = new ArrayList<>();

    /** The solutions that ran on some file. */
    final Set<Integer> started = new HashSet<>();

    /** Why a solution could be started for none of its files. */
    final Map<Integer, String> whyNeverStarted = new HashMap<>();

    Set<Expectation.Sighting> sightingsOf(int solution) {
        return sightings.computeIfAbsent(solution, unused -> new HashSet<>());
    }

    @Override
    public void merge(SolutionResults later) {
        later.failingFiles.forEach((solution, count) -> failingFiles.merge(solution, count, Long::sum));
        later.sightings.forEach((solution, seen) -> sightingsOf(solution).addAll(seen));
        kept.addAll(later.kept);
        started.addAll(later.started);
        later.whyNeverStarted.forEach(whyNeverStarted::putIfAbsent);
        whyNeverStarted.keySet().removeAll(started);
    }
}
