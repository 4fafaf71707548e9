package bitwalk.problem.puzzle.search;

import static bitwalk.problem.puzzle.search.LastMove.emptyOf;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Levels;
import bitwalk.search.Memory;
import java.util.Arrays;
import java.util.List;

/**
 * Breadth-first search from both ends for up to 9 vertices, on the states of {@link RankedMoves}. It grows the smaller
 * frontier, a whole level at a time. A smaller graph is padded with isolated vertices.
 *
 * <p>Its path is the <em>least</em> shortest one: where two first differ, it slides the piece from the lower vertex. Moves are tried in that
 * order, so each level from the start is in the order of its least paths.
 *
 * <p>Cost: O(1) for each move of at most 9! = 362,880 states. The marks take 90 KB.
 */
final class RankedSearch {
    private static final long NOT_MET = -1;
    private static final int START_SIDE = 0;
    private static final int GOAL_SIDE = 1;

    /** For each position, a bit for each side that has seen it. */
    private final long[] seen = new long[2 * RankedMoves.POSITIONS / Long.SIZE];

    private final RankedMoves moves = new RankedMoves();
    private final Levels fromStart;
    private final Levels fromGoal;

    RankedSearch(Memory memory) {
        fromStart = new Levels(memory);
        fromGoal = new Levels(memory);
    }

    /** The start must not be the goal. */
    SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        if (fromStart.size() + fromGoal.size() > seen.length / 4) {
            Arrays.fill(seen, 0);
        } else {
            unmark(fromStart);
            unmark(fromGoal);
        }
        moves.load(puzzle.graph());
        setRoot(fromStart, START_SIDE, puzzle.start(), puzzle.vertices());
        setRoot(fromGoal, GOAL_SIDE, Position.goal(puzzle.vertices()), puzzle.vertices());
        long met = NOT_MET;
        boolean startIsSmaller = true;
        while (met == NOT_MET) {
            startIsSmaller = fromStart.frontierSize() <= fromGoal.frontierSize();
            Levels levels = startIsSmaller ? fromStart : fromGoal;
            if (levels.frontierSize() == 0) {
                return SearchResult.impossible(states());
            }
            met = grow(levels, startIsSmaller ? START_SIDE : GOAL_SIDE);
        }
        int length = fromStart.depth() + fromGoal.depth();
        if (withPath && !startIsSmaller) {
            // Only the start's side meets at the least path. By parity, it can't meet the level that the other side
            // left unfinished.
            met = grow(fromStart, START_SIDE);
        }
        return new SearchResult(length, states(), withPath ? pathThrough(met, length, puzzle) : List.of());
    }

    private long states() {
        return fromStart.size() + (long) fromGoal.size();
    }

    private void setRoot(Levels levels, int side, long position, int vertices) {
        long padded = position;
        for (int vertex = vertices; vertex < PuzzleCase.CONTEST_VERTICES; vertex++) {
            padded |= Position.placed(vertex, vertex);
        }
        long state = RankedMoves.stateOf(padded);
        seen[bitOf(state, side) >>> 6] |= 1L << bitOf(state, side);
        levels.reset(true);
        levels.add(state);
    }

    /** Adds a level. Stops at the first state that the other side has seen, and returns it. */
    private long grow(Levels levels, int side) {
        int end = levels.size();
        levels.advance();
        long met = NOT_MET;
        for (int first = levels.start(levels.depth() - 1); first < end && met == NOT_MET; first += RankedMoves.BATCH) {
            int count = moves.expand(levels, first, Math.min(first + RankedMoves.BATCH, end));
            levels.reserve(count);
            met = keepUnseen(levels, side, count);
        }
        return met;
    }

    private List<Move> pathThrough(long met, int length, PuzzleCase puzzle) {
        Levels.MoveRule rule =
                (from, to) -> puzzle.graph().joins(emptyOf(from), emptyOf(to)) && RankedMoves.follows(from, to);
        long[] trail = Arrays.copyOf(fromStart.trailTo(met, fromStart.depth(), rule), length + 1);
        for (int done = fromStart.depth() + 1; done <= length; done++) {
            int least = PuzzleCase.CONTEST_VERTICES;
            for (int i = fromGoal.start(length - done); i < fromGoal.end(length - done); i++) {
                if (emptyOf(fromGoal.get(i)) < least && rule.leads(trail[done - 1], fromGoal.get(i))) {
                    trail[done] = fromGoal.get(i);
                    least = emptyOf(trail[done]);
                }
            }
        }
        return puzzle.movesAlong(
                Arrays.stream(trail).mapToInt(LastMove::emptyOf).toArray());
    }

    private long keepUnseen(Levels levels, int side, int count) {
        int size = levels.size();
        for (int i = 0; i < count; i++) {
            long state = moves.reached(i);
            int bit = bitOf(state, side);
            long marks = seen[bit >>> 6];
            if (((marks >>> (bit ^ 1)) & 1) != 0) {
                levels.resize(size);
                return state;
            }
            seen[bit >>> 6] = marks | (1L << bit);
            // The state is always written, and counted only if it is new.
            levels.set(size, state);
            size += (int) (~marks >>> bit) & 1;
        }
        levels.resize(size);
        return NOT_MET;
    }

    private void unmark(Levels levels) {
        for (int i = 0; i < levels.size(); i++) {
            seen[bitOf(levels.get(i), START_SIDE) >>> 6] = 0;
        }
    }

    private static int bitOf(long state, int side) {
        return 2 * RankedMoves.indexOf(state) + side;
    }
}
