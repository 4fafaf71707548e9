package bitwalk.run.commit;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The folders of a run that hold a user's files: {@code _replaced/} and {@code _edited/}. An overwrite carries them over into the
 * new run, so only the user ever deletes a backup.
 */
public final class Backups {
    static final List<String> FOLDERS = List.of(RunFiles.REPLACED, RunFiles.EDITED);

    private Backups() {}

    /** Copies the backups of the earlier run into the draft, and returns how many it has. */
    static long carryOver(Storage storage, Location earlier, Location draft) throws IOException {
        List<Location> files = new ArrayList<>();
        for (String name : FOLDERS) {
            Stat folder = storage.stat(earlier.child(name));
            if (folder != null) {
                Inventory.forEachFile(storage, folder, file -> files.add(file.location()));
            }
        }
        for (Location file : files) {
            keep(storage, file, draft.child(file.below(earlier)));
        }
        return files.size();
    }

    /** Copies a file, with its mode, to {@code wanted}. If another file has that name, the copy gets a number, unless they are the same. */
    public static void keep(Storage storage, Location file, Location wanted) throws IOException {
        Location free = wanted;
        for (int copy = 2; storage.exists(free); copy++) {
            if (storage.contentOf(free).isSameAs(storage.contentOf(file))) {
                return;
            }
            free = wanted.sibling(FileNames.numbered(wanted.name(), copy));
        }
        storage.write(free, storage.contentOf(file));
        storage.copyMode(file, free, mode -> mode);
    }
}
