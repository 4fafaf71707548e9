package bitwalk.job.engine;

import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.work.State;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Where a job's rows go. It lives on the driver, and sends writers to the tasks. Each task's writers fill a state, and the states merge. */
public interface Sink<S extends State<S>> {
    /** The state of no rows. No two sinks of a job have the same class of state. */
    S empty();

    /** Before any input is read. It may take a lock, or refuse the job. */
    default void begin(Draft draft) throws IOException {}

    /** Once the source is split, and before any case is solved. It may still refuse the job. */
    List<Writer<S>> writers(Draft draft) throws IOException;

    /** Puts what the tasks have left in its place, and says so in the outcome. */
    void finish(S all, Draft draft, Outcome outcome) throws IOException;

    @FunctionalInterface
    interface Writer<S> extends Serializable {
        PartWriter open(TaskAttempt task, S state) throws IOException;
    }
}
