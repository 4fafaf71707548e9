package bitwalk.solve;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What became of one task's long cases, so that its second try searches none of them again. It is only for problems that
 * {@linkplain Problem#dividesSearches divide searches}, whose cases are a few lines long.
 *
 * @param divideAfterNanos how long the task searches a case by itself
 */
public record LongCases(Map<LongCase, LongCase.Outcome> outcomes, long divideAfterNanos) {
    /** A shorter search is made again rather than kept. */
    private static final long LONG_NANOS = 50_000_000;

    public boolean areSettled() {
        return outcomes.values().stream().allMatch(LongCase.Outcome::isSettled);
    }

    /** Null unless the case is known, with its path if that is wanted. */
    LongCase.@Nullable Outcome get(Problem problem, Case posed, boolean withPath) {
        LongCase.Outcome known = outcomes.isEmpty() ? null : outcomes.get(LongCase.of(problem, posed));
        SearchResult solution = known == null ? null : known.solution();
        return withPath
                        && solution != null
                        && solution.moves() > solution.path().size()
                ? null
                : known;
    }

    void note(Problem problem, Case posed, LongCase.Outcome outcome) {
        if (outcome.nanos() >= LONG_NANOS || outcome.solution() == null) {
            outcomes.put(LongCase.of(problem, posed), outcome);
        }
    }
}
