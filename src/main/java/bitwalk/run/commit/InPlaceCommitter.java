package bitwalk.run.commit;

import bitwalk.manifest.Checksums;
import bitwalk.manifest.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the target can't be renamed in one step: on an object store, or at a mount point. Only {@code _SUCCESS} marks a whole run.
 *
 * <p>A new run is put together at the target itself, so nothing is copied. Until it is whole, {@code _UNFINISHED} says that
 * the files there are ours. A run that replaces another is first made whole in the work folder. Only then is the
 * earlier one deleted and the new one copied over, and if that is cut off, the next command finishes it. In the driver's folder,
 * {@code replaces} marks such a run, and {@code cleared} that the earlier one is gone.
 */
final class InPlaceCommitter extends Committer {
    private final Location unfinished = target.child(RunFiles.UNFINISHED);

    /** Has the checksums of a table whose files are on their way to the target. */
    private final Location copying = work.child("copying");

    InPlaceCommitter(Storage storage, Location target, Mover mover, boolean mounted) throws IOException {
        super(storage, target, mover, mounted);
    }

    @Override
    Location beginDraft(Location folder) throws IOException {
        if (storage.exists(target.child(RunFiles.MANIFEST))) {
            storage.writeText(folder.child("replaces"), "");
            if (target.isLocal()) {
                storage.makeFolders(folder.child("run"));
            }
            return folder.child("run");
        }
        storage.writeText(unfinished, folder.name());
        return target;
    }

    @Override
    @Nullable
    Location draftOf(Location folder) throws IOException {
        if (holdsDraft()) {
            return storage.readText(unfinished).equals(folder.name()) ? target : null;
        }
        return storage.exists(folder.child("replaces")) && !storage.exists(folder.child("cleared"))
                ? folder.child("run")
                : null;
    }

    @Override
    public boolean holdsDraft() throws IOException {
        return storage.exists(unfinished)
                && !storage.exists(target.child(RunFiles.SUCCESS))
                && entries(target).stream().allMatch(RunFiles::isOwnEntry);
    }

    @Override
    void replaceTarget() throws IOException {
        if (draft().equals(target)) {
            storage.delete(unfinished);
            return;
        }
        try {
            replaceWith(draft());
        } catch (IOException e) {
            throw new IOException("the new run is whole, but not yet in place, which the next command that names "
                    + target.shown() + " will see to: " + Reason.of(Reason.rootOf(e)));
        }
    }

    @Override
    void moveTable(Cluster cluster) throws IOException {
        List<Location> files = filesAt(draft());
        Checksums.write(storage, copying, Checksums.of(cluster, draft(), files), Map.of());
        if (files.equals(List.of(draft()))) {
            deleteTarget();
            storage.move(draft(), target);
        } else {
            moveFiles(Mover.ofFolder(storage, draft(), target));
        }
        storage.delete(copying);
    }

    private List<Location> filesAt(Location place) throws IOException {
        return storage.filesAt(place).stream()
                .filter(file -> !RunFiles.isOfMountPoint(file.below(place).split("/", 2)[0]))
                .toList();
    }

    /** Tasks may not see a local disk, and the driver renames there quickly. */
    private void moveFiles(List<Mover.Move> moves) throws IOException {
        (target.isLocal() ? Mover.on(storage) : mover).move(moves);
    }

    @Override
    boolean wasOverwriting() throws IOException {
        return wholeDraft() != null;
    }

    @Override
    void recover() throws IOException {
        Location draft = wholeDraft();
        if (draft != null) {
            replaceWith(draft);
        }

        if (storage.exists(unfinished) && storage.exists(target.child(RunFiles.SUCCESS))) {
            storage.delete(unfinished);
        }
    }

    @Override
    boolean settle() throws IOException {
        return wholeDraft() == null;
    }

    @Override
    void clearWork() throws IOException {
        if (storage.exists(copying)
                && Checksums.read(storage, copying)
                        .entrySet()
                        .containsAll(
                                Checksums.of(storage, target, filesAt(target)).entrySet())) {
            deleteTarget();
        }
        super.clearWork();
    }

    @Override
    void clearDraftAtTarget() throws IOException {
        if (holdsDraft()) {
            for (Stat entry : entries(target)) {
                if (!entry.location().equals(unfinished)) {
                    storage.delete(entry.location());
                }
            }
            deleteTarget();
        }
    }

    private void replaceWith(Location draft) throws IOException {
        Location cleared = draft.sibling("cleared");
        Location success = draft.child(RunFiles.SUCCESS);
        if (!storage.exists(cleared)) {
            storage.delete(target.child(RunFiles.SUCCESS));
            deleteTarget();
            storage.writeText(cleared, "");
        }
        moveFiles(Mover.ofFolder(storage, draft, target).stream()
                .filter(move -> !move.from().equals(success))
                .toList());
        Mover.on(storage).move(List.of(new Mover.Move(success, target.child(RunFiles.SUCCESS))));
        storage.delete(success);
    }

    /** A draft that is to replace the run at the target, and is ready to. */
    private @Nullable Location wholeDraft() throws IOException {
        Begun begun = begun();
        Location draft = begun == null ? null : begun.folder().child("run");
        return draft != null && storage.exists(draft.child(RunFiles.SUCCESS)) ? draft : null;
    }
}
