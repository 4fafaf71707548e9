package bitwalk.problem.hike.search;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Move;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Deadline;
import bitwalk.search.Levels;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the states of a path into moves. A search with interchangeable pieces stores sorted triples, so this works out
 * which piece made each move.
 */
record HikeTrail(HikeCase hike, boolean piecesAlike, Deadline deadline) {
    /** {@link #move} tries each piece with each vertex of the other state. */
    private static final int TRIES = 9;

    /** {@code met} is a state {@code before} moves from the start and {@code after} moves from the goal. */
    List<Move> through(long met, Levels fromStart, int before, Levels fromGoal, int after) {
        long[] head = fromStart.trailTo(met, before, (from, to) -> move(from, to) != null);
        long[] tail = fromGoal.trailTo(met, after, (to, from) -> move(from, to) != null);
        List<Move> path = new ArrayList<>();
        long triple = hike.start();
        for (int i = 1; i <= before + after; i++) {
            Move move = requireNonNull(move(triple, i <= before ? head[i] : tail[before + after - i]));
            path.add(move);
            triple = Triple.moved(triple, move.piece() - 1, move.vertex() - 1);
        }
        return path;
    }

    private @Nullable Move move(long from, long to) {
        deadline.spend(TRIES);
        for (int piece = 0; piece < 3; piece++) {
            for (int target = 0; target < 3; target++) {
                int vertex = Triple.vertex(to, target);
                if (hike.allows(from, piece, vertex) && name(Triple.moved(from, piece, vertex)) == name(to)) {
                    return new Move(piece + 1, vertex + 1);
                }
            }
        }
        return null;
    }

    private long name(long triple) {
        return piecesAlike ? Triple.sorted(triple) : triple;
    }
}
