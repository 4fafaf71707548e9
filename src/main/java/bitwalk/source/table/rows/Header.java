package bitwalk.source.table.rows;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the start of a table file says, or for Parquet its end. Reading that first keeps one damaged file from failing the job.
 *
 * @param columns the dotted names of those that hold text; null if the file has no record, and so shows none
 * @param found which of the columns that we read it has
 * @param answerName the answer column's dotted name as the file spells it, if it has one, even one with only nulls
 * @param numbers what the answer column can hold, if its type is a number
 * @param schema Parquet's, as Spark's JSON; else empty
 * @param segments its rows; empty if only Spark SQL can read them
 * @param unwritable why {@code regenerate} can't put answers into it
 * @param trouble why it can't be read at all
 */
public record Header(
        @Nullable List<String> columns,
        Set<Role> found,
        @Nullable String answerName,
        CellValues.@Nullable Numbers numbers,
        String schema,
        List<Segment> segments,
        @Nullable String unwritable,
        @Nullable String trouble) {
    public enum Role {
        INPUT,
        OUTPUT,
        ID
    }

    public static Header unreadable(String trouble) {
        return new Header(null, Set.of(), null, null, "", List.of(), null, trouble);
    }

    public Header with(List<Segment> rows) {
        return new Header(columns, found, answerName, numbers, schema, rows, unwritable, trouble);
    }

    public boolean has(Role role) {
        return found.contains(role);
    }
}
