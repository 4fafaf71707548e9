package bitwalk.run.commit;

import static java.util.Objects.requireNonNull;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a folder is renamed in one step. Between the two renames of an overwrite, the earlier run is {@code .NAME.bitwalk-old}. */
final class RenamingCommitter extends Committer {
    private final Location old = beside("old");

    RenamingCommitter(Storage storage, Location target, Mover mover) throws IOException {
        super(storage, target, mover, false);
    }

    @Override
    Location beginDraft(Location folder) throws IOException {
        storage.makeFolders(folder.child("run"));
        return folder.child("run");
    }

    @Override
    @Nullable
    Location draftOf(Location folder) throws IOException {
        return storage.exists(folder.child("run")) ? folder.child("run") : null;
    }

    @Override
    void replaceTarget() throws IOException {
        if (storage.exists(target)) {
            storage.move(target, old);
        }
        storage.move(draft(), target);
    }

    @Override
    void moveTable(Cluster cluster) throws IOException {
        // An empty folder that the user has made for it says who may read it.
        if (requireNonNull(storage.stat(draft())).isFolder()) {
            volume.copyAccess(target, draft());
        }
        storage.delete(target);
        storage.move(draft(), target);
    }

    @Override
    boolean wasOverwriting() throws IOException {
        return storage.exists(old);
    }

    @Override
    void recover() throws IOException {
        settle();
    }

    @Override
    boolean settle() throws IOException {
        if (!storage.exists(old)) {
            return true;
        } else if (!storage.exists(target)) {
            storage.move(old, target);
        } else if (storage.exists(target.child(RunFiles.SUCCESS))) {
            // Renamed first, so that a kill while deleting leaves no half of a run to be restored.
            storage.makeFolders(work);
            storage.move(old, newFolder());
        } else {
            throw new RefusedException(old.shown() + " is in the way; it may be an earlier run at " + target.shown()
                    + ", so move or delete it");
        }
        return true;
    }
}
