package bitwalk.cli;

import bitwalk.job.ReusedAnswers;
import bitwalk.job.RunRows;
import bitwalk.job.engine.RunRequest;
import bitwalk.solve.PathNotation;
import bitwalk.spark.SparkCluster;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that solve the user's own cases. */
final class SolvingRunOptions extends ResumableRunOptions {
    @Option(
            names = "--reuse",
            paramLabel = "RUN",
            description = "Take from this run the answers of the cases that took it long.")
    @Nullable
    String reuse;

    @Override
    RunRequest.Reuse reuse(SparkCluster cluster, PathNotation notation) throws IOException {
        return reuse == null
                ? RunRequest.Reuse.NONE
                : new RunRequest.Reuse(reuse, ReusedAnswers.of(RunRows.open(cluster, reuse), notation.isWanted()));
    }
}
