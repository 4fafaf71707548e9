package bitwalk.source.find.names;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern ENDING = Pattern.compile(
            "(?i)\\.(parquet|jsonl|ndjson|json|csv|tsv)(\\.(?:gz|gzip|bz2|xz|zstd?|snappy|lz4|deflate|br|lzo|lzma|sz|z))?\\z");

    /** Null if the name is no table's. */
    public static @Nullable TableName of(String name) {
        Matcher ending = ENDING.matcher(name);
        if (!ending.find()) {
            return null;
        }
        Kind kind = switch (ending.group(1).toLowerCase(Locale.ROOT)) {
            case "parquet" -> Kind.PARQUET;
            case "csv", "tsv" -> Kind.CSV;
            case "json" -> Kind.JSON;
            default -> Kind.JSON_LINES;
        };
        return new TableName(kind, requireNonNullElse(ending.group(2), "").toLowerCase(Locale.ROOT));
    }

    /** Writers keep unfinished work and logs in folders such as {@code _temporary}. A partition may be called {@code _day=1}. */
    public static boolean isWorkFolder(String name) {
        return name.startsWith("_") && !name.contains("=");
    }
}
