package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Budget;
import bitwalk.search.Levels;
import java.util.Arrays;

/**
 * Breadth-first search from one end, on the states of {@link TableMoves}. It makes a {@link GoalSearch}, and finds the way
 * to one.
 *
 * <p>Cost: O(1) for each move. The marks are a bitset of 45 KB.
 */
final class OneSidedSearch {
    static final int WORDS = TableMoves.POSITIONS / Long.SIZE;

    private final long[] seen = new long[WORDS];
    private final TableMoves moves = new TableMoves();
    private final Levels levels;

    OneSidedSearch(Budget budget) {
        levels = new Levels(budget);
    }

    /** Starts again, with this state as level 0. */
    void begin(Graph graph, long state) {
        if (levels.size() > WORDS / 4) {
            Arrays.fill(seen, 0);
        } else {
            for (int i = 0; i < levels.size(); i++) {
                seen[TableMoves.indexOf(levels.get(i)) >>> 6] = 0;
            }
        }
        moves.load(graph);
        levels.reset(true);
        levels.add(state);
        seen[TableMoves.indexOf(state) >>> 6] = 1L << TableMoves.indexOf(state);
    }

    Levels levels() {
        return levels;
    }

    /** A copy of the marks: a bit at the {@link TableMoves#indexOf index} of each state so far. */
    long[] marks() {
        return seen.clone();
    }

    /** Adds a whole level. */
    void grow() {
        int end = levels.size();
        levels.advance();
        for (int first = levels.start(levels.depth() - 1); first < end; first += TableMoves.BATCH) {
            keepUnseen(moves.expand(levels, first, Math.min(first + TableMoves.BATCH, end)));
        }
    }

    /** Whether a state of the newest level has its bit set in these marks. */
    boolean touches(long[] marks) {
        long hits = 0;
        for (int i = levels.start(levels.depth()); i < levels.size(); i++) {
            int index = TableMoves.indexOf(levels.get(i));
            hits |= marks[index >>> 6] >>> index;
        }
        return (hits & 1) != 0;
    }

    private void keepUnseen(int count) {
        levels.reserve(count);
        int size = levels.size();
        for (int i = 0; i < count; i++) {
            long state = moves.reached(i);
            int index = TableMoves.indexOf(state);
            long marks = seen[index >>> 6];
            seen[index >>> 6] = marks | (1L << index);
            // The state is always written, and counted only if it is new.
            levels.set(size, state);
            size += (int) (~marks >>> index) & 1;
        }
        levels.resize(size);
    }
}
