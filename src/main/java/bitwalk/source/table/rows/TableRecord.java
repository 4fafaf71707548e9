package bitwalk.source.table.rows;

import java.util.List;

/**
 * One row of a table, as any format reads it.
 *
 * @param table its {@link TableFile#index}
 * @param selected whether {@code --where} keeps it
 * @param numeric whether its answers are JSON numbers
 */
public record TableRecord(int table, List<TableTest> tests, boolean selected, boolean numeric) {}
