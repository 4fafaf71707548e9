package bitwalk.job.engine;

import bitwalk.source.Source;
import bitwalk.work.States;
import java.io.IOException;

/** How a job's splits become tasks, and when those run. */
public interface Schedule {
    /** Runs the pipeline, and merges the states of its tasks. */
    States run(Draft draft, Pipeline pipeline) throws IOException;

    /** The least that one task must have whole. */
    Source.Unit unit();
}
