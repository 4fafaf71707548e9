package bitwalk.api.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.Text;
import bitwalk.search.CaseLimit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * The arguments at one place where a query calls a function, and how to take their values from Spark's row.
 *
 * @param second the type of what follows the input, if anything does: a boolean that asks for paths, or moves
 * @param hasProblem whether a problem's name comes last
 * @param limit that of the catalog in which the query found the function
 */
record Arguments(String function, DataType input, @Nullable DataType second, boolean hasProblem, CaseLimit limit)
        implements Serializable {
    DataType[] types() {
        List<DataType> types = new ArrayList<>(List.of(input));
        if (second != null) {
            types.add(second);
        }
        if (hasProblem) {
            types.add(DataTypes.StringType);
        }
        return types.toArray(DataType[]::new);
    }

    /** The same for two calls only if they compute the same. */
    String canonicalName() {
        return Stream.of(types())
                .map(DataType::catalogString)
                .collect(Collectors.joining(", ", "bitwalk." + function + "(", ") " + limit));
    }

    boolean anyNull(InternalRow values) {
        return values.isNullAt(0)
                || (second != null && values.isNullAt(1))
                || (hasProblem && values.isNullAt(problemIndex()));
    }

    /** Null if the call names none, and its input is no list. */
    @Nullable
    String problem(InternalRow values) {
        return hasProblem
                ? values.getUTF8String(problemIndex()).toString()
                : input instanceof ArrayType ? "board" : null;
    }

    private int problemIndex() {
        return second != null ? 2 : 1;
    }

    /** Binary is a file as it was saved, perhaps gzip or UTF-16. A string is text already. */
    Text text(InternalRow values) throws IOException {
        if (input instanceof ArrayType) {
            return Text.of(written(values.get(0, input), input).getBytes(UTF_8));
        }
        return input instanceof BinaryType
                ? Text.decode(new ByteArrayInputStream(values.getBinary(0)))
                : Text.of(values.getUTF8String(0).getBytes());
    }

    String moves(InternalRow values) {
        return written(values.get(1, requireNonNull(second)), second);
    }

    boolean hasPath() {
        return second instanceof BooleanType;
    }

    boolean wantsPath(InternalRow values) {
        return hasPath() && values.getBoolean(1);
    }

    private static String written(@Nullable Object value, DataType type) {
        if (!(value instanceof ArrayData items && type instanceof ArrayType list)) {
            return String.valueOf(value);
        }
        return IntStream.range(0, items.numElements())
                .mapToObj(index -> written(
                        items.isNullAt(index) ? null : items.get(index, list.elementType()), list.elementType()))
                .collect(Collectors.joining(",", "[", "]"));
    }
}
