package bitwalk.job.stress;

import bitwalk.job.InputSource;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.search.CaseLimit;
import bitwalk.spark.SparkCluster;
import java.io.IOException;
import java.util.List;

/** {@code stress}: gives contest files to solutions, judges what they print, and saves the files that tell them apart. */
public final class StressJob {
    private StressJob() {}

    /** What the command that tests a saved failure again begins and ends with. */
    public record Replay(String program, List<String> options) {}

    /** Builds the solutions. */
    public static Job of(SparkCluster spark, Stress stress, CaseSource source, CaseLimit limit, Replay replay)
            throws IOException {
        SolutionSet solutionSet = SolutionSet.prepare(spark, stress, source, limit);

        return new Job(
                "stress",
                solutionSet.stress().settings(),
                source,
                // Each round brings its own, which know how many failures are still wanted.
                Judges.NONE,
                List.of(
                        source instanceof InputSource ? RunFilesSink.OF_TESTED_INPUTS : RunFilesSink.OF_GENERATED,
                        new ResultsSink(solutionSet, replay)),
                new Rounds(solutionSet));
    }
}
