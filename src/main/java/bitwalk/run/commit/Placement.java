package bitwalk.run.commit;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How a draft becomes the run at the output, on one kind of file system. {@code folder} is that of the driver that began the run. */
interface Placement {
    static Placement at(Storage storage, Location output, WorkFolder work) throws IOException {
        return storage.renamesAtomically(output)
                ? new RenamingPlacement(storage, output, work)
                : new CopyingPlacement(storage, output, work);
    }

    /** Makes the draft of a new run, and returns where it is. */
    Location begin(Location folder) throws IOException;

    /** The draft of an interrupted run; null if it is gone. */
    @Nullable
    Location draftOf(Location folder) throws IOException;

    /** Whether what is at the output is only a draft. */
    boolean holdsDraft() throws IOException;

    void publish(Location draft, Mover mover) throws IOException;

    /** Whether a driver has died while it published, and left no whole run at the output. */
    boolean wasInterrupted() throws IOException;

    /** Leaves a whole run at the output, if there was one before a driver died while it published. */
    void recover(Mover mover) throws IOException;

    /** Does what is quick of {@link #recover}. Returns false if the rest must be left to the next command. */
    boolean settle() throws IOException;

    /** Deletes the work folder and any draft. */
    void clear() throws IOException;
}
