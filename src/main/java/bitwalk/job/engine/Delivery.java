package bitwalk.job.engine;

import bitwalk.run.Checksums;
import bitwalk.run.commit.Mover;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.storage.Location;
import bitwalk.work.Work;
import bitwalk.work.Worker;
import bitwalk.work.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/** How the files of a task get into the draft of the run, once and from one attempt. */
public interface Delivery extends Serializable {
    /** The folder that the driver and all tasks share for what doesn't become part of the run. */
    Location scratch();

    AttemptFolder folder(Worker worker);

    /** Does a task's work and records it. The result may be that of another attempt, which got there first. */
    Journal.Done run(Task task, Worker worker, Work<Task, Part> work) throws IOException;

    /** Does a task's work, and takes the checksums of its files while they are at hand. */
    default Journal.Done attempt(Task task, Worker worker, Work<Task, Part> work) throws IOException {
        Part result = work.run(task, worker);
        Location run = folder(worker).run();
        List<Location> files = Mover.ofFolder(worker.storage(), run, run).stream()
                .map(Mover.Move::from)
                .toList();
        return new Journal.Done(result, Checksums.of(worker.storage(), run, files));
    }

    /** Leaves in the draft only the files of these names, which are those of the attempts that count. */
    default void sweep(Workers workers, Set<String> names) throws IOException {}

    /** Each attempt writes to a folder of its own in {@code scratch}, and the driver adopts the one that was recorded. */
    record ByDriver(Location scratch, Journal journal) implements Delivery {
        @Override
        public AttemptFolder folder(Worker worker) {
            return new AttemptFolder(worker.folder(scratch));
        }

        @Override
        public Journal.Done run(Task task, Worker worker, Work<Task, Part> work) throws IOException {
            return journal.record(worker.storage(), task.number(), attempt(task, worker, work), folder(worker));
        }
    }
}
