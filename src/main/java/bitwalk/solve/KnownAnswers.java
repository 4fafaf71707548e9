package bitwalk.solve;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Answers that need no search. */
@FunctionalInterface
public interface KnownAnswers extends Serializable {
    KnownAnswers NONE = (problem, posed, withPath) -> null;

    /** {@code nanos} is what its search once took. */
    record Known(SearchResult solution, long nanos) {}

    /** Null unless the case is known, with its path if that is wanted. */
    @Nullable
    Known get(Problem problem, Case posed, boolean withPath);
}
