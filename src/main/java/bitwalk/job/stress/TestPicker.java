package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Draft;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.TestFile;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.Standings;
import bitwalk.solve.Verdict;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;

/**
 * Chooses a few files that together fail every wrong solution, and saves them under {@code _tests/} as a judge's folder.
 *
 * <p>It is the greedy set cover: next comes the file that failed most of the solutions that are left. That file is given to all
 * of those again, so a failure that doesn't repeat counts for nothing, and a solution that had stopped earlier gets it too. With {@code --no-shrink}, nothing is run again.
 */
final class TestPicker {
    private record Picked(List<Standings.ChosenTest> tests, Location folder) {}

    private TestPicker() {}

    /** Nothing is chosen for a lone solution, whose saved failures serve. */
    static List<Standings.ChosenTest> save(Draft draft, SolutionSet solutionSet, List<KeptTest> kept)
            throws IOException {
        if (solutionSet.size() == 1 || kept.isEmpty()) {
            return List.of();
        }
        Location scratch = draft.scratch();
        Picked picked = draft.cluster()
                .run("choosing tests", List.of(kept), (all, worker) -> pick(solutionSet, all, scratch, worker))
                .get(0);
        if (!picked.tests.isEmpty()) {
            draft.adopt(picked.folder);
        }
        return picked.tests;
    }

    private static Picked pick(SolutionSet solutionSet, List<KeptTest> kept, Location scratch, Worker worker)
            throws IOException {
        Set<Integer> left = new TreeSet<>();
        kept.forEach(test -> left.addAll(test.failures().keySet()));
        ToLongFunction<KeptTest> gain =
                test -> test.failures().keySet().stream().filter(left::contains).count();
        Comparator<KeptTest> bestFirst = Comparator.comparingLong(gain)
                .reversed()
                .thenComparingLong(test -> test.input().length());
        List<KeptTest> untried = new ArrayList<>(kept);
        List<Standings.ChosenTest> chosen = new ArrayList<>();
        Location files = worker.folder(scratch).child("run");
        while (!untried.isEmpty()) {
            KeptTest best = Collections.min(untried, bestFirst);
            untried.remove(best);
            List<Integer> failed = failing(solutionSet, best, left, worker);
            if (!failed.isEmpty()) {
                String name = String.format(Locale.ROOT, "%02d", chosen.size() + 1);
                Location folder = files.child(RunFiles.TESTS);
                best.input().copyTo(worker.storage(), folder.child(name + ".in"));
                best.expected().copyTo(worker.storage(), folder.child(name + ".ans"));
                List<String> fails = failed.stream()
                        .map(each -> requireNonNull(solutionSet.nameOf(each)))
                        .toList();
                chosen.add(new Standings.ChosenTest(name, best.source(), fails));
                failed.forEach(left::remove);
            }
            untried.removeIf(test -> gain.applyAsLong(test) == 0);
        }
        return new Picked(chosen, files);
    }

    private static List<Integer> failing(SolutionSet solutionSet, KeptTest kept, Set<Integer> solutions, Worker worker)
            throws IOException {
        if (!solutionSet.stress().shrink()) {
            return solutions.stream().filter(kept.failures()::containsKey).toList();
        }
        TestFile test = kept.read(worker.storage(), solutionSet);
        List<Integer> failing = new ArrayList<>();
        for (int solution : solutions) {
            try (SolutionRunner runner = solutionSet.open(solution, worker)) {
                if (runner.attempt(test).verdict() != Verdict.AC) {
                    failing.add(solution);
                }
            }
        }
        return failing;
    }
}
