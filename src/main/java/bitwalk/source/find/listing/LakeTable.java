package bitwalk.source.find.listing;

import bitwalk.storage.Location;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A Delta or Iceberg table. Its log says which of its rows count, so only its own connector reads it.
 *
 * @param name that in Spark's catalog, or else its path below the folder that holds all INPUTs
 * @param folder null if it goes by its name in a catalog
 * @param snapshot Delta's version or Iceberg's snapshot id; empty until the log has been read
 */
public record LakeTable(
        String name, Format format, @Nullable Location folder, String snapshot) {
    public enum Format {
        DELTA,
        ICEBERG;

        /** As Spark names it. */
        public String provider() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public LakeTable at(String newSnapshot) {
        return new LakeTable(name, format, folder, newSnapshot);
    }

    /** For messages and the manifest. */
    public String shown() {
        return folder == null ? name : folder.shown();
    }
}
