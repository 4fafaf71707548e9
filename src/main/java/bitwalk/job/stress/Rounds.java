package bitwalk.job.stress;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.Task;
import bitwalk.judge.solution.Expectation;
import bitwalk.run.commit.PartFiles;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.NaturalOrder;
import bitwalk.work.States;
import bitwalk.work.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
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
public record Rounds(States states, long untried, Set<Integer> stopped) {

    /** How many tasks a cluster's round has for each core. More would delay the stop, since each must look at the shared counts. */
    private static final int TASKS_PER_CORE = 32;

    /** Starting a round, with its supervisors and part files, takes a small share of this. */
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /**
     * What the tasks of one round know of it.
     *
     * @param wanted how many more failures stop each solution that goes on
     * @param queued the tasks for which there was no core when it began
     */
    record Round(Map<Integer, Long> wanted, int tasks, Set<Integer> queued, SharedFailureCounts shared)
            implements Serializable {
        /** How many failures of a solution stop one task. */
        long share(int solution) {
            return Math.max(1, wanted.getOrDefault(solution, 0L) / tasks);
        }
    }

    /**
     * Throws {@link bitwalk.storage.RefusedException} if a command starts for no file.
     *
     * @param mayJoin whether tasks are joined once a round has shown them to be quick
     */
    public static Rounds run(
            Workers workers, Run run, Pipeline pipeline, SolutionSet solutionSet, List<Task> tasks, boolean mayJoin)
            throws IOException {
        States all = new States();
        StopRule stop = new StopRule(solutionSet, all.get(SolutionResults.class, SolutionResults::new));
        Deque<Task> waiting = new ArrayDeque<>(tasks);
        int numbered = tasks.size();

        long joinable = 1;
        Set<Integer> finishers = Set.of();
        while (!waiting.isEmpty() && !stop.wanted().isEmpty()) {
            int cores = workers.cores();
            int size = Math.min(waiting.size(), workers.isLocal() ? cores : TASKS_PER_CORE * cores);
            long joined = Math.min(joinable, waiting.size() / size);
            Workers.Activity activity = new Workers.Activity("testing", numbered - waiting.size(), numbered);
            List<Task> taken =
                    Stream.generate(() -> take(waiting, joined)).limit(size).toList();
            Round round = new Round(
                    stop.wanted(),
                    size,
                    taken.stream().skip(cores).map(Task::number).collect(Collectors.toSet()),
                    new SharedFailureCounts(run.committer().scratch().child("failures-" + UUID.randomUUID())));
            long start = System.nanoTime();
            List<States> results = run.executeRound(
                    activity,
                    taken,
                    pipeline.judgedBy(
                            task -> new StressJudge(task, pipeline.budget(task.worker()), solutionSet, round)));
            joinable = mayJoin ? Math.max(1, joined * ROUND_NANOS / (System.nanoTime() - start)) : 1;
            for (int i = size - 1; i >= 0; i--) {
                List<Split> untried = results.get(i)
                        .get(Pipeline.Untried.class, Pipeline.Untried::new)
                        .splits();
                if (!untried.isEmpty()) {
                    // A task that never began has written no part, so its number is still free.
                    boolean began = !results.get(i)
                            .get(PartFiles.class, PartFiles::new)
                            .folders()
                            .isEmpty();
                    waiting.addFirst(new Task(began ? numbered++ : taken.get(i).number(), List.copyOf(untried)));
                }
            }
            results.forEach(all::merge);
            finishers = waiting.isEmpty() ? round.wanted.keySet() : Set.of();
        }
        stop.requireStarted();
        recordUnbuilt(run, pipeline, solutionSet, numbered).forEach(all::merge);
        Set<Integer> stopped =
                IntStream.range(0, solutionSet.size()).boxed().collect(Collectors.toCollection(HashSet::new));
        stopped.removeAll(finishers);
        return new Rounds(
                all,
                countCases(
                        workers,
                        pipeline.reading(),
                        waiting.stream().flatMap(task -> task.splits().stream()).toList()),
                stopped);
    }

    /** One more task writes the rows of the solutions that don't build, if there are any. */
    private static List<States> recordUnbuilt(Run run, Pipeline pipeline, SolutionSet solutionSet, int number)
            throws IOException {
        List<Task> tasks = solutionSet.unbuilt().isEmpty()
                ? List.of()
                : List.of(new Task(number, List.copyOf(solutionSet.unbuilt())));
        return run.executeRound(
                new Workers.Activity("recording", 0, 1), tasks, pipeline.judgedBy(task -> Unbuilt.JUDGE));
    }

    /** Removes so many tasks, and merges them into one. */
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
        return states.get(SolutionResults.class, SolutionResults::new).sightingsOf(solution);
    }

    /** In the order of their sources. */
    List<KeptTest> kept() {
        return states.get(SolutionResults.class, SolutionResults::new).kept.stream()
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
