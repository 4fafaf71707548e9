package bitwalk.spark;

import static java.util.Objects.requireNonNullElse;

import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import bitwalk.work.Work;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Runs tasks on a borrowed Spark context. It changes none of the context's settings, and never stops it. */
public final class SparkCluster implements Cluster, AutoCloseable {
    private static final long PROGRESS_MILLIS = 200;
    private static final long MOMENT_MILLIS = 100;

    private final String name;
    private final Lender lender;
    private final Storage storage;
    private final Feedback feedback;
    private final Duration driverTimeBefore = driverTime();
    private @Nullable Loan loan;

    /** Whoever owns the context. It is asked only when a task is to run, so a refusal needn't wait for Spark to start. */
    public interface Lender {
        JavaSparkContext context() throws IOException;

        String master();

        /** Whether Spark may know tables by name. */
        boolean hasCatalog();

        Configuration hadoopConfiguration();
    }

    /** Gives a task its {@link Worker}. */
    public record Handle(Broadcast<SerializableConfiguration> configuration) implements Serializable {
        public SparkWorker worker() {
            SparkWorker.applyTableSetting();
            return new SparkWorker(new Storage(configuration.value().value()), TaskContext.get());
        }
    }

    private record Loan(JavaSparkContext context, Handle handle, RunningTasks running, Duration waited) {}

    /** {@code name} stands before what each job does, in Spark's UI. */
    public SparkCluster(String name, Lender lender, Feedback feedback) {
        this.name = name;
        this.lender = lender;
        this.storage = new Storage(lender.hadoopConfiguration());
        this.feedback = feedback;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public Feedback feedback() {
        return feedback;
    }

    @Override
    public String master() {
        return lender.master();
    }

    @Override
    public boolean isLocal() {
        return SparkWorker.isLocal(master());
    }

    @Override
    public int cores() throws IOException {
        return context().defaultParallelism();
    }

    public JavaSparkContext context() throws IOException {
        return loan().context;
    }

    public Handle handle() throws IOException {
        return loan().handle;
    }

    /** An RDD with a partition for each item. */
    public <T> JavaRDD<T> spread(List<T> items) throws IOException {
        return context()
                .parallelize(items.stream().map(item -> Packed.of(item).bytes()).toList(), Math.max(1, items.size()))
                .map(bytes -> new Packed<T>(bytes).get());
    }

    @Override
    public <T, R> List<R> run(Activity activity, List<T> items, Work<T, R> work) throws IOException {
        return items.isEmpty()
                ? List.of()
                : run(activity, spread(items), (only, worker) -> work.run(only.next(), worker));
    }

    /** Runs one task for each partition of an RDD. */
    public <T, R> List<R> run(String activity, JavaRDD<T> rdd, Work<Iterator<T>, R> work) throws IOException {
        return run(new Activity(activity, 0, rdd.getNumPartitions()), rdd, work);
    }

    private <T, R> List<R> run(Activity activity, JavaRDD<T> rdd, Work<Iterator<T>, R> work) throws IOException {
        Handle handle = handle();

        JavaRDD<byte[]> results = rdd.mapPartitions(items -> {
            SparkWorker worker = handle.worker();
            try {
                byte[] result = Packed.of(work.run(items, worker)).bytes();
                worker.reportBytes();
                return List.of(result).iterator();
            } catch (Exception | OutOfMemoryError e) {
                if (Reason.rootOf(e) instanceof OutOfMemoryError) {
                    // With that error as a cause, Spark would end the JVM, and in a local run the driver with it.
                    throw new IOException("a task ran " + Reason.OUT_OF_MEMORY);
                }
                throw e;
            }
        });
        RunningTasks running = loan().running;
        JavaFutureAction<List<byte[]>> job = running.submit(name + ": " + activity.name(), results::collectAsync);
        try {
            return await(job, () -> running.showProgress(activity, feedback)).stream()
                    .map(bytes -> new Packed<R>(bytes).get())
                    .toList();
        } finally {
            feedback.idle();
        }
    }

    /** Does work that needs no Spark. If that takes more than a moment, a local Spark starts meanwhile. */
    public <T> T whileStarting(IOSupplier<T> work) throws IOException {
        if (loan != null || !isLocal()) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        new Thread(task, "bitwalk listing").start();
        try {
            try {
                return task.get(MOMENT_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                context();
                return task.get();
            }
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            task.cancel(true);
        }
    }

    /** Runs queries of Spark SQL, whose jobs then count as ours. */
    public <T> T query(String activity, IOSupplier<T> queries) throws IOException {
        try {
            return loan().running.query(name + ": " + activity, queries.asSupplier());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    public boolean hasCatalog() {
        return lender.hasCatalog();
    }

    @Override
    public Spent spent() {
        Duration driver = driverTime().minus(driverTimeBefore);
        if (loan == null) {
            return new Spent(null, Duration.ZERO, driver);
        }
        // Spark tells its listeners a little late.
        loan.running.awaitNone();
        return new Spent(
                loan.context.sc().applicationId(),
                loan.waited.plus(loan.running.waited()),
                isLocal() ? driver : driver.plus(loan.running.processorTime()));
    }

    private static Duration driverTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void awaitStragglers() {
        if (loan != null) {
            loan.running.awaitNone();
        }
    }

    /** Takes back what it had added to the context. */
    @Override
    public void close() {
        if (loan != null) {
            loan.running.close();
        }
    }

    private Loan loan() throws IOException {
        if (loan == null) {
            long start = System.nanoTime();
            JavaSparkContext context = lender.context();
            loan = new Loan(
                    context,
                    new Handle(context.broadcast(new SerializableConfiguration(storage.configuration()))),
                    new RunningTasks(context.sc()),
                    Duration.ofNanos(System.nanoTime() - start));
        }
        return loan;
    }

    private static <R> R await(JavaFutureAction<R> job, Runnable progress) throws IOException {
        while (true) {
            try {
                return job.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                progress.run();
            } catch (ExecutionException e) {
                throw new IOException(Reason.of(requireNonNullElse(e.getCause(), e)), e.getCause());
            } catch (InterruptedException e) {
                job.cancel(true);
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted");
            }
        }
    }
}
