package bitwalk.api.sql;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Some columns of a run's row, as a struct of Spark SQL.
 *
 * @param timings whether it fills {@link #MEASURED}
 */
record CaseStruct(List<Column> columns, boolean timings) implements Serializable {
    /** These differ from time to time, but Spark may compute a row twice and counts on getting the same. */
    private static final Set<Column> MEASURED =
            EnumSet.of(Column.STATES, Column.PARSE_NS, Column.SOLVE_NS, Column.EXECUTOR);

    static final CaseStruct WITH_PATH = new CaseStruct(
            List.of(
                    Column.CASE_INDEX,
                    Column.LINE,
                    Column.PROBLEM,
                    Column.VERTICES,
                    Column.FINGERPRINT,
                    Column.STATUS,
                    Column.MOVES,
                    Column.ANSWER,
                    Column.PATH,
                    Column.ERROR),
            false);

    static final CaseStruct WITHOUT_PATH = new CaseStruct(
            WITH_PATH.columns.stream().filter(column -> column != Column.PATH).toList(), false);

    /** Stands where the {@code error} of a run names the file. */
    private static final String SOURCE = "input";

    StructType type() {
        return DataTypes.createStructType(columns.stream()
                .map(column -> DataTypes.createStructField(column.title(), typeOf(column), true))
                .toArray(StructField[]::new));
    }

    boolean fills(Column column) {
        return timings || !MEASURED.contains(column);
    }

    InternalRow of(Result result, boolean withPath) {
        return of(Row.of(SOURCE, result, withPath ? PathNotation.PAIRS : PathNotation.NONE, ""));
    }

    InternalRow of(Row row) {
        InternalRow values = new GenericInternalRow(columns.size());
        for (int i = 0; i < columns.size(); i++) {
            if (row.has(columns.get(i)) && fills(columns.get(i))) {
                values.update(i, valueOf(row, columns.get(i)));
            }
        }
        return values;
    }

    private static DataType typeOf(Column column) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX -> DataTypes.StringType;
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
        };
    }

    private static Object valueOf(Row row, Column column) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX -> UTF8String.fromString(row.text(column));
            case INT -> Integer.valueOf((int) row.valueOf(column));
            case LONG -> Long.valueOf(row.valueOf(column));
        };
    }
}
