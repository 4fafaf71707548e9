package bitwalk.work;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.InterruptedIOException;
import java.util.List;

/** One attempt of one task, as its code sees it. */
public interface Worker {
    /** The driver's file systems. */
    Storage storage();

    /** The value of the {@code executor} column. */
    String executor();

    /** The bytes that this task's searches may take. */
    long memory();

    /** A folder below {@code scratch} that no other attempt of any task writes to. */
    Location folder(Location scratch);

    /** The variables of this JVM's environment that were set for it alone, and that a user's program must not inherit. */
    default List<String> privateVariables() {
        return List.of();
    }

    /** Tells the cluster's metrics what the task has done. */
    default void reportRecords(long casesRead, long rowsWritten) {}

    boolean isCancelled();

    default void stopIfCancelled() throws InterruptedIOException {
        if (isCancelled()) {
            throw new InterruptedIOException("the task was cancelled");
        }
    }
}
