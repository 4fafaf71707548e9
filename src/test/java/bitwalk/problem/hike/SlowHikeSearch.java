package bitwalk.problem.hike;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Breadth-first search from the start, straight from the rules.
 *
 * <p>Cost: O(n) for each of at most n^3 states.
 */
public final class SlowHikeSearch implements Solver {
    private static final int BYTES_PER_STATE = 100;

    private final Budget budget;

    private record Pieces(int a, int b, int c) {
        @Override
        public int hashCode() {
            return (a * 2053 + b) * 2053 + c;
        }
    }

    /** How a state was first reached: the piece that moved, and its new vertex. Both count from 1. */
    private record Arrival(Pieces from, int piece, int vertex) {}

    public SlowHikeSearch(Budget budget) {
        this.budget = budget;
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        HikeCase hike = (HikeCase) posed;
        ColourMatrix m = hike.matrix();
        Pieces start = new Pieces(
                Triple.vertex(hike.start(), 0), Triple.vertex(hike.start(), 1), Triple.vertex(hike.start(), 2));
        Map<Pieces, Arrival> arrivals = new HashMap<>(Map.of(start, new Arrival(start, 0, 0)));
        Queue<Pieces> queue = new ArrayDeque<>(List.of(start));
        int depth = 0;
        int leftInLevel = 1;
        while (!queue.isEmpty()) {
            if (leftInLevel-- == 0) {
                leftInLevel = queue.size() - 1;
                budget.deadline().prove(++depth);
            }
            Pieces at = queue.remove();
            if (at.a == at.b && at.b == at.c) {
                List<Move> path = pathTo(at, start, arrivals);
                return new SearchResult(path.size(), arrivals.size(), withPath ? path : List.of());
            }
            budget.memory().require((long) BYTES_PER_STATE * arrivals.size());
            budget.deadline().spend(3L * m.size());
            for (int i = 0; i < m.size(); i++) {
                if (m.colour(at.a, i) == m.colour(at.b, at.c)) {
                    visit(new Pieces(i, at.b, at.c), new Arrival(at, 1, i + 1), arrivals, queue);
                }
                if (m.colour(at.b, i) == m.colour(at.a, at.c)) {
                    visit(new Pieces(at.a, i, at.c), new Arrival(at, 2, i + 1), arrivals, queue);
                }
                if (m.colour(at.c, i) == m.colour(at.a, at.b)) {
                    visit(new Pieces(at.a, at.b, i), new Arrival(at, 3, i + 1), arrivals, queue);
                }
            }
        }
        return SearchResult.impossible(arrivals.size());
    }

    private static void visit(Pieces next, Arrival arrival, Map<Pieces, Arrival> arrivals, Queue<Pieces> queue) {
        if (arrivals.putIfAbsent(next, arrival) == null) {
            queue.add(next);
        }
    }

    private static List<Move> pathTo(Pieces end, Pieces start, Map<Pieces, Arrival> arrivals) {
        Deque<Move> path = new ArrayDeque<>();
        for (Pieces at = end; !at.equals(start); ) {
            Arrival arrival = requireNonNull(arrivals.get(at));
            path.addFirst(new Move(arrival.piece, arrival.vertex));
            at = arrival.from;
        }
        return List.copyOf(path);
    }
}
