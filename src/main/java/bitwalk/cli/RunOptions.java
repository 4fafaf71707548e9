package bitwalk.cli;

import bitwalk.cli.options.AtLeastOne;
import bitwalk.cli.options.CaseLimitOption;
import bitwalk.cli.options.LettersOption;
import bitwalk.cli.options.UsageException;
import bitwalk.job.ReusedAnswers;
import bitwalk.job.RunRows;
import bitwalk.job.engine.ExitStatus;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Summary;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.RunFormat;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that writes a run folder, and the running of it. */
class RunOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The run folder. Default: a new one under runs/.")
    @Nullable
    String output;

    @Option(names = "--format", paramLabel = "FORMAT", description = "parquet (the default) or text.")
    RunFormat format = RunFormat.PARQUET;

    @Option(names = "--overwrite", description = "Replace an earlier run at --output, once the new one is whole.")
    private boolean overwrite;

    @Option(
            names = "--break-lock",
            description = "Take over the output's lock from a run on another machine that you know is dead.")
    private boolean breakLock;

    @Option(names = "--path", description = "Also give one shortest sequence of moves for each case.")
    private boolean path;

    @Mixin
    LettersOption letters = new LettersOption();

    @Option(
            names = "--partitions",
            paramLabel = "N",
            converter = AtLeastOne.class,
            description = "How many tasks. Default: chosen by the work.")
    private @Nullable Integer partitions;

    @Mixin
    CaseLimitOption caseLimit = new CaseLimitOption();

    @Mixin
    private SparkOptions spark = new SparkOptions();

    /** Runs a job, prints its summary, and returns the exit status. */
    int run(Commands top, IOFunction<SparkCluster, Job> job) throws IOException {
        if (output == null ? SparkOptions.isClusterDeployMode() : output.isEmpty()) {
            throw new UsageException(
                    output == null ? "--output is required in cluster deploy mode" : "--output is empty");
        }
        boolean resumes = resumes();
        PathNotation notation = letters.notation(path);
        CaseLimit limit = caseLimit.limit();
        Instant started = Instant.now();
        Reported reported = spark.withSpark(top, cluster -> {
            Reported earlier = ofEarlierAttempt(cluster.storage());
            if (earlier != null) {
                return earlier;
            }
            RunRequest request = new RunRequest(
                    output,
                    overwrite,
                    new Takeover(breakLock, YarnAttempt.application()),
                    resumes,
                    format,
                    notation,
                    limit,
                    partitions,
                    reuse(cluster, notation),
                    started);
            Outcome outcome = job.apply(cluster).run(cluster, request);
            top.streams.runs().add(argumentFor(outcome.output(), cluster.storage()));
            return new Reported(outcome.summary(), outcome.hasFindings());
        });
        top.streams.printSummary(reported.summary);
        return spark.exitStatus(reported.hasFindings);
    }

    /** A plain path, unless that would lead to another file system. */
    private static String argumentFor(Location run, Storage storage) throws IOException {
        return run.isLocal() && storage.locate(run.path()).isLocal() ? run.path() : run.toString();
    }

    private record Reported(String summary, boolean hasFindings) {}

    /** YARN starts a failed application again, even one that failed only to report the findings of its finished run. */
    private @Nullable Reported ofEarlierAttempt(Storage storage) throws IOException {
        if (output == null || !YarnAttempt.isRetry()) {
            return null;
        }
        RunFiles run;
        try {
            run = RunFiles.open(storage, storage.locate(output));
        } catch (RefusedException notWhole) {
            return null;
        }
        int status = run.manifest().exitStatus();
        return Objects.equals(YarnAttempt.application(), run.manifest().applicationId()) && status != ExitStatus.FAILED
                ? new Reported(Summary.recall(storage, run), status == ExitStatus.FINDINGS)
                : null;
    }

    /** Whether the run goes on from an interrupted one. */
    boolean resumes() {
        return false;
    }

    RunRequest.Reuse reuse(SparkCluster cluster, PathNotation notation) throws IOException {
        return RunRequest.Reuse.NONE;
    }

    /** The options of the commands whose finished tasks are worth keeping: all that write a run, but {@code stress}. */
    static class Resumable extends RunOptions {
        @Option(
                names = "--resume",
                description =
                        "Go on from the finished tasks of an interrupted run at --output. With none, start afresh.")
        private boolean resume;

        @Override
        boolean resumes() {
            if (resume && output == null) {
                throw new UsageException("--resume needs the --output of the interrupted run");
            }
            return resume || YarnAttempt.isRetry();
        }
    }

    /** The options of the commands that solve the user's own cases. */
    static final class Solving extends Resumable {
        @Option(
                names = "--reuse",
                paramLabel = "RUN",
                description = "Take from this run the answers of the cases that took it long.")
        private @Nullable String reuse;

        @Override
        RunRequest.Reuse reuse(SparkCluster cluster, PathNotation notation) throws IOException {
            return reuse == null
                    ? RunRequest.Reuse.NONE
                    : new RunRequest.Reuse(reuse, ReusedAnswers.of(RunRows.open(cluster, reuse), notation.isWanted()));
        }
    }
}
