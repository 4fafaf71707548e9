package bitwalk.run.rows;

/** Lets tests print any column of a row, whatever its type. */
public final class RowValues {
    private RowValues() {}

    public static String shown(Row row, Column column) {
        return String.valueOf(of(row, column));
    }

    public static Object of(Row row, Column column) {
        return column.isNumber() ? row.number(column) : row.text(column);
    }
}
