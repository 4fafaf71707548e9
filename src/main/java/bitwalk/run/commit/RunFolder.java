package bitwalk.run.commit;

import static java.util.Objects.requireNonNull;

import bitwalk.run.Checksums;
import bitwalk.run.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * A run folder in the making, which ends up whole or absent. Beside an output {@code NAME} stand its lock, {@code
 * .NAME.bitwalk-lock}, and its {@link WorkFolder}. The file system's {@link Placement} says how the draft becomes the run.
 */
public final class RunFolder implements Closeable {
    /** What a run has found in the work folder. */
    public enum Found {
        NOTHING,
        ITS_OWN_WORK,
        OTHER_WORK
    }

    private final Storage storage;
    private final Location output;
    private final boolean overwrite;
    private final WorkFolder work;
    private final Placement placement;
    private final Mover mover;
    private final RunLock lock;

    /** This driver's own folder, and that of the one that began the run. */
    private final Location own;

    private Location first;
    private @Nullable Location draft;
    private boolean keepsWork = true;
    private boolean closed;

    private RunFolder(Storage storage, Location output, boolean overwrite, Takeover takeover, Mover mover)
            throws IOException {
        this.storage = storage;
        this.output = output;
        this.overwrite = overwrite;
        this.work = new WorkFolder(storage, beside(output, "work"));
        this.placement = Placement.at(storage, output, work);
        this.mover = mover;
        this.own = work.newFolder();
        this.first = own;
        this.lock = RunLock.acquire(storage, beside(output, "lock"), takeover);
    }

    /**
     * Locks the output. Throws {@link RefusedException} if it is in the way. An interrupted run's work stays until {@link #begin}.
     *
     * @param inputs what the run reads, none of which may lie in the output
     */
    public static RunFolder lock(
            Storage storage, Location wanted, boolean overwrite, Takeover takeover, List<Location> inputs, Mover mover)
            throws IOException {
        Location output = behindLink(storage, wanted);
        if (output.path().isEmpty()) {
            throw new RefusedException("the output can't be the top folder of a file system");
        }
        if (storage.exists(wanted)) {
            checkHoldsNoInput(storage, output, inputs);
        }
        RunFolder run = new RunFolder(storage, output, overwrite, takeover, mover);
        try {
            run.placement.recover(mover);
            run.checkReplaceable();
            return run;
        } catch (IOException | RuntimeException e) {
            run.close();
            throw e;
        }
    }

    /** Leaves a whole run at a place where a driver was killed in the middle of an overwrite. */
    public static void restoreIfInterrupted(Storage storage, Location named) throws IOException {
        Location run = behindLink(storage, named);
        if (Placement.at(storage, run, new WorkFolder(storage, beside(run, "work")))
                .wasInterrupted()) {
            try (RunFolder folder = new RunFolder(storage, run, false, Takeover.NONE, Mover.on(storage))) {
                folder.placement.recover(folder.mover);
            }
        }
    }

    /** {@code key} is the same for two runs only if they would give the same rows. */
    public Found find(String key) throws IOException {
        WorkFolder.Begun begun = resumable();
        return begun == null ? Found.NOTHING : begun.key().equals(key) ? Found.ITS_OWN_WORK : Found.OTHER_WORK;
    }

    /** Clears what an interrupted run has left, and starts an empty draft. */
    public void begin(String key) throws IOException {
        keepsWork = false;
        placement.clear();
        work.begin(own, key);
        draft = placement.begin(own);
    }

    /** Goes on with an interrupted run's draft, less what its driver had added to the tasks' files. */
    public void resume() throws IOException {
        first = requireNonNull(work.begun()).folder();
        draft = requireNonNull(placement.draftOf(first));
        for (String name : List.of(
                RunFiles.SUCCESS,
                RunFiles.MANIFEST,
                RunFiles.SUMMARY,
                RunFiles.CHECKSUMS,
                RunFiles.EDITED,
                RunFiles.REPLACED)) {
            storage.delete(draft.child(name));
        }
    }

    /** Whether the work folder outlives {@link #close}, for {@code --resume}. A published run keeps none. */
    public void keepWork(boolean keep) {
        keepsWork = keep;
    }

    public Location output() {
        return output;
    }

    /** Whether a put there shows a file only once it is whole, and has been seen to replace none. */
    public boolean putsAtomically() {
        return lock.putsAtomically();
    }

    /** Where the run is put together. */
    public Location draft() {
        return requireNonNull(draft);
    }

    /** For staged inputs and the output of task attempts. Each driver has its own. */
    public Location scratch() {
        return own.child("scratch");
    }

    /** For what a later driver needs in order to go on. */
    public Location journal() {
        return first.child("journal");
    }

    /** Moves the files below these folders into the draft. A folder outside the work folder has been delivered already. */
    public void adopt(List<Location> folders) throws IOException {
        requireLock();
        List<Location> waiting = folders.stream().filter(work.root()::holds).toList();
        if (!output.isLocal()) {
            mover.merge(storage, waiting, draft());
            return;
        }
        for (Location folder : waiting) {
            if (storage.exists(folder)) {
                merge(folder, draft());
            }
        }
    }

    /**
     * Copies into the draft the files of the earlier run that can't be shown to be bitwalk's own, and returns their names.
     *
     * @param checksumsOf reads files of the output, for {@link Checksums#of}
     */
    public List<String> keepEdits(IOFunction<List<Location>, Map<String, String>> checksumsOf) throws IOException {
        RunFiles earlier = !output.equals(draft) && storage.exists(output) ? RunFiles.peek(storage, output) : null;
        if (earlier == null) {
            return List.of();
        }
        Map<String, String> written = Checksums.read(storage, output);
        List<Location> files = Inventory.unprovenFiles(storage, earlier);
        Map<String, String> now = written.isEmpty() ? Map.of() : checksumsOf.apply(files);
        List<String> names = files.stream()
                .map(file -> file.below(output))
                .filter(name -> !written.containsKey(name) || !written.get(name).equals(now.get(name)))
                .sorted(NaturalOrder::compare)
                .toList();
        for (String name : names) {
            Backups.keep(
                    storage, output.child(name), draft().child(RunFiles.EDITED).child(name));
        }
        return names;
    }

    /** Copies the earlier run's backups into the draft, after those of this run, and returns how many there are. */
    public long keepBackups() throws IOException {
        return output.equals(draft) ? 0 : Backups.carryOver(storage, output, draft());
    }

    /** Throws if another run has broken the lock, since the draft may then be that run's. */
    public void requireLock() throws IOException {
        if (!lock.isHeld()) {
            throw new IOException("another run has broken the lock on " + output.shown());
        }
    }

    /** Makes the draft the run. */
    public synchronized void publish() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the run was interrupted");
        }
        requireLock();
        try {
            checkReplaceable();
        } catch (RefusedException e) {
            throw new IOException(e.getMessage(), e);
        }
        placement.publish(draft(), mover);
        keepsWork = false;
    }

    /** Unlocks, and clears the work folder unless it is to be kept. Unless the run was published, the earlier one is left as it was. */
    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (lock.isHeld() && placement.settle() && (!keepsWork || resumable() == null)) {
                placement.clear();
            }
        } finally {
            lock.release();
        }
    }

    private WorkFolder.@Nullable Begun resumable() throws IOException {
        WorkFolder.Begun begun = work.begun();
        return begun != null && placement.draftOf(begun.folder()) != null ? begun : null;
    }

    /** On the local disk a whole folder is moved at once, where the draft has none of its name. */
    private void merge(Location from, Location to) throws IOException {
        for (Stat entry : storage.listUnsorted(from)) {
            Location target = to.child(entry.name());
            if (entry.isFolder() && storage.exists(target)) {
                merge(entry.location(), target);
            } else {
                storage.move(entry.location(), target);
            }
        }
    }

    private void checkReplaceable() throws IOException {
        Stat stat = storage.stat(output);
        if (stat == null
                || (stat.isFolder()
                        && (placement.holdsDraft() || storage.list(output).isEmpty()))) {
            return;
        }
        RunFiles earlier = stat.isFolder() ? RunFiles.peek(storage, output) : null;
        if (earlier == null) {
            throw new RefusedException(
                    output.shown() + " exists and is not a run, so bitwalk won't touch it; choose another --output");
        }
        if (!overwrite) {
            throw new RefusedException(output.shown() + " holds an earlier run; use --overwrite to replace it");
        }
        Optional<String> foreign = Inventory.foreignEntry(storage, earlier);
        if (foreign.isPresent()) {
            throw new RefusedException(
                    output.shown() + " has files that bitwalk didn't write, or lacks some that it did (see "
                            + foreign.get() + "); move them away, or delete the folder yourself");
        }
    }

    private static void checkHoldsNoInput(Storage storage, Location output, List<Location> inputs) throws IOException {
        Location realOutput = storage.real(output);
        for (Location input : inputs) {
            if (output.holds(input) || realOutput.holds(storage.real(input))) {
                throw new RefusedException("the output " + output.shown() + " holds the input " + input.shown()
                        + "; choose another --output");
            }
        }
    }

    /** An output that is a link stays one, and the run takes the place of its target. */
    static Location behindLink(Storage storage, Location output) throws IOException {
        Stat stat = storage.stat(output);
        return stat != null && stat.link() ? storage.real(output) : output;
    }

    static Location beside(Location output, String role) {
        return output.sibling("." + output.name() + ".bitwalk-" + role);
    }
}
