package bitwalk.api.sql;

import bitwalk.search.CaseLimit;
import bitwalk.source.table.rows.Sql;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * A function's name and what it takes. It refuses other arguments while Spark analyses the query.
 *
 * @param takesPath whether a boolean may follow the input. If so, a problem's name can only come after that
 */
record Signature(String name, String description, boolean takesPath, CaseLimit limit, Body body)
        implements UnboundFunction {
    interface Body extends Serializable {
        BoundFunction with(Arguments arguments);
    }

    @Override
    public BoundFunction bind(StructType given) {
        List<DataType> types =
                Stream.of(given.fields()).map(StructField::dataType).toList();
        boolean hasPath = takesPath && types.size() > 1 && isBoolean(types.get(1));
        int named = takesPath ? 3 : 2;
        boolean hasProblem = hasPath == takesPath && types.size() == named && isString(types.get(named - 1));
        if (types.size() != 1 + (hasPath ? 1 : 0) + (hasProblem ? 1 : 0) || !isInput(types.get(0))) {
            // Spark adds the function's name and the types that it was given.
            throw new UnsupportedOperationException(
                    "it takes one contest file, as a string or binary, or a board as a list of integers or of rows"
                            + (takesPath ? ", and optionally a boolean that asks for paths" : "")
                            + ", and after that optionally a problem's name");
        }
        // A literal NULL has a type of its own, which Spark casts to the one that we name.
        DataType input = types.get(0) instanceof NullType ? DataTypes.StringType : types.get(0);
        return body.with(new Arguments(name, input, hasPath, hasProblem, limit));
    }

    private static boolean isInput(DataType type) {
        return isString(type) || type instanceof BinaryType || Sql.isBoard(type);
    }

    private static boolean isString(DataType type) {
        return type instanceof StringType || type instanceof NullType;
    }

    private static boolean isBoolean(DataType type) {
        return type instanceof BooleanType || type instanceof NullType;
    }
}
