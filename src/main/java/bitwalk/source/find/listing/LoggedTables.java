package bitwalk.source.find.listing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Listing.Entry;
import bitwalk.source.find.names.Roles;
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

    private LoggedTables() {}

    /** Looks at every folder above a table file, since an argument may lie inside such a table. */
    static void refuse(List<List<Entry>> groups, Roles roles, Folders folders) throws IOException {
        Set<Location> seen = new HashSet<>();
        for (List<Entry> group : groups) {
            for (Entry entry : group) {
                Location file = entry.node().location();
                if (entry.node().isFile() && EntryRules.kindOf(entry) != null && !roles.isExcluded(file)) {
                    refuseAbove(file, seen, folders);
                    refuseAbove(folders.real(file), seen, folders);
                }
            }
        }
    }

    private static void refuseAbove(Location file, Set<Location> seen, Folders folders) throws IOException {
        for (Location folder = file.parent(); seen.add(folder); folder = folder.parent()) {
            String kind = kindOf(folder, folders);
            if (kind != null) {
                throw new RefusedException(folder.shown() + " is " + kind
                        + " table, and bitwalk can't read the log that says which of its rows count."
                        + " Export it as plain Parquet, or leave it out with --exclude");
            }
        }
    }

    private static @Nullable String kindOf(Location folder, Folders folders) throws IOException {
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
