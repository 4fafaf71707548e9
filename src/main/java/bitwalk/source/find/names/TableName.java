package bitwalk.source.find.names;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a table file's name says of it.
 *
 * @param compression its last extension in lower case, such as {@code .gz}, if that names a codec; else empty
 */
public record TableName(Kind kind, String compression) {

    public enum Kind {
        PARQUET,
        JSON_LINES,
        CSV,
        /** An array of records, JSON Lines under the name that Spark gives it, or a data set's description. */
        JSON
    }

    private static final Set<String> CODECS = Set.of(
            ".gz",
            ".gzip",
            ".bz2",
            ".xz",
            ".zst",
            ".zstd",
            ".snappy",
            ".lz4",
            ".deflate",
            ".br",
            ".lzo",
            ".lzma",
            ".sz",
            ".z");

    /** Null if the name is no table's. */
    public static @Nullable TableName of(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        String compression = CODECS.contains(lastExtension(lower)) ? lastExtension(lower) : "";
        return switch (lastExtension(lower.substring(0, lower.length() - compression.length()))) {
            case ".parquet" -> new TableName(Kind.PARQUET, compression);
            case ".csv", ".tsv" -> new TableName(Kind.CSV, compression);
            case ".json" -> new TableName(Kind.JSON, compression);
            case ".jsonl", ".ndjson" -> new TableName(Kind.JSON_LINES, compression);
            default -> null;
        };
    }

    private static String lastExtension(String name) {
        return name.substring(Math.max(0, name.lastIndexOf('.')));
    }

    /** Writers keep unfinished work and logs in folders such as {@code _temporary}. A partition may be called {@code _day=1}. */
    public static boolean isWorkFolder(String name) {
        return name.startsWith("_") && !name.contains("=");
    }
}
