package bitwalk.source.table.rows;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table, as any format reads it.
 *
 * @param table its {@link TableFile#index}
 * @param selected whether {@code --where} keeps it
 * @param numeric whether its answers are JSON numbers
 */
public record TableRecord(int table, List<TableTest> tests, boolean selected, boolean numeric) {
    /** Rows in the order of their files. */
    @FunctionalInterface
    public interface Reader {
        /** Null after the last. */
        @Nullable
        TableRecord next() throws IOException;
    }
}
