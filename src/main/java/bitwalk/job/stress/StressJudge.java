package bitwalk.job.stress;

import bitwalk.judge.Judge;
import bitwalk.judge.JudgedSolution;
import bitwalk.judge.Judgement;
import bitwalk.judge.SolutionJudge;
import bitwalk.judge.TestFile;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.search.Budget;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/**
 * The judge of one task of a stress test. It counts the failing files, and keeps those that may be saved: each
 * solution's first few of each verdict, and for each set of solutions that fail together, the smallest file.
 */
final class StressJudge implements Judge {
    private static final int MOST_SETS = 64;

    private final TaskAttempt task;
    private final SolutionSet solutionSet;
    private final Rounds.Round round;
    private final List<Integer> solutions;
    private final List<JudgedSolution> opened = new ArrayList<>();
    private final SolutionResults results;
    private final Map<Set<Integer>, Long> smallest = new HashMap<>();
    private final Map<Map.Entry<Integer, Verdict>, Integer> failures = new HashMap<>();
    private final boolean needless;

    StressJudge(TaskAttempt task, Budget budget, SolutionSet solutionSet, Rounds.Round round) throws IOException {
        this.task = task;
        this.solutionSet = solutionSet;
        this.round = round;
        this.results = task.states().get(SolutionResults.class, SolutionResults::new);
        this.needless =
                round.queued().contains(task.number()) && round.shared().hasEnough(task.storage(), round.wanted());
        this.solutions =
                needless ? List.of() : round.wanted().keySet().stream().sorted().toList();
        try {
            for (int solution : solutions) {
                opened.add(solutionSet.open(solution, task.worker(), task.solver(), budget));
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(opened.toArray(Closeable[]::new));
            throw e;
        }
    }

    @Override
    public void judge(ContestFile file, Results cases, Verdicts out) throws IOException {
        new SolutionJudge(opened, this::judged).judge(file, cases, out);
    }

    /** False once any solution has had this task's share of the failures that stop it. */
    @Override
    public boolean wantsMore() {
        return !needless
                && results.failingFiles.entrySet().stream()
                        .allMatch(count -> count.getValue() < round.share(count.getKey()));
    }

    private void judged(String source, TestFile test, List<JudgedSolution.Performance> performances)
            throws IOException {
        Map<Integer, JudgedSolution.Performance> failed = new HashMap<>();
        boolean isEarly = false;
        for (int i = 0; i < solutions.size(); i++) {
            int solution = solutions.get(i);
            for (Judgement judgement : performances.get(i).judgements()) {
                results.sightingsOf(solution).addAll(solutionSet.sightings(solution, source, judgement.verdict()));
            }
            Verdict verdict = performances.get(i).verdict();
            if (verdict != Verdict.AC) {
                failed.put(solution, performances.get(i));
                isEarly |= failures.merge(Map.entry(solution, verdict), 1, Integer::sum) <= FailureSaver.MOST_SAVED;
                if (solutionSet.countsTowardsStop(solution, source, verdict)) {
                    results.failingFiles.merge(solution, 1L, Long::sum);
                }
            }
            Optional<String> why = opened.get(i).runner().whyNeverStarted();
            if (why.isPresent()) {
                results.whyNeverStarted.put(solution, why.get());
            } else {
                results.whyNeverStarted.remove(solution);
                results.started.add(solution);
            }
        }
        Set<Integer> failing = Set.copyOf(failed.keySet());
        Long least = smallest.get(failing);
        if (!failing.isEmpty()
                && (isEarly || (least == null ? smallest.size() < MOST_SETS : test.input().length < least))) {
            smallest.merge(failing, (long) test.input().length, Math::min);
            results.kept.add(KeptTest.write(task.spool("failures"), source, test, failed));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened.toArray(Closeable[]::new));
        round.shared().post(task.worker(), results.failingFiles);
    }
}
