package bitwalk.problem.hike.search;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Deadline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening on any matrix, with no table and no marks. A random graph has so many moves that a solution takes five or so, and this finds it in less time than another search needs to set up.
 *
 * <p>Before the last move, two pieces share a vertex. So unless the other two already do, the piece that makes the move
 * before that has only their two vertices to try, and the last two moves cost O(1).
 *
 * <p>Cost: it gives up after O(n^2) steps, which take about as long as reading the matrix. Memory is O(1).
 */
public final class IterativeDeepening {
    private static final int MAX_MOVES = 8;

    /** A step reads eight colours of a row. Trying a state takes about as long as this many. */
    private static final int STEPS_PER_STATE = 8;

    /** On a smaller graph, the other searches set up so quickly that this one saves nothing. */
    static final int MIN_VERTICES = 24;

    /** What a small graph gets, where n^2 would be next to nothing. */
    private static final int LEAST_STEPS = 1 << 12;

    private final HikeCase hike;
    private final @Nullable Deque<Move> path;
    private int stepsLeft;
    private int states;

    private IterativeDeepening(HikeCase hike, boolean withPath) {
        this.hike = hike;
        this.path = withPath ? new ArrayDeque<>() : null;
        this.stepsLeft = Math.max(LEAST_STEPS, hike.vertices() * hike.vertices());
    }

    /** Returns null if it gave up. The start must not be a goal. */
    public static @Nullable SearchResult solve(HikeCase hike, boolean withPath, Deadline deadline) {
        IterativeDeepening search = new IterativeDeepening(hike, withPath);
        for (int length = 1; length <= MAX_MOVES && search.stepsLeft > 0; length++) {
            deadline.prove(length);
            if (search.reachesGoal(hike.start(), length)) {
                return new SearchResult(
                        length, search.states, search.path == null ? List.of() : List.copyOf(search.path));
            }
        }
        return null;
    }

    /** Looks for a path of exactly so many moves, given that there is no shorter one. */
    private boolean reachesGoal(long state, int length) {
        if (length == 0) {
            return Triple.isGoal(state);
        }
        states++;
        stepsLeft -= STEPS_PER_STATE;
        if (length == 2 && !mayMeetInTwo(Triple.vertex(state, 0), Triple.vertex(state, 1), Triple.vertex(state, 2))) {
            return false;
        }
        for (int piece = 0; piece < 3 && stepsLeft > 0; piece++) {
            int b = Triple.firstOther(state, piece);
            int c = Triple.secondOther(state, piece);
            boolean mustJoin = length == 1 || (length == 2 && b != c);
            if (mustJoin
                    ? goesTo(state, piece, b, length) || goesTo(state, piece, c, length)
                    : goesAnywhere(state, piece, length)) {
                return true;
            }
        }
        return false;
    }

    /** Most of the states tried end here, so it has no branch for each of the six ways in which one piece can join another. */
    private boolean mayMeetInTwo(int a, int b, int c) {
        ColourMatrix matrix = hike.matrix();
        int ab = matrix.colour(a, b);
        int ac = matrix.colour(a, c);
        int bc = matrix.colour(b, c);
        int least = Math.min(
                differencesToMeetOn(a, b, c, ac, ab),
                Math.min(differencesToMeetOn(b, a, c, bc, ab), differencesToMeetOn(c, a, b, bc, ac)));
        return least == 0 || a == b || a == c || b == c;
    }

    /** 0 if two pieces can come to a third one after the other, given the colour that each needs in order to go first. */
    private int differencesToMeetOn(int meeting, int one, int other, int colourForOne, int colourForOther) {
        int fromOne = hike.matrix().colour(one, meeting);
        int fromOther = hike.matrix().colour(other, meeting);
        int loop = hike.matrix().colour(meeting, meeting);
        return Math.min((fromOne ^ colourForOne) | (fromOther ^ loop), (fromOther ^ colourForOther) | (fromOne ^ loop));
    }

    /** Whether such a path begins with a move of this piece. */
    private boolean goesAnywhere(long state, int piece, int length) {
        ColourMatrix matrix = hike.matrix();
        int colour = matrix.colourFor(state, piece);
        stepsLeft -= matrix.size() / 8;
        for (int word = 0; word < Neighbours.words(matrix.size()); word++) {
            for (long rest = matrix.neighbours(Triple.vertex(state, piece), colour, word);
                    rest != 0;
                    rest &= rest - 1) {
                if (beginsWith(state, piece, word * Long.SIZE + Long.numberOfTrailingZeros(rest), length)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean goesTo(long state, int piece, int to, int length) {
        return hike.allows(state, piece, to) && beginsWith(state, piece, to, length);
    }

    /** Whether such a path begins with this move, which is allowed. If so, {@link #path} has it. */
    private boolean beginsWith(long state, int piece, int to, int length) {
        long next = Triple.moved(state, piece, to);
        boolean found = next != state && reachesGoal(next, length - 1);
        if (found && path != null) {
            path.addFirst(new Move(piece + 1, to + 1));
        }
        return found;
    }
}
