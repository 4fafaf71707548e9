package bitwalk.run.commit;

import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.UUID;

/**
 * A new file or folder in the making, which ends up whole or absent. It has a lock and a work folder beside it, named as
 * those of a {@link RunFolder} are. Unlike a run, it never replaces anything.
 */
public final class Draft implements Closeable {
    private final Storage storage;
    private final Location target;
    private final RunLock lock;
    private final Location work;
    private boolean closed;

    private Draft(Storage storage, Location target, RunLock lock) {
        this.storage = storage;
        this.target = target;
        this.lock = lock;
        this.work = RunFolder.beside(target, "work")
                .child(UUID.randomUUID().toString().substring(0, 8));
    }

    /** Locks the target and clears what a dead run left. */
    public static Draft begin(Storage storage, Location wanted, Takeover takeover) throws IOException {
        Location target = RunFolder.behindLink(storage, wanted);
        Draft draft = new Draft(storage, target, RunLock.acquire(storage, RunFolder.beside(target, "lock"), takeover));
        try {
            draft.clear();

            storage.makeFolders(draft.scratch());
            storage.copyMode(draft.work, draft.work, Draft::forWritersOnly);
            return draft;
        } catch (IOException | RuntimeException e) {
            draft.close();
            throw e;
        }
    }

    /** The files in the making don't have their own modes yet. Those who may write there, as executors must, keep their access. */
    private static int forWritersOnly(int mode) {
        return mode & ~((mode & 020) == 0 ? 070 : 0) & ~((mode & 02) == 0 ? 07 : 0);
    }

    /** What will become the target. */
    public Location content() {
        return work.child("new");
    }

    /** For the output of task attempts. It is deleted at the end. */
    public Location scratch() {
        return work.child("scratch");
    }

    public synchronized void publish() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the run was interrupted");
        }
        if (!lock.isHeld() || !isFree()) {
            throw new IOException("something else has taken " + target.shown());
        }
        storage.delete(target);
        if (!storage.renamesAtomically(target)) {
            storage.writeText(copyingMarker(), "");
        }
        storage.move(content(), target);
        storage.delete(copyingMarker());
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (lock.isHeld()) {
                clear();
            }
        } finally {
            lock.release();
        }
    }

    /** Whether the target is absent, or an empty folder. */
    public boolean isFree() throws IOException {
        Stat stat = storage.stat(target);
        return stat == null || (stat.isFolder() && storage.list(target).isEmpty());
    }

    private void clear() throws IOException {
        if (storage.exists(copyingMarker())) {
            storage.delete(target);
        }
        storage.delete(work.parent());
    }

    /** Where a rename copies file by file, this says that whatever is at the target is an unfinished copy of ours. */
    private Location copyingMarker() {
        return work.sibling("copying");
    }
}
