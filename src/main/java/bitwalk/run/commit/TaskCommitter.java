package bitwalk.run.commit;

import bitwalk.run.rows.TaskAttempt;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import bitwalk.work.States;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** A {@link Committer}'s part in each task. It sees to it that the files and states of just one attempt count. */
public interface TaskCommitter extends Serializable {
    /** Runs an attempt and commits it. The states may be those of another attempt, which got there first. */
    States run(int task, Worker worker, IOConsumer<TaskAttempt> work) throws IOException;

    /** Leaves in the draft only the files of these names, which are those of the attempts that count. */
    default void sweep(Cluster cluster, Set<String> names) throws IOException {}

    /**
     * Each attempt writes to a folder of its own in {@code scratch}, from where the driver takes the files.
     *
     * @param journal null for tasks whose attempts may differ in what they do. Then the one that Spark reports counts
     */
    record InScratch(
            SharedFolderProbe probe,
            Location scratch,
            @Nullable Journal journal) implements TaskCommitter {
        @Override
        public States run(int task, Worker worker, IOConsumer<TaskAttempt> work) throws IOException {
            probe.check(worker);
            Location own = worker.folder(scratch);
            TaskAttempt attempt = new TaskAttempt(worker, task, own, own.child("run"));
            States done = PartFiles.of(attempt, work);
            return journal == null ? done : journal.record(attempt, done);
        }
    }
}
