package bitwalk.api.sql;

import bitwalk.search.CaseLimit;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.catalyst.analysis.NoSuchNamespaceException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Gives Spark SQL the functions {@code answer}, {@code try_answer} and {@code solve}.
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
                        false,
                        limit,
                        arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.FAIL)),
                new Signature(
                        "try_answer",
                        "What a contest solution prints for the input, or null if a case goes unanswered. A second argument names the problem.",
                        false,
                        limit,
                        arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.NULL)),
                new Signature(
                        "solve",
                        "A struct for each case of the input. A second argument true adds a shortest path, and a third names the problem.",
                        true,
                        limit,
                        SolveFunction::new));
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
}
