package bitwalk.api.sql;

import bitwalk.search.CaseLimit;
import bitwalk.source.table.rows.Sql;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives Spark SQL the functions {@code answer}, {@code try_answer}, {@code solve} and {@code replay}.
 *
 * <pre>{@code
 * spark.conf().set("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions");
 * spark.sql("SELECT bitwalk.answer(input) FROM tests");
 * }</pre>
 */
public final class Functions implements FunctionCatalog {
    private static final String CASE_LIMIT = "case-limit";

    private String name = "bitwalk";
    private List<UnboundFunction> functions = functionsWith(CaseLimit.DEFAULT);

    /** The one option, {@code case-limit}, is in seconds, like {@code --case-limit}. */
    @Override
    public void initialize(String name, CaseInsensitiveStringMap options) {
        this.name = name;
        String given = options.get(CASE_LIMIT);
        if (given != null) {
            double seconds = NumberUtils.isParsable(given) ? Double.parseDouble(given) : 0;
            if (seconds < 0.001) {
                throw new IllegalArgumentException("spark.sql.catalog." + name + "." + CASE_LIMIT
                        + " must be a number of seconds, at least 0.001, not '" + given + "'");
            }
            functions = functionsWith(new CaseLimit(Math.round(1000 * seconds)));
        }
    }

    private static List<UnboundFunction> functionsWith(CaseLimit limit) {
        return List.of(
                new Signature(
                        "answer",
                        "What a contest solution prints for the input. An unanswered case fails the query. A second argument names the problem.",
                        Second.NONE,
                        limit,
                        arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.FAIL)),
                new Signature(
                        "try_answer",
                        "What a contest solution prints for the input, or null if a case goes unanswered. A second argument names the problem.",
                        Second.NONE,
                        limit,
                        arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.NULL)),
                new Signature(
                        "solve",
                        "A struct for each case of the input. A second argument true adds a shortest path, and a last one names the problem.",
                        Second.PATH,
                        limit,
                        SolveFunction::new),
                new Signature(
                        "replay",
                        "The outcome of some moves on one case, with their number, the first illegal one and the fewest. A third argument names the problem.",
                        Second.MOVES,
                        limit,
                        ReplayFunction::new));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) throws NoSuchNamespaceException {
        if (namespace.length > 0) {
            throw new NoSuchNamespaceException(namespace);
        }
        return functions.stream()
                .map(function -> Identifier.of(namespace, function.name()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        return functions.stream()
                .filter(function ->
                        identifier.namespace().length == 0 && function.name().equalsIgnoreCase(identifier.name()))
                .findFirst()
                .orElseThrow(() -> new NoSuchFunctionException(identifier));
    }

    /** What may follow the input, before a problem's name. */
    private enum Second {
        NONE(""),
        PATH(", and optionally a boolean that asks for paths"),
        MOVES(", then the moves as a string or a list");

        private final String words;

        Second(String words) {
            this.words = words;
        }
    }

    /** A function's name and what it takes. It refuses other arguments while Spark analyses the query. */
    private record Signature(String name, String description, Second takes, CaseLimit limit, Body body)
            implements UnboundFunction {
        interface Body extends Serializable {
            BoundFunction with(Arguments arguments);
        }

        @Override
        public BoundFunction bind(StructType given) {
            List<DataType> types =
                    Stream.of(given.fields()).map(StructField::dataType).toList();
            DataType second = types.size() > 1 ? secondAs(types.get(1)) : null;
            int named = second == null ? 2 : 3;
            boolean hasProblem = types.size() == named && isString(types.get(named - 1));
            if (types.size() != named - (hasProblem ? 0 : 1)
                    || !isInput(types.get(0))
                    || (takes == Second.MOVES && second == null)) {
                // Spark adds the function's name and the types that it was given.
                throw new UnsupportedOperationException(
                        "it takes one contest file, as a string or binary, or a board as a list of integers or of rows"
                                + takes.words
                                + ", and after that optionally a problem's name");
            }
            // A literal NULL has a type of its own, which Spark casts to the one that we name.
            DataType input = types.get(0) instanceof NullType ? DataTypes.StringType : types.get(0);
            return body.with(new Arguments(name, input, second, hasProblem, limit));
        }

        /** Null if this function takes no such thing after its input. */
        private @Nullable DataType secondAs(DataType given) {
            if (takes == Second.PATH) {
                return given instanceof BooleanType || given instanceof NullType ? DataTypes.BooleanType : null;
            } else if (takes == Second.MOVES && isString(given)) {
                return DataTypes.StringType;
            }
            return takes == Second.MOVES && given instanceof ArrayType ? given : null;
        }

        private static boolean isInput(DataType type) {
            return isString(type) || type instanceof BinaryType || Sql.isBoard(type);
        }

        private static boolean isString(DataType type) {
            return type instanceof StringType || type instanceof NullType;
        }
    }
}
