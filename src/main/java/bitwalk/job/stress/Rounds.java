package bitwalk.job.stress;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Schedule;
import bitwalk.job.engine.Task;
import bitwalk.job.engine.TaskRun;
import bitwalk.run.commit.PartFiles;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.work.Cluster;
import bitwalk.work.States;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stress test, run as a series of small Spark jobs. So it can stop soon after enough failures, and still commit every row
 * that it judged; a cancelled job would lose the rows of its running tasks.
 *
 * <p>A local round has a task for each core. On a cluster more tasks queue behind those, since Spark asks for executors only
 * while tasks are pending. A queued task doesn't begin once a solution has had enough failures. A task
 * stops for all its solutions at once, and the next round goes on with those that are left, so none of them misses a file.
 */
public record Rounds(SolutionSet given) implements Schedule {
    /** The cost of starting a process, or of a reference search, in microseconds. */
    private static final long ATTEMPT_EFFORT = 10_000;

    /** How many tasks a cluster's round has for each core. More would delay the stop, since each must look at the shared counts. */
    private static final int TASKS_PER_CORE = 32;

    /** Starting a round, with its supervisors and part files, takes a small share of this. */
    private static final long ROUND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** No file is split, since a solution gets it whole. */
    @Override
    public Source.Unit unit() {
        return Source.Unit.FILE;
    }

    /** Throws {@link bitwalk.storage.RefusedException} if a command starts for no file. */
    @Override
    public States run(Draft draft, Pipeline pipeline) throws IOException {
        Cluster cluster = draft.cluster();
        Integer partitions = draft.request().partitions();
        List<Task> tasks = new Planner(
                        cluster.coresFor(draft.catalog().files() * given.size() * Source.Grain.FILE_EFFORT), partitions)
                .pack(draft.catalog().splits(), given.size() * ATTEMPT_EFFORT);
        SolutionSet solutionSet = PackageTimeLimit.applyTo(given, draft, pipeline, tasks);
        // Tasks are joined once a round has shown them to be quick.
        boolean mayJoin = cluster.isLocal() && partitions == null;
        States all = new States();
        // It lies in all, so each round's results are merged into it.
        SolutionResults soFar = all.of(new SolutionResults());
        soFar.judged = solutionSet;
        TaskCommitter commits = draft.unrecordedTasks();
        Deque<Task> waiting = new ArrayDeque<>(tasks);
        int numbered = tasks.size();

        long joinable = 1;

        while (!waiting.isEmpty() && !soFar.wanted(solutionSet).isEmpty()) {
            int cores = cluster.cores();
            int size = Math.min(waiting.size(), cluster.isLocal() ? cores : TASKS_PER_CORE * cores);
            long joined = Math.min(joinable, waiting.size() / size);
            Cluster.Activity activity = new Cluster.Activity("testing", numbered - waiting.size(), numbered);
            List<Task> taken =
                    Stream.generate(() -> take(waiting, joined)).limit(size).toList();
            StressJudge.Round round = new StressJudge.Round(
                    solutionSet,
                    soFar.wanted(solutionSet),
                    size,
                    taken.stream().skip(cores).map(Task::number).collect(Collectors.toSet()),
                    new SharedFailureCounts(draft.scratch().child("failures-" + UUID.randomUUID())));
            long start = System.nanoTime();
            Pipeline judged = pipeline.judgedBy(round);
            List<States> results = cluster.run(
                    activity, taken, (task, worker) -> new TaskRun(task, false, Map.of()).run(judged, commits, worker));
            joinable = mayJoin ? Math.max(1, joined * ROUND_NANOS / (System.nanoTime() - start)) : 1;
            for (int i = size - 1; i >= 0; i--) {
                List<Split> untried = results.get(i).of(new Pipeline.Untried()).splits();
                if (!untried.isEmpty()) {
                    // A task that never began has written no part, so its number is still free.
                    boolean began =
                            !results.get(i).of(new PartFiles()).folders().isEmpty();
                    waiting.addFirst(new Task(began ? numbered++ : taken.get(i).number(), List.copyOf(untried)));
                }
            }
            results.forEach(all::merge);
            soFar.finishers = waiting.isEmpty() ? round.wanted().keySet() : Set.of();
        }
        soFar.requireStarted(solutionSet);
        List<Split> left =
                waiting.stream().flatMap(task -> task.splits().stream()).toList();
        for (Unread unread : countUntried(cluster, pipeline.reading(), left)) {
            soFar.untried += unread.cases;
            all.add(unread.notes);
        }
        return all;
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

    private record Unread(long cases, Notes notes) {}

    /** Counting is quick, so it is not worth a wait for more executors. */
    private static List<Unread> countUntried(Cluster cluster, ReadOptions reading, List<Split> splits)
            throws IOException {
        return cluster.run("counting", Cluster.deal(splits, 20_000, cluster.cores()), (some, worker) -> {
            SplitReader reader = new SplitReader(worker, reading);
            long cases = 0;
            for (Split split : some) {
                cases += split.countCases(reader);
            }
            return new Unread(cases, reader.notes());
        });
    }
}
