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
 * <p>A new run is put together at the output itself, so nothing is copied. Until it is whole, {@code _UNFINISHED} says that
 * the files there are ours. A run that replaces another is first made whole in the work folder. Only then is the earlier one
 * deleted and the new one copied over, and if that is cut off, the next command finishes it.
 */
record CopyingPlacement(Storage storage, Location output, WorkFolder work) implements Placement {
    @Override
    public Location begin(Location folder) throws IOException {
        if (storage.exists(output.child(RunFiles.MANIFEST))) {
            storage.writeText(folder.child("replaces"), "");
            return folder.child("run");
        }
        storage.writeText(unfinished(), folder.name());
        return output;
    }

    @Override
    public @Nullable Location draftOf(Location folder) throws IOException {
        if (holdsDraft()) {
            return storage.readText(unfinished()).equals(folder.name()) ? output : null;
        }
        return storage.exists(folder.child("replaces")) && !storage.exists(folder.child("cleared"))
                ? folder.child("run")
                : null;
    }

    @Override
    public boolean holdsDraft() throws IOException {
        return storage.exists(unfinished()) && !storage.exists(output.child(RunFiles.SUCCESS));
    }

    @Override
    public void publish(Location draft, Mover mover) throws IOException {
        storage.writeText(draft.child(RunFiles.SUCCESS), "");
        if (draft.equals(output)) {
            storage.delete(unfinished());
            return;
        }
        try {
            replaceWith(draft, mover);
        } catch (IOException e) {
            throw new IOException("the new run is whole, but not yet in place, which the next command that names "
                    + output.shown() + " will see to: " + Reason.of(Reason.rootOf(e)));
        }
    }

    @Override
    public boolean wasInterrupted() throws IOException {
        return (wholeDraft() != null || storage.exists(movedAside()))
                && !storage.exists(output.child(RunFiles.SUCCESS));
    }

    @Override
    public void recover(Mover mover) throws IOException {
        Location draft = wholeDraft();
        if (draft != null) {
            replaceWith(draft, mover);
        }
        if (storage.exists(movedAside())) {
            restoreMovedAside(mover);
        }
        if (storage.exists(unfinished()) && !holdsDraft()) {
            storage.delete(unfinished());
        }
    }

    @Override
    public boolean settle() throws IOException {
        return wholeDraft() == null;
    }

    @Override
    public void clear() throws IOException {
        // Tasks stop when their work folder is gone.
        work.clear();
        if (holdsDraft()) {
            for (Stat entry : storage.listUnsorted(output)) {
                if (!entry.location().equals(unfinished())) {
                    storage.delete(entry.location());
                }
            }
            storage.delete(output);
        }
    }

    private void replaceWith(Location draft, Mover mover) throws IOException {
        Location cleared = draft.sibling("cleared");
        Location success = draft.child(RunFiles.SUCCESS);
        if (!storage.exists(cleared)) {
            storage.delete(output.child(RunFiles.SUCCESS));
            storage.delete(output);
            storage.writeText(cleared, "");
        }
        mover.move(Mover.ofFolder(storage, draft, output).stream()
                .filter(move -> !move.from().equals(success))
                .toList());
        Mover.on(storage).move(List.of(new Mover.Move(success, output.child(RunFiles.SUCCESS))));
        storage.delete(success);
    }

    /** A draft that is to replace the run at the output, and is ready to. */
    private @Nullable Location wholeDraft() throws IOException {
        WorkFolder.Begun begun = work.begun();
        return begun != null && storage.exists(begun.folder().child("run").child(RunFiles.SUCCESS))
                ? begun.folder().child("run")
                : null;
    }

    /** Release 1.0 copied the earlier run aside first, and then left the marker {@code moved-aside}. */
    private void restoreMovedAside(Mover mover) throws IOException {
        Location marker = work.root().child("moved-aside");
        if (!storage.exists(marker) || !storage.exists(output.child(RunFiles.SUCCESS))) {
            if (storage.exists(marker)) {
                storage.delete(output);
                storage.delete(marker);
            }
            mover.move(Mover.ofFolder(storage, movedAside(), output));
        }
        storage.delete(movedAside());
    }

    private Location unfinished() {
        return output.child(RunFiles.UNFINISHED);
    }

    private Location movedAside() {
        return RunFolder.beside(output, "old");
    }
}
