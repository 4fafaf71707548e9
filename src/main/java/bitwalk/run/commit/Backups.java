package bitwalk.run.commit;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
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
    public static long carryOver(Storage storage, Location earlier, Location draft) throws IOException {
        List<Location> files = new ArrayList<>();
        for (String name : FOLDERS) {
            files.addAll(storage.filesAt(earlier.child(name)));
        }
        for (Location file : files) {
            keep(storage, file, draft.child(file.below(earlier)));
        }
        return files.size();
    }

    /** Copies a file, with its mode, to {@code wanted}. If another file has that name, the copy gets a number, unless they are the same. */
    public static void keep(Storage storage, Location file, Location wanted) throws IOException {
        Storage.Content content = storage.contentOf(file);
        Location copy = wanted.sibling(FileNames.firstFree(
                wanted.name(),
                name -> !storage.exists(wanted.sibling(name))
                        || content.isSameAs(storage.contentOf(wanted.sibling(name)))));
        if (!storage.exists(copy)) {
            storage.write(copy, content);
            storage.copyMode(file, copy, mode -> mode);
        }
    }
}
