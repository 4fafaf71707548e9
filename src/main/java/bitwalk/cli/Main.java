package bitwalk.cli;

import bitwalk.input.ReadOptions;
import bitwalk.job.ExitStatus;
import bitwalk.problem.CaseLimit;
import java.util.List;

/** The entry point, for the launcher and for spark-submit. */
public final class Main {
    private static volatile boolean sparkBorrowed;

    private Main() {}

    public static void main(String[] args) {
        Streams streams = Streams.standard();
        int status = run(List.of(args), streams);
        if ("yarn".equals(System.getProperty("spark.master")) && SparkOptions.isClusterDeployMode()) {
            YarnDriver.register(streams);
        }
        // YARN and Kubernetes judge a driver by how main ends: a return is success, and an exception is failure.
        // And an exit would take down whoever lent us their Spark.
        if (status != ExitStatus.OK && (sparkBorrowed || SparkOptions.isClusterDeployMode())) {
            // YARN shows this message and none of our output, so it repeats the cause.
            String cause = streams.complaints().isEmpty() ? "" : ": " + String.join("; ", streams.complaints());
            throw new IllegalStateException(
                    "bitwalk ended with exit status " + status + new Secrets(List.of(args)).hiddenIn(cause));
        }
        if (status != ExitStatus.OK) {
            System.exit(status);
        }
    }

    /** Told by the command, since asking Spark here would load it for those that need none. */
    static void noteSparkBorrowed() {
        sparkBorrowed = true;
    }

    static int run(List<String> args, Streams streams) {
        // A judge may start `answer` thousands of times, and parsing options would be most of each start.
        if (!args.isEmpty()
                && args.get(0).equals("answer")
                && (args.size() == 1
                        || (args.size() == 2
                                && !args.get(1).startsWith("-")
                                && !args.get(1).contains("@")))) {
            return AnswerCommand.answer(
                    args.size() == 2 ? args.get(1) : null, ReadOptions.DEFAULT, false, CaseLimit.DEFAULT, streams);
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
