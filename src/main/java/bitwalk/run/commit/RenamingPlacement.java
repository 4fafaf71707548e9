package bitwalk.run.commit;

import bitwalk.run.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a folder is renamed in one step. Between the two renames of an overwrite, the earlier run is {@code .NAME.bitwalk-old}. */
record RenamingPlacement(Storage storage, Location output, WorkFolder work) implements Placement {
    @Override
    public Location begin(Location folder) throws IOException {
        storage.makeFolders(folder.child("run"));
        return folder.child("run");
    }

    @Override
    public @Nullable Location draftOf(Location folder) throws IOException {
        return storage.exists(folder.child("run")) ? folder.child("run") : null;
    }

    @Override
    public boolean holdsDraft() {
        return false;
    }

    @Override
    public void publish(Location draft, Mover mover) throws IOException {
        storage.writeText(draft.child(RunFiles.SUCCESS), "");
        if (storage.exists(output)) {
            storage.move(output, old());
        }
        storage.move(draft, output);
    }

    @Override
    public boolean wasInterrupted() throws IOException {
        return storage.exists(old()) && !storage.exists(output.child(RunFiles.SUCCESS));
    }

    @Override
    public void recover(Mover mover) throws IOException {
        settle();
    }

    @Override
    public boolean settle() throws IOException {
        if (!storage.exists(old())) {
            return true;
        } else if (!storage.exists(output)) {
            storage.move(old(), output);
        } else if (storage.exists(output.child(RunFiles.SUCCESS))) {
            // Renamed first, so that a kill while deleting leaves no half of a run to be restored.
            storage.makeFolders(work.root());
            storage.move(old(), work.newFolder());
        } else {
            throw new RefusedException(old().shown() + " is in the way; it may be an earlier run at " + output.shown()
                    + ", so move or delete it");
        }
        return true;
    }

    @Override
    public void clear() throws IOException {
        work.clear();
    }

    private Location old() {
        return RunFolder.beside(output, "old");
    }
}
