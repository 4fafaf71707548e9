package bitwalk.cli;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.ExitStatus;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import java.util.List;

/** The entry point: for the launcher, for spark-submit, and for a program that calls it in its own JVM. */
public final class Main {
    private static final String SPARK_SUBMIT = "org.apache.spark.deploy.SparkSubmit";

    private Main() {}

    public static void main(String[] args) {
        boolean ownJvm = ownsJvm(new Throwable().getStackTrace());
        Streams streams = ownJvm ? Streams.standard() : Streams.ofHost();
        int status = run(List.of(args), streams);
        if ("yarn".equals(System.getProperty("spark.master")) && SparkOptions.isClusterDeployMode()) {
            YarnAttempt.register(streams);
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
            String file = args.size() == 2 ? args.get(1) : null;
            return new Answerer(file, ReadOptions.DEFAULT, PathNotation.NONE, CaseLimit.DEFAULT, streams).run();
        }
        Secrets secrets = new Secrets(args);
        String refusal = secrets.refusal();
        if (refusal != null) {
            streams.complain(refusal);
            return ExitStatus.CANNOT_START;
        }
        return Commands.execute(args, secrets.hiddenFrom(streams));
    }
}
