package bitwalk.spark;

import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.apache.spark.Success$;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.*;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.jspecify.annotations.Nullable;

/** Follows our own jobs on a context that may run others too: their progress, their cost, and whether a task still runs. Spark ends a job without waiting for the tasks that it cancels. */
final class RunningTasks extends SparkListener {
    private static final String OWNER = "bitwalk.owner";
    private static final String DESCRIPTION = "spark.job.description";
    private static final String STAGE_NAME = "callSite.short";
    private static final long PATIENCE_MILLIS = 10_000;

    private final SparkContext context;
    private final String id = UUID.randomUUID().toString();
    private final Set<Integer> jobs = new HashSet<>();

    /** For each stage of ours, its {@link #OWNER}: the id, and after that a name for the job if it is awaited. */
    private final Map<Integer, String> stages = new HashMap<>();

    private final Set<Long> tasks = new HashSet<>();
    private int openJobs;
    private long firstJob;
    private long firstTask;
    private long processorNanos;

    // The rest is only for progress, so it may count a task twice. An activity may take several jobs.
    private String activity = "";
    private long activityBegan;
    private long cases;
    private String newestJob = "";
    private final BitSet finished = new BitSet();

    RunningTasks(SparkContext context) {
        this.context = context;
        context.addSparkListener(this);
    }

    /** Starts one job that will be awaited. */
    <T> T submit(String description, Supplier<T> start) {
        String owner = id + "/" + UUID.randomUUID();
        synchronized (this) {
            newestJob = owner;
            finished.clear();
            if (!description.equals(activity)) {
                activity = description;
                cases = 0;
                activityBegan = 0;
            }
        }
        T job = asOurs(description, owner, start);
        synchronized (this) {
            openJobs++;
        }
        return job;
    }

    /** Has Spark SQL run any number of jobs. */
    <T> T query(String description, Supplier<T> queries) {
        return asOurs(description, id, queries);
    }

    /** It leaves this thread's properties as they were. */
    private <T> T asOurs(String description, String owner, Supplier<T> work) {
        Map<String, @Nullable String> before = new HashMap<>();
        Map.of(DESCRIPTION, description, STAGE_NAME, description, OWNER, owner).forEach((key, value) -> {
            before.put(key, context.getLocalProperty(key));
            context.setLocalProperty(key, value);
        });
        try {
            return work.get();
        } finally {
            before.forEach(context::setLocalProperty);
        }
    }

    synchronized void showProgress(Cluster.Activity of, Feedback feedback) {
        Duration elapsed = Duration.ofMillis(System.currentTimeMillis() - activityBegan);
        Feedback.Pace pace = cases == 0 ? null : new Feedback.Pace(cases, elapsed, of.shareAfter(finished));
        feedback.progress(of.name(), of.done() + (long) finished.cardinality(), of.total(), pace);
    }

    /** From the first job to the first task. */
    synchronized Duration waited() {
        return Duration.ofMillis(firstTask == 0 ? 0 : Math.max(0, firstTask - firstJob));
    }

    synchronized Duration processorTime() {
        return Duration.ofNanos(processorNanos);
    }

    synchronized void awaitNone() {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        try {
            while ((openJobs > 0 || !tasks.isEmpty()) && !context.isStopped() && System.nanoTime() - deadline < 0) {
                wait(10);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void close() {
        context.removeSparkListener(this);
    }

    @Override
    public synchronized void onJobStart(SparkListenerJobStart job) {
        String owner = ownerOf(job.properties());
        firstJob = firstJob == 0 && owner.startsWith(id) ? job.time() : firstJob;
        if (owner.startsWith(id + "/")) {
            jobs.add(job.jobId());
        }
    }

    @Override
    public synchronized void onJobEnd(SparkListenerJobEnd job) {
        openJobs -= jobs.remove(job.jobId()) ? 1 : 0;
    }

    @Override
    public synchronized void onStageSubmitted(SparkListenerStageSubmitted stage) {
        if (ownerOf(stage.properties()).startsWith(id)) {
            stages.put(stage.stageInfo().stageId(), ownerOf(stage.properties()));
        }
    }

    @Override
    public synchronized void onTaskStart(SparkListenerTaskStart task) {
        if (stages.containsKey(task.stageId())) {
            tasks.add(task.taskInfo().taskId());
            firstTask = firstTask == 0 ? task.taskInfo().launchTime() : firstTask;
        }
        if (activityBegan == 0 && newestJob.equals(stages.get(task.stageId()))) {
            activityBegan = task.taskInfo().launchTime();
        }
    }

    @Override
    public synchronized void onTaskEnd(SparkListenerTaskEnd task) {
        TaskMetrics metrics = task.taskMetrics();
        if (!tasks.remove(task.taskInfo().taskId()) || metrics == null) {
            return;
        }
        processorNanos += metrics.executorDeserializeCpuTime() + metrics.executorCpuTime();
        if (task.reason() instanceof Success$ && newestJob.equals(stages.get(task.stageId()))) {
            finished.set(task.taskInfo().partitionId());
            // Only the tasks that solve write records.
            cases += metrics.outputMetrics().recordsWritten() > 0
                    ? metrics.inputMetrics().recordsRead()
                    : 0;
        }
    }

    private static String ownerOf(@Nullable Properties properties) {
        return properties == null ? "" : properties.getProperty(OWNER, "");
    }
}
