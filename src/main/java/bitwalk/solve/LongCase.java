package bitwalk.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.problem.SearchResult;
import bitwalk.search.Budget;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A case as its problem's name and its own text. So it can travel, and no other case is taken for it. */
public record LongCase(String problem, String text) {
    static LongCase of(Problem problem, Case posed) {
        return new LongCase(problem.name(), problem.format().write(List.of(posed)));
    }

    /**
     * What is known of such a case. It is settled if it has a solution or a fault.
     *
     * @param fault why it is too large
     * @param proved no solution has fewer moves
     * @param nanos the time of all its searches so far
     */
    public record Outcome(
            @Nullable SearchResult solution, @Nullable String fault, int proved, long nanos) {
        public boolean isSettled() {
            return solution != null || fault != null;
        }
    }

    public BoundedSearch open(Budget budget) throws IOException {
        Problem kind = Problems.named(problem);
        CaseReader reader = new CaseReader(ReadOptions.of(kind));
        reader.open(Text.of(text.getBytes(UTF_8)));
        return kind.boundedSearch(requireNonNull(requireNonNull(reader.next()).value()), budget);
    }
}
