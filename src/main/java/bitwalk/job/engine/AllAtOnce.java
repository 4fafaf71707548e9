package bitwalk.job.engine;

import bitwalk.job.divide.DividedSearch;
import bitwalk.run.commit.Journal;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.source.Source;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import bitwalk.work.States;
import bitwalk.work.Work;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Runs all tasks as one Spark job. The journal records each that finishes, so {@code --resume} runs only the others. Of a task's attempts
 * just one counts, with its files and its states. So however often Spark retries, every case is there once, and files and counts agree.
 */
public record AllAtOnce(Source.Unit unit) implements Schedule {
    public AllAtOnce() {
        this(Source.Unit.CASE);
    }

    /** The costliest tasks go first, so that none is left to run alone at the end. The states merge in the order of the input. */
    @Override
    public States run(Draft draft, Pipeline pipeline) throws IOException {
        Cluster cluster = draft.cluster();
        Journal journal = draft.journal();
        List<Task> tasks = journal.remember(draft.storage(), "planner", draft::planner)
                .pack(draft.catalog().splits(), 0);
        Map<Integer, States> done = new TreeMap<>();
        cluster.run(
                        "resuming",
                        cluster.deal(List.copyOf(draft.keptTasks()), 1000),
                        (numbers, worker) -> journal.recordsOf(worker.storage(), numbers))
                .forEach(done::putAll);
        if (!done.isEmpty()) {
            cluster.feedback()
                    .warning("resuming: " + done.size() + " of " + tasks.size()
                            + " tasks are kept from the interrupted run");
        }
        boolean divides = cluster.cores() > 1 || !cluster.isLocal();
        List<TaskRun> tries = tasks.stream()
                .filter(task -> !done.containsKey(task.number()))
                .sorted(Comparator.comparingLong(Task::effort).reversed())
                .map(task -> new TaskRun(task, divides, Map.of()))
                .toList();
        TaskCommitter commits = draft.journaledTasks();
        Work<TaskRun, States> work = (task, worker) -> task.run(pipeline, commits, worker);
        List<Long> efforts = tries.stream().map(each -> each.task().effort()).toList();
        List<States> results =
                cluster.run(new Cluster.Activity("solving", done.size(), tasks.size(), efforts), tries, work);
        IntStream.range(0, tries.size())
                .forEach(i -> done.put(tries.get(i).task().number(), results.get(i)));

        Location tables = cluster.isLocal() ? null : draft.scratch().child("tables");
        List<TaskRun> again =
                TaskRun.settle(tries, results, new DividedSearch(cluster, journal, tables, pipeline.caseLimit()));
        List<States> retried = cluster.run("finishing", again, work);
        IntStream.range(0, again.size())
                .forEach(i -> done.put(again.get(i).task().number(), retried.get(i)));

        States all = new States();
        done.values().forEach(all::merge);
        return all;
    }
}
