package bitwalk.job.divide;

import bitwalk.problem.BoundedSearch;
import bitwalk.run.commit.Mover;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.TableCache;
import bitwalk.search.TableFolder;
import bitwalk.solve.LongCase;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The way by which a large table gets from the one task that builds it to the table folders of all executors.
 *
 * @param folder in the run's scratch folder; null if all tasks share one JVM
 * @param name that of a case's best table so far; empty if it has none that is worth a file
 * @param paidFor the moves that the case had searched when that was built
 */
record SharedTables(@Nullable Location folder, String name, long paidFor) {
    /** The files that this JVM has tried to fetch. One that failed or came damaged would do so again. */
    private static final Set<Location> TRIED = new HashSet<>();

    /** Runs in one task. */
    SharedTables build(LongCase posed, long moves, Worker worker) throws IOException {
        boolean unused = fetch(worker.storage());
        try (BoundedSearch search = posed.open(new Budget(worker.memory(), CaseLimit.DEFAULT, worker::isCancelled))) {
            SharedTables built = new SharedTables(folder, search.buildTables(moves, /* evenLarge= */ true), moves);
            built.share(worker);
            return built;
        }
    }

    private void share(Worker worker) {
        TableFolder own = TableCache.OF_JVM.folder();
        Storage storage = worker.storage();
        try {
            if (folder != null && own != null && own.has(name) && !storage.exists(folder.child(name))) {
                // It gets its name only when it is whole.
                Location draft = worker.folder(folder).child(name);
                storage.write(draft, out -> own.copyOut(name, out));
                Mover.on(storage).move(List.of(new Mover.Move(draft, folder.child(name))));
            }
        } catch (IOException expected) {
            // The other executors build their own.
        }
    }

    /** Returns false if this executor lacks the table even so, and so must build its own. */
    boolean fetch(Storage storage) {
        TableFolder own = TableCache.OF_JVM.folder();
        if (folder == null || name.isEmpty()) {
            return true;
        }
        synchronized (TRIED) {
            if (own != null && !own.has(name) && TRIED.add(folder.child(name))) {
                try (InputStream in = storage.open(folder.child(name))) {
                    own.copyIn(name, in);
                } catch (IOException e) {
                    return false;
                }
            }
        }
        return own != null && own.has(name);
    }
}
