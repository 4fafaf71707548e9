package bitwalk.run.commit;

import static java.util.Objects.requireNonNull;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.Privacy;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.storage.Volume;
import bitwalk.work.Cluster;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Puts a run or a new table in place, whole or not at all. It has a form for file systems that rename a folder in one
 * step, and one for object stores and mount points. At a mount point, the lock and the work folder lie inside the target, and have no NAME.
 *
 * <pre>
 * NAME                    the target
 * .NAME.bitwalk-lock      see {@link RunLock}
 * .NAME.bitwalk-work/
 *     key                 names the driver that began the run, and says what the run is of
 *     DRIVER/scratch/     each driver has its own, so that a task of a dead one can't write into a later one's
 *     DRIVER/journal/     only for the driver that began the run
 *     DRIVER/run/         likewise: the draft of a run
 *     DRIVER/table        the draft of a table
 * </pre>
 */
public abstract sealed class Committer implements Closeable permits RenamingCommitter, InPlaceCommitter {
    /** What a run has found in the work folder. */
    public enum Found {
        NOTHING,
        ITS_OWN_WORK,
        OTHER_WORK
    }

    /** The run that has left its work here, with the folder of the driver that began it. */
    record Begun(Location folder, String key) {}

    final Storage storage;
    final Volume volume;
    final Location target;
    final Location work;
    final Mover mover;
    private final boolean mounted;
    private final Location driverFolder;
    /** That of the driver that began the run. */
    private Location firstDriverFolder;

    private @Nullable RunLock lock;
    /** Whether a put there shows a file only once it is whole, and has been seen to replace none. */
    private boolean putsAtomically;

    private @Nullable Location draft;
    private boolean keepsWork = true;

    Committer(Storage storage, Location target, Mover mover, boolean mounted) throws IOException {
        this.mounted = mounted;
        this.storage = storage;
        this.volume = storage.on(target);
        this.target = target;
        this.work = beside("work");
        this.mover = mover;
        this.driverFolder = newFolder();
        this.firstDriverFolder = driverFolder;
    }

    /** It holds no lock yet. A target that is a link stays one, and the new folder takes the place of what it leads to. */
    public static Committer at(Storage storage, Location wanted, Mover mover) throws IOException {
        Stat stat = storage.stat(wanted);
        Location target = stat != null && stat.link() ? storage.real(wanted) : wanted;
        boolean mounted = stat != null && storage.on(target).isMountPoint(target);
        return storage.on(target).renamesAtomically() && !mounted
                ? new RenamingCommitter(storage, target, mover)
                : new InPlaceCommitter(storage, target, mover, mounted);
    }

    /** Leaves a whole run at a place where a driver was killed in the middle of an overwrite. */
    public static void restoreIfInterrupted(Storage storage, Location run) throws IOException {
        try (Committer committer = at(storage, run, Mover.on(storage))) {
            if (committer.wasOverwriting() && !storage.exists(committer.target.child(RunFiles.SUCCESS))) {
                committer.lock(Takeover.NONE);
            }
        } catch (AccessDeniedException expected) {
            // A user may have the right to one prefix of a bucket, and to nothing beside it.
        }
    }

    /** Takes the lock until {@link #close}, and puts right what a killed overwrite has left. An interrupted run's work stays. */
    public void lock(Takeover takeover) throws IOException {
        lock = RunLock.acquire(storage, beside("lock"), takeover);
        putsAtomically = lock.putsAtomically();
        recover();
    }

    /** {@code key} is the same for two runs only if they would give the same rows. */
    public Found find(String key) throws IOException {
        Begun begun = resumable();
        return begun == null ? Found.NOTHING : begun.key.equals(key) ? Found.ITS_OWN_WORK : Found.OTHER_WORK;
    }

    /** Clears what an interrupted run has left, and starts an empty draft. For {@code shared}, see {@link Privacy#close}. */
    public void beginRun(String key, boolean shared) throws IOException {
        clearWork();
        clearDraftAtTarget();
        Privacy.close(storage, work, shared);
        storage.writeText(work.child("key"), driverFolder.name() + "\n" + key + "\n");
        draft = beginDraft(driverFolder);
    }

    /** Goes on with an interrupted run's draft. */
    public void resumeRun() throws IOException {
        firstDriverFolder = requireNonNull(begun()).folder;
        draft = requireNonNull(draftOf(firstDriverFolder));
    }

    /**
     * Takes the lock, and clears what a dead driver has left. Whatever is at the target is someone else's, even if it looks like an
     * unfinished run. A table is never resumed, and its draft may become a file.
     */
    public void beginTable(Takeover takeover, boolean shared) throws IOException {
        lock(takeover);
        clearWork();
        draft = driverFolder.child("table");
        Privacy.close(storage, work, shared);
        storage.makeFolders(scratch());
    }

    /** Whether a run that could be resumed outlives {@link #close}. It does unless the caller says otherwise. */
    public void keepWork(boolean keep) {
        keepsWork = keep;
    }

    public Location target() {
        return target;
    }

    /** What will become the target. */
    public Location draft() {
        return requireNonNull(draft);
    }

    /** For staged inputs and the output of task attempts. */
    public Location scratch() {
        return driverFolder.child("scratch");
    }

    public Journal journal() {
        return new Journal(firstDriverFolder.child("journal"), putsAtomically);
    }

    public SharedFolderProbe probe() {
        return new SharedFolderProbe(scratch().child("probe"), target);
    }

    /** Refuses to go on unless the executors see the work folder. */
    public void requireSeen(Cluster cluster) throws IOException {
        storage.writeText(probe().file(), "");
        probe().requireSeen(cluster);
    }

    /** For tasks that are recorded in the journal. */
    public TaskCommitter forTasks() {
        return putsAtomically
                ? new PuttingTaskCommitter(scratch(), journal(), draft(), probe())
                : new TaskCommitter.InScratch(probe(), scratch(), journal());
    }

    /** Moves the files below these folders into the draft. A folder outside the work folder has been put there already. */
    public void adopt(List<Location> folders) throws IOException {
        requireLock();
        List<Location> waiting = folders.stream().filter(work::holds).toList();
        if (!target.isLocal()) {
            mover.merge(storage, waiting, draft());
            return;
        }
        for (Location folder : waiting) {
            if (storage.exists(folder)) {
                merge(folder, draft());
            }
        }
    }

    /** On the local disk a whole folder is moved at once, where the draft has none of its name. */
    private void merge(Location from, Location to) throws IOException {
        for (Stat entry : volume.listUnsorted(from)) {
            Location place = to.child(entry.name());
            if (entry.isFolder() && storage.exists(place)) {
                merge(entry.location(), place);
            } else {
                storage.move(entry.location(), place);
            }
        }
    }

    /** Throws if another run has broken the lock, since the draft may then be that run's. */
    public void requireLock() throws IOException {
        if (lock == null) {
            throw new InterruptedIOException("the run was interrupted");
        }
        if (!lock.isHeld()) {
            throw new IOException("another run has broken the lock on " + target.shown());
        }
    }

    /** Whether the target is absent, or an empty folder. */
    public boolean isFree() throws IOException {
        Stat stat = storage.stat(target);
        return stat == null || (stat.isFolder() && entries(target).isEmpty());
    }

    /** What a folder holds, but for a mount point's own files and ours. */
    final List<Stat> entries(Location folder) throws IOException {
        return volume.listUnsorted(folder).stream()
                .filter(entry -> !mounted || !RunFiles.isOfMountPoint(entry.name()))
                .toList();
    }

    /** The folder itself, or at a mount point, which must stay as it is, its entries. */
    private List<Location> wholeOf(Location folder) throws IOException {
        return mounted ? entries(folder).stream().map(Stat::location).toList() : List.of(folder);
    }

    /** Leaves a mount point empty. */
    final void deleteTarget() throws IOException {
        for (Location place : wholeOf(target)) {
            storage.delete(place);
        }
    }

    /** Marks the draft as whole, and puts it in the place of any earlier run. It is no more readable than that was, or than its {@code sources}. */
    public synchronized void publishRun(List<Stat> sources) throws IOException {
        requireLock();
        if (!mounted && !target.isOnObjectStore()) {
            volume.copyAccess(target, draft());
        }
        for (Location made : wholeOf(draft())) {
            Privacy.inherit(storage, made, target, sources);
        }
        storage.writeText(draft().child(RunFiles.SUCCESS), "");
        replaceTarget();
    }

    /** Unlike a run, a table never replaces anything. */
    public synchronized void publishTable(Cluster cluster) throws IOException {
        requireLock();
        if (!isFree()) {
            throw new IOException("something else has taken " + target.shown());
        }
        moveTable(cluster);
    }

    /** Unlocks, and clears the work folder unless it is to be kept. Unless a draft was published, the target is as it was. */
    @Override
    public synchronized void close() throws IOException {
        RunLock held = lock;
        lock = null;
        if (held == null) {
            return;
        }
        try (Closeable unused = held::release) {
            if (held.isHeld() && settle() && (!keepsWork || resumable() == null)) {
                boolean ofRun = begun() != null;
                clearWork();
                if (ofRun) {
                    clearDraftAtTarget();
                }
            }
        }
    }

    /** Makes the draft of a new run in this driver's folder or at the target, and returns where it is. */
    abstract Location beginDraft(Location folder) throws IOException;

    /** The draft of the run that this driver began; null if it is gone. */
    abstract @Nullable Location draftOf(Location folder) throws IOException;

    /** Whether what is at the target is only the draft of a run. */
    public boolean holdsDraft() throws IOException {
        return false;
    }

    abstract void replaceTarget() throws IOException;

    abstract void moveTable(Cluster cluster) throws IOException;

    /** Whether a driver has died while it replaced a run. */
    abstract boolean wasOverwriting() throws IOException;

    /** Leaves a whole run at the target, if there was one before such a death. */
    abstract void recover() throws IOException;

    /** Does what is quick of {@link #recover}. Returns false if the rest must be left to the next command. */
    abstract boolean settle() throws IOException;

    /** Deletes an unfinished run that lies at the target itself. The work folder must be gone, since that stops its tasks. */
    void clearDraftAtTarget() throws IOException {}

    /** Deletes the work folder. The key goes first, so that a kill leaves no half of a journal to be trusted. */
    void clearWork() throws IOException {
        if (!storage.exists(work)) {
            return;
        }
        storage.delete(work.child("key"));
        try {
            storage.delete(work);
        } catch (DirectoryNotEmptyException e) {
            // A task that was just cancelled has written one more file.
            storage.delete(work);
        }
    }

    final @Nullable Begun begun() throws IOException {
        Location file = work.child("key");
        List<String> lines =
                storage.exists(file) ? storage.readText(file).lines().toList() : List.of();
        return lines.size() == 2 && lines.get(0).matches("[0-9a-f]{8}")
                ? new Begun(work.child(lines.get(0)), lines.get(1))
                : null;
    }

    private @Nullable Begun resumable() throws IOException {
        Begun begun = begun();
        return begun != null && draftOf(begun.folder) != null ? begun : null;
    }

    final Location newFolder() {
        return work.child(UUID.randomUUID().toString().substring(0, 8));
    }

    final Location beside(String role) {
        return mounted ? target.child(".bitwalk-" + role) : target.sibling("." + target.name() + ".bitwalk-" + role);
    }
}
