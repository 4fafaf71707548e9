package bitwalk.cli;

import bitwalk.cli.host.SparkHost;
import bitwalk.input.ReadOptions;
import bitwalk.job.engine.ExitStatus;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The entry point: for the launcher, for spark-submit, and for a program that calls it in its own JVM. */
public final class Main {
    private static final String SPARK_SUBMIT = "org.apache.spark.deploy.SparkSubmit";

    private Main() {}

    public static void main(String[] args) {
        boolean ownJvm = ownsJvm(new Throwable().getStackTrace());
        Streams streams = ownJvm ? Streams.standard() : Streams.ofHost();
        int status = run(List.of(args), streams);
        if ("yarn".equals(System.getProperty("spark.master")) && SparkOptions.isClusterDeployMode()) {
            YarnDriver.register(streams);
        }
        // YARN and Kubernetes judge a driver by how main ends: a return is success, and an exception is failure.
        // And an exit would take down whoever lent us their JVM.
        if (status != ExitStatus.OK && (!ownJvm || SparkOptions.isClusterDeployMode())) {
            // YARN shows this message and none of our output, so it repeats the cause.
            String cause = streams.complaints().isEmpty() ? "" : ": " + String.join("; ", streams.complaints());
            throw new IllegalStateException(
                    "bitwalk ended with exit status " + status + new Secrets(List.of(args)).hiddenIn(cause));
        }
        if (status != ExitStatus.OK) {
            System.exit(status);
        }
    }

    /** Whether {@code main} was called by the JVM itself, or by the spark-submit that the JVM was started for. */
    private static boolean ownsJvm(StackTraceElement[] stack) {
        int caller = 1;
        while (caller < stack.length && stack[caller].getClassName().contains(".reflect.")) {
            caller++;
        }
        return stack.length == 1
                || (caller < stack.length
                        && stack[caller].getClassName().equals("org.apache.spark.deploy.JavaMainApplication")
                        && stack[stack.length - 1].getClassName().equals(SPARK_SUBMIT));
    }

    static int run(List<String> args, Streams streams) {
        // A judge may start `answer` thousands of times, and parsing options would be most of each start.
        if (!args.isEmpty()
                && args.get(0).equals("answer")
                && (args.size() == 1
                        || (args.size() == 2
                                && !args.get(1).startsWith("-")
                                && !args.get(1).contains("://")))) {
            return AnswerCommand.answer(
                    args.size() == 2 ? args.get(1) : null,
                    ReadOptions.DEFAULT,
                    PathNotation.NONE,
                    CaseLimit.DEFAULT,
                    streams);
        }
        Secrets secrets = new Secrets(args);
        String refusal = secrets.refusal();
        if (refusal != null) {
            streams.complain(refusal);
            return ExitStatus.CANNOT_START;
        }
        return Commands.execute(args, secrets.hiddenFrom(streams));
    }

    /**
     * What YARN needs of a driver in cluster deploy mode. Such a driver registers with YARN when its Spark context starts. One
     * that ends before then is reported as a container that failed with status 13, whatever it returned or threw.
     */
    static final class YarnDriver {
        private YarnDriver() {}

        /** Starts a context and stops it again, unless this driver has had one. */
        static void register(Streams streams) {
            if (SparkHost.hasTriedToStart() || SparkHost.isSparkRunning()) {
                return;
            }
            // No task will run, so there is no need to wait for executors.
            try (SparkHost host =
                    SparkHost.owning("bitwalk", Map.of(), Map.of("spark.scheduler.minRegisteredResourcesRatio", "0"))) {
                host.context();
            } catch (IOException e) {
                streams.warn("YARN can't be told how the command ended: " + e.getMessage());
            }
        }
    }
}
