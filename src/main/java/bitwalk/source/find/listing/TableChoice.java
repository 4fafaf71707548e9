package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Which columns and rows of a table the user means. A null is an option that was not given.
 *
 * @param lastCellColumn if a board has a column for each cell, the last of them. The input column is then the first
 * @param where a condition in Spark SQL
 */
public record TableChoice(
        @Nullable String inputColumn,
        @Nullable String outputColumn,
        @Nullable String idColumn,
        @Nullable String where,
        @Nullable String lastCellColumn)
        implements Serializable {
    public static final TableChoice DEFAULT = new TableChoice(null, null, null, null, null);

    public TableChoice withOutput(String column) {
        return new TableChoice(inputColumn, column, idColumn, where, lastCellColumn);
    }

    /** Whether more than its three columns may decide a row's answers. */
    public boolean readsOtherColumns() {
        return where != null || lastCellColumn != null;
    }

    /** The same with a column {@code path} in place of the answers, and beside them. */
    public TableChoice forPaths() {
        String beside = requireNonNullElse(outputColumn, requireNonNullElse(inputColumn, ""));
        return withOutput(beside.substring(0, beside.lastIndexOf('.') + 1) + "path");
    }
}
