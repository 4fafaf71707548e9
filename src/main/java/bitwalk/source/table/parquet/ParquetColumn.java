package bitwalk.source.table.parquet;

import static bitwalk.source.table.rows.ColumnPaths.below;
import static java.util.stream.Collectors.toSet;

import bitwalk.source.table.rows.Sql;
import bitwalk.source.table.rows.Values;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A column of a Parquet file that holds a plain value or a list of them, in either shape: {@code tests.input} may be a field
 * of a list of structs, or a list in a struct.
 */
record ParquetColumn(List<String> path, DataType type, boolean listed) implements Serializable {
    /** Null if there is none, or if it holds structs, maps or lists of lists. */
    static @Nullable ParquetColumn at(StructType schema, List<String> path) {
        return find(schema, path, false);
    }

    /** As {@link #at}, but a list of whole numbers, or of rows of them, is one board. Spark prints it as a board is written. */
    static @Nullable ParquetColumn inputAt(StructType schema, List<String> path) {
        return find(schema, path, true);
    }

    private static @Nullable ParquetColumn find(StructType schema, List<String> path, boolean boards) {
        return columnsOf(schema, List.of(), false, boards)
                .filter(column -> column.path.equals(path))
                .findFirst()
                .orElse(null);
    }

    static List<ParquetColumn> allOf(StructType schema) {
        return columnsOf(schema, List.of(), false, true).toList();
    }

    /** The names in the struct at this path. */
    static Set<String> namesAt(List<ParquetColumn> all, List<String> parent) {
        return all.stream()
                .map(ParquetColumn::path)
                .filter(path -> path.size() > parent.size()
                        && path.subList(0, parent.size()).equals(parent))
                .map(path -> path.get(parent.size()))
                .collect(toSet());
    }

    private static Stream<ParquetColumn> columnsOf(DataType type, List<String> path, boolean listed, boolean boards) {
        if (type instanceof StructType struct) {
            return Stream.of(struct.fields())
                    .flatMap(field -> columnsOf(field.dataType(), below(path, field.name()), listed, boards));
        } else if (type instanceof ArrayType list && !(boards && Sql.isBoard(type))) {
            return listed ? Stream.empty() : columnsOf(list.elementType(), path, true, boards);
        }
        return type instanceof MapType ? Stream.empty() : Stream.of(new ParquetColumn(path, type, listed));
    }

    boolean isText() {
        return type.equals(DataTypes.StringType) || type.equals(DataTypes.BinaryType) || Sql.isBoard(type);
    }

    boolean isNumber() {
        return type instanceof NumericType;
    }

    /** Its values as the bytes of their text. */
    Column selected() {
        Column column = Sql.column(path.get(0));
        for (String name : path.subList(1, path.size())) {
            column = column.getField(name);
        }
        return listed
                ? column.cast("array<string>").cast("array<binary>")
                : column.cast("string").cast("binary");
    }

    /** Takes back what {@link #selected} put into a row. */
    Values valuesIn(Row row, int index) {
        if (row.isNullAt(index)) {
            return Values.NONE;
        }
        return listed ? new Values(row.getList(index), true) : Values.of((byte[]) row.get(index));
    }
}
