package bitwalk.run.rows;

import java.io.IOException;
import java.io.Serializable;

/**
 * Where a job's rows go. In each task it opens a writer, which may leave files for the run, records in a spool, and a
 * {@link bitwalk.work.State} for the driver. The driver commits what the merged state tells of.
 */
@FunctionalInterface
public interface Sink extends Serializable {
    PartWriter open(TaskAttempt task) throws IOException;
}
