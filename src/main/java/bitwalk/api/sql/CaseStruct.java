package bitwalk.api.sql;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Some columns of a run's row, as a struct of Spark SQL. */
record CaseStruct(List<Column> columns) implements Serializable {
    /** No measurements, since Spark may compute a value twice and counts on getting the same. */
    static final CaseStruct WITH_PATH = new CaseStruct(List.of(
            Column.CASE_INDEX,
            Column.LINE,
            Column.PROBLEM,
            Column.VERTICES,
            Column.FINGERPRINT,
            Column.STATUS,
            Column.MOVES,
            Column.ANSWER,
            Column.PATH,
            Column.ERROR));

    static final CaseStruct WITHOUT_PATH = new CaseStruct(
            WITH_PATH.columns.stream().filter(column -> column != Column.PATH).toList());

    /** Stands where the {@code error} of a run names the file. */
    private static final String SOURCE = "input";

    StructType type() {
        return DataTypes.createStructType(columns.stream()
                .map(column -> DataTypes.createStructField(column.title(), typeOf(column), true))
                .toArray(StructField[]::new));
    }

    InternalRow of(Result result, boolean withPath) {
        return of(Row.of(SOURCE, result, withPath ? PathNotation.PAIRS : PathNotation.NONE, ""));
    }

    InternalRow of(Row row) {
        return new GenericInternalRow(
                columns.stream().map(column -> valueOf(row, column)).toArray());
    }

    private static DataType typeOf(Column column) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX -> DataTypes.StringType;
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
        };
    }

    private static @Nullable Object valueOf(Row row, Column column) {
        return switch (column.type()) {
            case LABEL, TEXT, HEX -> UTF8String.fromString(row.text(column));
            case INT -> {
                Long number = row.number(column);
                yield number == null ? null : Integer.valueOf(number.intValue());
            }
            case LONG -> row.number(column);
        };
    }
}
