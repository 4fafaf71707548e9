package bitwalk.run.commit;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The folder {@code .NAME.bitwalk-work} beside an output. Each driver has a folder of its own in it, so that a task left over
 * from a dead one can't write into a later one's. The file {@code key} names the driver that began the run, whose folder
 * holds the draft and the journal, and says what the run is of.
 */
record WorkFolder(Storage storage, Location root) {
    /** {@code key} is the same for two runs only if they would give the same rows. */
    record Begun(Location folder, String key) {}

    Location newFolder() {
        return root.child(UUID.randomUUID().toString().substring(0, 8));
    }

    Begun begin(Location folder, String key) throws IOException {
        storage.writeText(root.child("key"), folder.name() + "\n" + key + "\n");
        return new Begun(folder, key);
    }

    /** The run that has left its work here, if any. */
    @Nullable
    Begun begun() throws IOException {
        Location file = root.child("key");
        List<String> lines =
                storage.exists(file) ? storage.readText(file).lines().toList() : List.of();
        return lines.size() == 2 && lines.get(0).matches("[0-9a-f]{8}")
                ? new Begun(root.child(lines.get(0)), lines.get(1))
                : null;
    }

    /** The key goes first, so that a kill leaves no half of a journal to be trusted. */
    void clear() throws IOException {
        if (!storage.exists(root)) {
            return;
        }
        storage.delete(root.child("key"));
        try {
            storage.delete(root);
        } catch (java.nio.file.DirectoryNotEmptyException e) {
            // A task that was just cancelled has written one more file.
            storage.delete(root);
        }
    }
}
