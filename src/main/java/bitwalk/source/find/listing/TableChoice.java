package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Which columns and rows of a table the user means. A null is an option that was not given.
 *
 * @param where a condition in Spark SQL
 */
public record TableChoice(
        @Nullable String inputColumn,
        @Nullable String outputColumn,
        @Nullable String idColumn,
        @Nullable String where) implements Serializable {
    public static final TableChoice DEFAULT = new TableChoice(null, null, null, null);

    /** The same with a column {@code path} in place of the answers, and beside them. */
    public TableChoice forPaths() {
        String beside = requireNonNullElse(outputColumn, requireNonNullElse(inputColumn, ""));
        return new TableChoice(inputColumn, beside.substring(0, beside.lastIndexOf('.') + 1) + "path", idColumn, where);
    }
}
