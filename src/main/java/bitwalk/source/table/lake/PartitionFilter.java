package bitwalk.source.table.lake;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.TimestampType;

/**
 * A condition on the table {@code old} that holds in the partitions of some rows. Both connectors test a statement for conflicts
 * only in the partitions that its literals let it read.
 */
final class PartitionFilter {
    /** Beyond this many combinations of values, each column gets a range. */
    private static final int MOST_NAMED = 500;

    private PartitionFilter() {}

    /** The column {@code changed} no longer has the table's values, so it is left out. */
    static String of(OpenTable open, Dataset<Row> rows, String changed) throws IOException {
        List<String> columns = open.partitionColumns().stream()
                .filter(path -> !path.get(0).equals(changed))
                .map(OpenTable::quoted)
                .toList();
        if (columns.isEmpty()) {
            return "true";
        }
        List<List<String>> values = literalsOf(
                rows.selectExpr(columns.toArray(String[]::new)).distinct().limit(MOST_NAMED + 1));
        if (values.size() <= MOST_NAMED) {
            return values.stream()
                    .map(row -> all(columns, i -> "old." + columns.get(i) + " <=> " + row.get(i)))
                    .collect(Collectors.joining(" OR ", "(", ")"));
        }
        return all(columns, i -> {
            String column = columns.get(i);
            List<String> range = literalsOf(rows.selectExpr(
                            "min(" + column + ")", "max(" + column + ")", "any(" + column + " IS NULL)"))
                    .get(0);
            return "(old.%1$s BETWEEN %2$s AND %3$s OR old.%1$s IS NULL AND %4$s)"
                    .formatted(column, range.get(0), range.get(1), range.get(2));
        });
    }

    private static String all(List<String> columns, IntFunction<String> condition) {
        return IntStream.range(0, columns.size()).mapToObj(condition).collect(Collectors.joining(" AND "));
    }

    private static List<List<String>> literalsOf(Dataset<Row> rows) {
        return Stream.of(rows.queryExecution().executedPlan().executeCollect())
                .map(row -> IntStream.range(0, row.numFields())
                        .mapToObj(i -> literal(row, i, rows.schema().fields()[i].dataType()))
                        .toList())
                .toList();
    }

    /** Spark spells a timestamp in local time, which is ambiguous when the clocks go back. */
    private static String literal(InternalRow row, int index, DataType type) {
        Object value = row.isNullAt(index) ? null : row.get(index, type);
        return value != null && type instanceof TimestampType
                ? "timestamp_micros(" + value + ")"
                : new Literal(value, type).sql();
    }
}
