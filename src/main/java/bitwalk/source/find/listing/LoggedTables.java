package bitwalk.source.find.listing;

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
 * Refuses tables whose log says which of their files count. Without the log, deleted rows would come back, and a copy's log would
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
            String kind = kindOf(folder);
            if (kind != null) {
                throw new RefusedException(folder.shown() + " is " + kind
                        + " table, and bitwalk can't read the log that says which of its rows count."
                        + " Export it as plain Parquet, or leave it out with --exclude");
            }
        }
    }

    private @Nullable String kindOf(Location folder) throws IOException {
        try {
            Location metadata = folder.child("metadata");
            if (folders.isFolder(folder.child("_delta_log"))) {
                return "a Delta";
            } else if (folders.isFolder(folder.child(".hoodie"))) {
                return "a Hudi";
            } else if (folders.isFolder(folder.child("_spark_metadata"))) {
                return "a Spark streaming";
            }
            return folders.list(metadata).stream().map(Node::name).anyMatch(ICEBERG_METADATA.asMatchPredicate())
                    ? "an Iceberg"
                    : null;
        } catch (AccessDeniedException closed) {
            // A user may have the right to one prefix of a bucket and to nothing above it.
            return null;
        }
    }
}
