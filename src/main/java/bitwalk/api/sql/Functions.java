package bitwalk.api.sql;

import java.util.List;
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
    private static final List<UnboundFunction> ALL = List.of(
            new Signature(
                    "answer",
                    "What a contest solution prints for the input. An unanswered case fails the query. A second argument names the problem.",
                    false,
                    arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.FAIL)),
            new Signature(
                    "try_answer",
                    "What a contest solution prints for the input, or null if a case goes unanswered. A second argument names the problem.",
                    false,
                    arguments -> new AnswerFunction(arguments, AnswerFunction.Unanswered.NULL)),
            new Signature(
                    "solve",
                    "A struct for each case of the input. A second argument true adds a shortest path, and a third names the problem.",
                    true,
                    SolveFunction::new));

    private String name = "bitwalk";

    @Override
    public void initialize(String name, CaseInsensitiveStringMap options) {
        this.name = name;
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
        return ALL.stream()
                .map(function -> Identifier.of(namespace, function.name()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        return ALL.stream()
                .filter(function ->
                        identifier.namespace().length == 0 && function.name().equalsIgnoreCase(identifier.name()))
                .findFirst()
                .orElseThrow(() -> new NoSuchFunctionException(identifier));
    }
}
