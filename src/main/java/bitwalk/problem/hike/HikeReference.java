package bitwalk.problem.hike;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.reference.TwoEndedSearch;
import bitwalk.search.Budget;
import java.util.List;
import java.util.stream.IntStream;

/** The reference solver, straight from the rules. It gives no path. */
public record HikeReference(Budget budget) implements Solver {
    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        HikeCase hike = (HikeCase) posed;
        ColourMatrix matrix = hike.matrix();
        TwoEndedSearch.Moves moves = (state, forwards, other) -> {
            for (int piece = 0; piece < 3; piece++) {
                int at = Triple.vertex(state, piece);
                int colour = matrix.colourFor(state, piece);
                for (int vertex = 0; vertex < matrix.size(); vertex++) {
                    if ((forwards ? matrix.colour(at, vertex) : matrix.colour(vertex, at)) == colour) {
                        other.accept(Triple.moved(state, piece, vertex));
                    }
                }
            }
        };
        long[] goals = IntStream.range(0, matrix.size())
                .mapToLong(vertex -> Triple.of(vertex, vertex, vertex))
                .toArray();
        return new SearchResult(
                TwoEndedSearch.distance(hike.start(), goals, moves, 3 * matrix.size(), budget), 0, List.of());
    }
}
