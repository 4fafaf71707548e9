package bitwalk.source.find.listing;

import bitwalk.problem.Format;
import bitwalk.source.find.archive.Node;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Knows the tables whose log says which of their files count, and refuses to read those files one by one. Without the log, deleted rows would come back, and a copy's log would
 * describe the old files.
 */
final class LoggedTables {
    private static final Pattern ICEBERG_METADATA = Pattern.compile(".*\\.metadata\\.json(\\.gz)?");

    private final Folders folders;
    private final Set<Location> seen = new HashSet<>();

    LoggedTables(Folders folders) {
        this.folders = folders;
    }

    /** Looks at every folder above a table file, since an argument may lie inside such a table. */
    void refuse(List<Classified> group) throws IOException {
        for (Classified file : group) {
            if (file.role() == Classified.Role.TABLE) {
                refuseAbove(file.node().location());
                refuseAbove(folders.real(file.node().location()));
            }
        }
    }

    private void refuseAbove(Location file) throws IOException {
        for (Location folder = file.parent(); seen.add(folder); folder = folder.parent()) {
            try {
                refuse(folder);
            } catch (AccessDeniedException expected) {
                // A user may have the right to one prefix of a bucket and to nothing above it.
            }
        }
    }

    private void refuse(Location folder) throws IOException {
        LakeTable.Format format = formatOf(folder);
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
    }

    /** Null unless the folder is the top of a table that a connector can read. */
    LakeTable.@Nullable Format formatOf(Location folder) throws IOException {
        if (folders.isFolder(folder.child("_delta_log"))) {
            return LakeTable.Format.DELTA;
        }
        return folders.list(folder.child("metadata")).stream()
                        .map(Node::name)
                        .anyMatch(ICEBERG_METADATA.asMatchPredicate())
                ? LakeTable.Format.ICEBERG
                : null;
    }
}
