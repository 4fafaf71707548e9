package bitwalk.job.engine;

import bitwalk.spark.SparkWorkers;
import java.io.IOException;
import java.util.function.Function;

/** A command that writes a run folder. */
public interface Job<R extends JobResult> {
    /** {@code summary} words the result for {@code _summary.txt}. */
    R run(SparkWorkers spark, RunRequest request, Function<R, String> summary) throws IOException;
}
