package bitwalk.problem.hike.search;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening on a symmetric matrix of up to 64 vertices. Most random cases take a handful of moves, and this
 * finds them in less time than a {@link SymmetricSearch} needs to set up: it builds no table and marks no state.
 *
 * <p>The goal is reached in two moves only if two pieces share a vertex, or if both others are joined to one piece in
 * the colour of its loop. That rules out nearly all of the last three levels without visiting them.
 *
 * <p>Cost: O(n^2) to find the possible last moves, then O(n) for each of at most 8n states. Memory is O(n).
 */
final class ShallowSearch {
    /** On a smaller graph, a {@link SymmetricSearch} sets up so quickly that this search saves nothing. */
    static final int MIN_VERTICES = 24;

    private static final int MAX_MOVES = 8;

    /**
     * The search gives up after this many states a vertex, which take about as long as setting up a {@link
     * SymmetricSearch}.
     */
    private static final int STATES_PER_VERTEX = 8;

    private final ColourMatrix matrix;

    /** For each vertex, those whose loop has the colour of the edge to it. */
    private final long[] centres;

    /** The moves of the path found, the last one first. */
    private final Move[] moves = new Move[MAX_MOVES];

    private final int mostStates;
    private int states;

    private ShallowSearch(ColourMatrix matrix) {
        this.matrix = matrix;
        this.centres = matrix.lastMoves();
        this.mostStates = STATES_PER_VERTEX * matrix.size();
    }

    /** Returns null if it gave up. The start must not be a goal. */
    static @Nullable SearchResult solve(HikeCase hike, boolean withPath) {
        ShallowSearch search = new ShallowSearch(hike.matrix());
        for (int length = 1; length <= MAX_MOVES && search.states < search.mostStates; length++) {
            if (search.reachesGoal(hike.start(), length, Triple.NONE)) {
                return new SearchResult(length, search.states, withPath ? search.path(length) : List.of());
            }
        }
        return null;
    }

    /** Looks for a path of exactly so many moves, given that there is no shorter one. */
    private boolean reachesGoal(long state, int length, long previous) {
        if (length == 0) {
            return true;
        }
        states++;
        for (int piece = 0; piece < 3; piece++) {
            int from = Triple.vertex(state, piece);
            int b = Triple.firstOther(state, piece);
            int c = Triple.secondOther(state, piece);
            long hopeful = hopefulThirds(b, c, length - 1) & ~(1L << from);
            for (long rest = hopeful == 0 ? 0 : hopeful & matrix.neighbours(from, matrix.colour(b, c));
                    rest != 0 && states < mostStates;
                    rest &= rest - 1) {
                int to = Long.numberOfTrailingZeros(rest);
                long next = Triple.moved(state, piece, to);
                if (next != previous && reachesGoal(next, length - 1, state)) {
                    moves[length - 1] = new Move(piece + 1, to + 1);
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * With two pieces on b and c, the vertices on which the third may stand if the goal is {@code length} moves away.
     * The mask may include vertices that lead nowhere, unless {@code length} is 0.
     */
    private long hopefulThirds(int b, int c, int length) {
        if (length == 0) {
            return b == c ? 1L << b : 0;
        }
        if (length > 2 || b == c) {
            return -1;
        }
        long sharing = (1L << b) | (1L << c);
        return length == 1 ? sharing : sharing | (centres[b] & centres[c]) | around(b, c) | around(c, b);
    }

    /** The vertices joined to a centre in the colour of its loop, if {@code other} is one of them. */
    private long around(int centre, int other) {
        return (centres[other] & (1L << centre)) == 0 ? 0 : matrix.neighbours(centre, matrix.colour(centre, centre));
    }

    private List<Move> path(int length) {
        Move[] path = new Move[length];
        Arrays.setAll(path, i -> moves[length - 1 - i]);
        return List.of(path);
    }
}
