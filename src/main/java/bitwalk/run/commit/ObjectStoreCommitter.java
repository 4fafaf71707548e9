package bitwalk.run.commit;

import bitwalk.run.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * On an object store, where a rename copies each file and only {@code _SUCCESS} marks a whole run.
 *
 * <p>A new run is put together at the target itself, so nothing is copied. Until it is whole, {@code _UNFINISHED} says that
 * the files there are ours. A run that replaces another is first made whole in the work folder. Only then is the
 * earlier one deleted and the new one copied over, and if that is cut off, the next command finishes it. In the driver's folder,
 * {@code replaces} marks such a run, and {@code cleared} that the earlier one is gone.
 */
final class ObjectStoreCommitter extends Committer {
    private final Location unfinished = target.child(RunFiles.UNFINISHED);

    /** Says that whatever is at the target is an unfinished copy of a table of ours. */
    private final Location copying = work.child("copying");

    /** Release 1.0 copied the earlier run here first, and then left the marker {@code moved-aside}. */
    private final Location movedAside = beside("old");

    ObjectStoreCommitter(Storage storage, Location target, Mover mover) {
        super(storage, target, mover);
    }

    @Override
    Location beginDraft(Location folder) throws IOException {
        if (storage.exists(target.child(RunFiles.MANIFEST))) {
            storage.writeText(folder.child("replaces"), "");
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
    boolean holdsDraft() throws IOException {
        return storage.exists(unfinished) && !storage.exists(target.child(RunFiles.SUCCESS));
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
    void moveToFreeTarget() throws IOException {
        storage.writeText(copying, "");
        storage.move(draft(), target);
        storage.delete(copying);
    }

    @Override
    boolean wasOverwriting() throws IOException {
        return wholeDraft() != null || storage.exists(movedAside);
    }

    @Override
    void recover() throws IOException {
        Location draft = wholeDraft();
        if (draft != null) {
            replaceWith(draft);
        }
        if (storage.exists(movedAside)) {
            restoreMovedAside();
        }
        if (storage.exists(unfinished) && !holdsDraft()) {
            storage.delete(unfinished);
        }
    }

    @Override
    boolean settle() throws IOException {
        return wholeDraft() == null;
    }

    @Override
    void clear() throws IOException {
        if (storage.exists(copying)) {
            storage.delete(target);
        }
        // Tasks stop when their work folder is gone.
        super.clear();
        if (!isForTable && holdsDraft()) {
            for (Stat entry : storage.listUnsorted(target)) {
                if (!entry.location().equals(unfinished)) {
                    storage.delete(entry.location());
                }
            }
            storage.delete(target);
        }
    }

    private void replaceWith(Location draft) throws IOException {
        Location cleared = draft.sibling("cleared");
        Location success = draft.child(RunFiles.SUCCESS);
        if (!storage.exists(cleared)) {
            storage.delete(target.child(RunFiles.SUCCESS));
            storage.delete(target);
            storage.writeText(cleared, "");
        }
        mover.move(Mover.ofFolder(storage, draft, target).stream()
                .filter(move -> !move.from().equals(success))
                .toList());
        Mover.on(storage).move(List.of(new Mover.Move(success, target.child(RunFiles.SUCCESS))));
        storage.delete(success);
    }

    /** A draft that is to replace the run at the target, and is ready to. */
    private @Nullable Location wholeDraft() throws IOException {
        Begun begun = begun();
        return begun != null && storage.exists(begun.folder().child("run").child(RunFiles.SUCCESS))
                ? begun.folder().child("run")
                : null;
    }

    private void restoreMovedAside() throws IOException {
        Location marker = work.child("moved-aside");
        if (!storage.exists(marker) || !storage.exists(target.child(RunFiles.SUCCESS))) {
            if (storage.exists(marker)) {
                storage.delete(target);
                storage.delete(marker);
            }
            mover.move(Mover.ofFolder(storage, movedAside, target));
        }
        storage.delete(movedAside);
    }
}
