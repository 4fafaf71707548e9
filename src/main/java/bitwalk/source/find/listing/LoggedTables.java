package bitwalk.source.find.listing;

import bitwalk.source.Skip;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows the tables whose log says which of their files count, and refuses to read those files one by one. Without the log,
 * deleted rows would come back, and a copy's log would describe the old files.
 */
public final class LoggedTables {
    private LoggedTables() {}

    /** Looks at every folder above a table file, since an argument may lie inside such a table. */
    public static void refuseFilesOf(Folders folders, List<Entry> entries) throws IOException {
        Set<Location> seen = new HashSet<>();
        for (Entry entry : entries) {
            if (entry.role() == Entry.Role.TABLE
                    || entry.skip() == Skip.TABLE
                    || (entry.skip() == Skip.MARKER && TableName.of(entry.node().name()) != null)) {
                for (Location file : List.of(entry.location(), folders.real(entry.location()))) {
                    for (Location folder = file.parent(); seen.add(folder); folder = folder.parent()) {
                        refuse(folders, folder);
                    }
                }
            }
        }
    }

    private static void refuse(Folders folders, Location folder) throws IOException {
        try {
            LakeTable.Format format = formatOf(folders, folder);
            if (format != null) {
                throw new RefusedException(
                        folder.shown() + " is " + (format == LakeTable.Format.DELTA ? "a Delta" : "an Iceberg")
                                + " table, which is read only as a whole. Name that folder itself, or leave it out with --exclude");
            }
            boolean hudi = folders.isFolder(folder.child(".hoodie"));
            if (hudi || folders.isFolder(folder.child("_spark_metadata"))) {
                throw new RefusedException(folder.shown() + " is a " + (hudi ? "Hudi" : "Spark streaming")
                        + " table, and bitwalk can't read the log that says which of its rows count."
                        + " Export it as plain Parquet, or leave it out with --exclude");
            }
        } catch (AccessDeniedException expected) {
            // A user may have the right to one prefix of a bucket and to nothing above it.
        }
    }

    /** Null unless the folder is the top of a table that a connector can read. */
    public static LakeTable.@Nullable Format formatOf(Folders folders, Location folder) throws IOException {
        if (folders.isFolder(folder.child("_delta_log"))) {
            return LakeTable.Format.DELTA;
        }
        boolean iceberg = folders.list(folder.child("metadata")).stream()
                .anyMatch(file -> FileNames.withoutGzip(file.name()).endsWith(".metadata.json"));
        return iceberg ? LakeTable.Format.ICEBERG : null;
    }
}
