package bitwalk.job.stress;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Part;
import bitwalk.job.engine.Task;
import bitwalk.judge.solution.Expectation;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.NaturalOrder;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A stress test, run as a series of small Spark jobs. So it can stop soon after enough failures, and still commit every row
 * that it judged; a cancelled job would lose the rows of its running tasks.
 *
 * <p>A local round has a task for each core. On a cluster more tasks queue behind those, since Spark asks for executors only
 * while tasks are pending. A queued task doesn't begin once a solution has had enough failures. A task
 * stops for all its solutions at once, and the next round goes on with those that are left, so none of them misses a file.
 *
 * @param untried how many cases were left when the last solution stopped
 * @param stopped the solutions that did not get every file
 */
public record Rounds(List<StressTask.Outcome> outcomes, long untried, Set<Integer> stopped) {

    /** How many tasks a cluster's round has for each core. More would delay the stop, since each must look at the shared counts. */
    private static final int TASKS_PER_CORE = 32;

    /** Starting a round, with its supervisors and part files, takes a small share of this. */
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** {@code queued} tells that there was no core for the task when its round began. */
    private record Turn(Task task, boolean queued) {}

    /**
     * Throws {@link bitwalk.storage.RefusedException} if a command starts for no file.
     *
     * @param mayJoin whether tasks are joined once a round has shown them to be quick
     */
    public static Rounds run(Workers workers, StressTask stressTask, List<Task> tasks, boolean mayJoin)
            throws IOException {
        List<StressTask.Outcome> outcomes = new ArrayList<>();
        Deque<Task> waiting = new ArrayDeque<>(tasks);
        int numbered = tasks.size();
        long joinable = 1;
        StopRule failures = new StopRule(stressTask.solutionSet());
        Set<Integer> finishers = Set.of();
        while (!waiting.isEmpty() && !failures.wanted().isEmpty()) {
            int cores = workers.cores();
            int size = Math.min(waiting.size(), workers.isLocal() ? cores : TASKS_PER_CORE * cores);
            long joined = Math.min(joinable, waiting.size() / size);
            int doneBefore = numbered - waiting.size();
            long start = System.nanoTime();
            List<Turn> round = IntStream.range(0, size)
                    .mapToObj(i -> new Turn(take(waiting, joined), i >= cores))
                    .toList();
            SharedFailureCounts shared = new SharedFailureCounts(
                    stressTask.pipeline().delivery().scratch().child("failures-" + UUID.randomUUID()));
            Map<Integer, Long> wanted = failures.wanted();
            Map<Integer, Long> allowed = new HashMap<>(wanted);
            allowed.replaceAll((solution, count) -> Math.max(1, count / size));
            List<List<StressTask.Outcome>> done =
                    workers.run(new Workers.Activity("testing", doneBefore, numbered), round, (turn, worker) -> {
                        if (turn.queued && shared.hasEnough(worker.storage(), wanted)) {
                            return List.of();
                        }
                        StressTask.Outcome outcome = stressTask.run(turn.task, worker, allowed);
                        shared.post(worker, outcome.failingFiles());
                        return List.of(outcome);
                    });
            joinable = mayJoin ? Math.max(1, joined * ROUND_NANOS / (System.nanoTime() - start)) : 1;
            for (int i = size - 1; i >= 0; i--) {
                if (done.get(i).isEmpty()) {
                    waiting.addFirst(round.get(i).task);
                    continue;
                }
                StressTask.Outcome outcome = done.get(i).get(0);
                failures.add(outcome, wanted.keySet());
                if (!outcome.part().untried().isEmpty()) {
                    waiting.addFirst(new Task(numbered++, outcome.part().untried()));
                }
            }
            done.forEach(outcomes::addAll);
            finishers = waiting.isEmpty() ? wanted.keySet() : Set.of();
        }
        failures.requireStarted();
        Set<Integer> stopped = IntStream.range(
                        0, tasks.isEmpty() ? 0 : stressTask.solutionSet().size())
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
        stopped.removeAll(finishers);
        return new Rounds(
                outcomes,
                countCases(
                        workers,
                        stressTask.pipeline().reading(),
                        waiting.stream().flatMap(task -> task.splits().stream()).toList()),
                stopped);
    }

    /** So many tasks as one. */
    private static Task take(Deque<Task> waiting, long count) {
        int number = waiting.element().number();
        return new Task(
                number,
                Stream.generate(waiting::remove)
                        .limit(count)
                        .flatMap(task -> task.splits().stream())
                        .toList());
    }

    Set<Expectation.Sighting> sightingsOf(int solution) {
        return outcomes.stream()
                .flatMap(outcome -> outcome.sightings().getOrDefault(solution, Set.of()).stream())
                .collect(Collectors.toSet());
    }

    public List<Part> parts() {
        return outcomes.stream().map(StressTask.Outcome::part).toList();
    }

    /** In the order of their sources. */
    List<KeptTest> kept() {
        return outcomes.stream()
                .flatMap(outcome -> outcome.kept().stream())
                .sorted(Comparator.comparing(KeptTest::source, NaturalOrder::compare))
                .toList();
    }

    private static long countCases(Workers workers, ReadOptions reading, List<Split> splits) throws IOException {
        // Counting is quick, so it is not worth a wait for more executors.
        List<Long> counts = workers.run("counting", Workers.deal(splits, 20_000, workers.cores()), (some, worker) -> {
            SplitReader reader = new SplitReader(worker, reading);
            long cases = 0;
            for (Split split : some) {
                cases += split.countCases(reader);
            }
            return cases;
        });
        return counts.stream().mapToLong(Long::longValue).sum();
    }
}
