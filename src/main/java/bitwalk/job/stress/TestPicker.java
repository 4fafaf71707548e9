package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.judge.JudgedSolution;
import bitwalk.judge.TestFile;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.Standings;
import bitwalk.run.commit.Committer;
import bitwalk.solve.Verdict;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import bitwalk.work.Workers;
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
    static List<Standings.ChosenTest> save(Workers workers, Retest retest, List<KeptTest> kept, Committer committer)
            throws IOException {
        if (retest.solutionSet().size() == 1 || kept.isEmpty()) {
            return List.of();
        }
        Picked picked = workers.run("choosing tests", List.of(kept), (all, worker) -> pick(retest, all, worker))
                .get(0);
        if (!picked.tests.isEmpty()) {
            committer.adopt(List.of(picked.folder));
        }
        return picked.tests;
    }

    private static Picked pick(Retest retest, List<KeptTest> kept, Worker worker) throws IOException {
        Set<Integer> left = new TreeSet<>();
        kept.forEach(test -> left.addAll(test.failures().keySet()));
        ToLongFunction<KeptTest> gain =
                test -> test.failures().keySet().stream().filter(left::contains).count();
        List<KeptTest> untried = new ArrayList<>(kept);
        List<Standings.ChosenTest> chosen = new ArrayList<>();
        Location files = retest.files(worker);
        while (!untried.isEmpty()) {
            KeptTest best = Collections.min(
                    untried,
                    Comparator.comparingLong(gain)
                            .reversed()
                            .thenComparingLong(test -> test.input().length()));
            untried.remove(best);
            List<Integer> failed = failing(retest, best, left, worker);
            if (!failed.isEmpty()) {
                String name = String.format(Locale.ROOT, "%02d", chosen.size() + 1);
                Location folder = files.child(RunFiles.TESTS);
                best.input().copyTo(worker.storage(), folder.child(name + ".in"));
                best.expected().copyTo(worker.storage(), folder.child(name + ".ans"));
                chosen.add(new Standings.ChosenTest(
                        name,
                        best.source(),
                        failed.stream()
                                .map(each -> requireNonNull(retest.solutionSet()
                                        .solutions()
                                        .get(each)
                                        .name()))
                                .toList()));
                failed.forEach(left::remove);
            }
            untried.removeIf(test -> gain.applyAsLong(test) == 0);
        }
        return new Picked(chosen, files);
    }

    private static List<Integer> failing(Retest retest, KeptTest kept, Set<Integer> solutions, Worker worker)
            throws IOException {
        if (!retest.solutionSet().stress().shrink()) {
            return solutions.stream().filter(kept.failures()::containsKey).toList();
        }
        TestFile test = kept.read(worker.storage(), retest.pipeline().reading());
        List<Integer> failing = new ArrayList<>();
        for (int solution : solutions) {
            try (JudgedSolution judged = retest.open(solution, worker)) {
                if (judged.take(test).verdict() != Verdict.AC) {
                    failing.add(solution);
                }
            }
        }
        return failing;
    }
}
