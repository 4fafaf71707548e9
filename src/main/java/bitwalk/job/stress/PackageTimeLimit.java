package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Task;
import bitwalk.judge.Judge;
import bitwalk.judge.Judgement;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.TestFile;
import bitwalk.judge.solution.Judging;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Work;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/** Works out the time limit of a package that states none, from what its right solutions need. They run on every test for that. */
final class PackageTimeLimit implements Judge {
    private static final long PATIENCE_MS = 30_000;

    /** A solution that takes longer sets no limit, and then fails under that of the others. */
    private static final long TOO_SLOW = Long.MAX_VALUE;

    private final SolutionSet solutionSet;
    private final Map<Integer, SolutionRunner> runners = new HashMap<>();
    private final Map<Integer, Long> slowest = new HashMap<>();

    private PackageTimeLimit(SolutionSet solutionSet) {
        this.solutionSet = solutionSet;
    }

    /** The same solutions, with that limit if there is one to work out. */
    static SolutionSet applyTo(SolutionSet given, Draft draft, Pipeline pipeline, List<Task> tasks) throws IOException {
        Judging.Timing timing = given.rules().timing();
        if (timing == null || given.rules().judging().cpuLimitMs() != null) {
            return given;
        }
        List<Integer> right = IntStream.range(0, given.size())
                .filter(solution -> given.testsOfPackage()
                        && timing.bounds(given.solutions().get(solution).expected()))
                .boxed()
                .toList();
        if (right.isEmpty() && timing.stated()) {
            throw new RefusedException(
                    "the package's time_multipliers need its own tests and accepted solutions; give it to --input and --solution, or give --cpu-limit");
        }
        SolutionSet patient = given.limitedTo(PATIENCE_MS);
        Location scratch = draft.scratch();
        Work<Task, Map<Integer, Long>> time = (task, worker) -> {
            try (PackageTimeLimit judge = new PackageTimeLimit(patient)) {
                for (int solution : right) {
                    judge.runners.put(solution, patient.open(solution, worker));
                }
                new Pipeline(pipeline.reading(), PathNotation.NONE, pipeline.caseLimit(), unused -> judge, List.of())
                        .runAside(task, worker, scratch);
                return judge.slowest;
            }
        };
        Map<Integer, Long> needs = new HashMap<>();
        for (Map<Integer, Long> some : draft.cluster().run("timing", right.isEmpty() ? List.of() : tasks, time)) {
            some.forEach((solution, nanos) -> needs.merge(solution, nanos, Math::max));
        }
        return needs.values().stream()
                .filter(nanos -> nanos != TOO_SLOW)
                .max(Long::compare)
                .map(nanos -> given.limitedTo(timing.limitFor(nanos)))
                .orElse(given);
    }

    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        TestFile test = TestFile.of(
                file.content(),
                results.all(),
                solutionSet.checkerFor(file.name().source()));
        for (Map.Entry<Integer, SolutionRunner> runner : runners.entrySet()) {
            if (test != null && slowest.getOrDefault(runner.getKey(), 0L) != TOO_SLOW) {
                Judgement first = runner.getValue().attempt(test).judgements().get(0);
                slowest.merge(
                        runner.getKey(),
                        first.verdict() == Verdict.TLE
                                ? TOO_SLOW
                                : requireNonNull(first.usage()).nanos(),
                        Math::max);
            }
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(runners.values().toArray(Closeable[]::new));
    }
}
