package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.judge.JudgedSolution;
import bitwalk.judge.TestFile;
import bitwalk.judge.Verdict;
import bitwalk.run.RunFiles;
import bitwalk.run.Standings;
import bitwalk.run.commit.RunFolder;
import bitwalk.run.rows.AttemptFolder;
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
    private record Picked(List<Standings.ChosenTest> tests, AttemptFolder folder) {}

    private TestPicker() {}

    /** Nothing is chosen for a lone solution, whose saved failures serve. */
    static List<Standings.ChosenTest> save(Workers workers, StressTask stressTask, List<KeptTest> kept, RunFolder run)
            throws IOException {
        if (stressTask.solutionSet().size() == 1 || kept.isEmpty()) {
            return List.of();
        }
        Picked picked = workers.run("choosing tests", List.of(kept), (all, worker) -> pick(stressTask, all, worker))
                .get(0);
        if (!picked.tests.isEmpty()) {
            run.adopt(List.of(picked.folder.run()));
        }
        return picked.tests;
    }

    private static Picked pick(StressTask stressTask, List<KeptTest> kept, Worker worker) throws IOException {
        Set<Integer> left = new TreeSet<>();
        kept.forEach(test -> left.addAll(test.verdicts().keySet()));
        ToLongFunction<KeptTest> gain =
                test -> test.verdicts().keySet().stream().filter(left::contains).count();
        List<KeptTest> untried = new ArrayList<>(kept);
        List<Standings.ChosenTest> chosen = new ArrayList<>();
        AttemptFolder attempt = stressTask.pipeline().folder(worker);
        while (!untried.isEmpty()) {
            KeptTest best = Collections.min(
                    untried, Comparator.comparingLong(gain).reversed().thenComparingLong(KeptTest::bytes));
            untried.remove(best);
            List<Integer> failed = failing(stressTask, best, left, worker);
            if (!failed.isEmpty()) {
                String name = String.format(Locale.ROOT, "%02d", chosen.size() + 1);
                Location folder = attempt.run().child(RunFiles.TESTS);
                worker.storage().concatenate(List.of(best.input()), folder.child(name + ".in"));
                worker.storage().concatenate(List.of(best.expected()), folder.child(name + ".ans"));
                chosen.add(new Standings.ChosenTest(
                        name,
                        best.source(),
                        failed.stream()
                                .map(each -> requireNonNull(stressTask
                                        .solutionSet()
                                        .solutions()
                                        .get(each)
                                        .name()))
                                .toList()));
                failed.forEach(left::remove);
            }
            untried.removeIf(test -> gain.applyAsLong(test) == 0);
        }
        return new Picked(chosen, attempt);
    }

    private static List<Integer> failing(StressTask stressTask, KeptTest kept, Set<Integer> solutions, Worker worker)
            throws IOException {
        if (!stressTask.solutionSet().stress().shrink()) {
            return solutions.stream().filter(kept.verdicts()::containsKey).toList();
        }
        TestFile test = kept.read(worker.storage(), stressTask.pipeline().reading());
        List<Integer> failing = new ArrayList<>();
        for (int solution : solutions) {
            try (JudgedSolution judged = stressTask.openAlone(solution, worker)) {
                if (judged.take(test).verdict() != Verdict.AC) {
                    failing.add(solution);
                }
            }
        }
        return failing;
    }
}
