package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.Levels;
import java.util.Arrays;

/**
 * The search for up to 9 vertices, on the states of {@link TableMoves}.
 *
 * <p>Cost: O(1) for each move of at most 9! = 362,880 states. The marks take 90 KB.
 */
final class TableSearch extends LevelSearch {
    /** For each position, a bit for each side that has seen it. */
    private final long[] seen = new long[2 * TableMoves.POSITIONS / Long.SIZE];

    private final TableMoves moves = new TableMoves();

    TableSearch(Budget budget) {
        super(PuzzleCase.CONTEST_VERTICES, budget);
    }

    @Override
    void begin(Graph graph, Levels oneSide, Levels otherSide) {
        if (oneSide.size() + otherSide.size() > seen.length / 4) {
            Arrays.fill(seen, 0);
        } else {
            unmark(oneSide);
            unmark(otherSide);
        }
        moves.load(graph);
    }

    @Override
    long seed(long position, int side) {
        long state = TableMoves.stateOf(position);
        seen[bitOf(state, side) >>> 6] |= 1L << bitOf(state, side);
        return state;
    }

    @Override
    long grow(Levels levels, int side) {
        int end = levels.size();
        long met = NOT_MET;
        for (int first = levels.start(levels.depth() - 1); first < end && met == NOT_MET; first += TableMoves.BATCH) {
            int count = moves.expand(levels, first, Math.min(first + TableMoves.BATCH, end));
            levels.reserve(count);
            met = keepUnseen(levels, side, count);
        }
        return met;
    }

    @Override
    boolean follows(long from, long to) {
        return TableMoves.follows(from, to);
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
        return 2 * TableMoves.indexOf(state) + side;
    }
}
