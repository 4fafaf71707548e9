package bitwalk.run.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.solve.CaseSolver;
import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import bitwalk.work.States;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One attempt of a task, as its judge and its sinks see it. Closing it closes its spools. */
public final class TaskAttempt implements Closeable {
    private final Worker worker;
    private final int number;
    private final Location scratch;
    private final Location files;
    private final States states = new States();
    private final Map<String, Spool> spools = new HashMap<>();

    private @Nullable CaseSolver solver;

    /** No other attempt writes to these two folders. */
    public TaskAttempt(Worker worker, int number, Location scratch, Location files) {
        this.worker = worker;
        this.number = number;
        this.scratch = scratch;
        this.files = files;
    }

    public Worker worker() {
        return worker;
    }

    public Storage storage() {
        return worker.storage();
    }

    /** The task's number, which is that of its part file. */
    public int number() {
        return number;
    }

    /** For what becomes part of the run, laid out as that is. */
    public Location files() {
        return files;
    }

    /** For what the driver or a later task needs, and the run doesn't. */
    public Location scratch() {
        return scratch;
    }

    /** The spool of this name, which is made when it is first asked for. */
    public Spool spool(String name) throws IOException {
        Spool spool = spools.get(name);
        if (spool == null) {
            spool = new Spool(storage(), scratch.child(name));
            spools.put(name, spool);
        }
        return spool;
    }

    /** The one solver of the task, so that its judge and sinks stay within its memory. */
    public CaseSolver solver() {
        return requireNonNull(solver);
    }

    public void solveWith(CaseSolver tuned) {
        solver = tuned;
    }

    /** What the task returns, once its writers are closed. */
    public States states() {
        return states;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(spools.values().toArray(Closeable[]::new));
    }
}
