package bitwalk.problem.puzzle.search;

import static bitwalk.problem.puzzle.search.LastMove.emptyOf;
import static bitwalk.problem.puzzle.search.LastMove.previousOf;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.Budget;
import bitwalk.search.Levels;
import bitwalk.search.PermutationRank;
import java.util.Arrays;
import java.util.List;

/**
 * The search for 10 to 12 vertices. A state holds its {@link Position}, whose rank picks two neighbouring bits, one for
 * each side. So one load, which mostly misses the cache, tells both whether the state is new and whether the sides have
 * met.
 *
 * <p>Cost: O(n) to rank each move of at most n! states. The marks take two bits a position, which is 115 MB at 12
 * vertices, and each listed state takes 8 bytes.
 */
final class WideSearch extends LevelSearch {
    private static final int POSITION_SHIFT = LastMove.BITS;

    private final long[] seen;
    private Graph graph = new Graph(new int[0]);

    WideSearch(int width, Budget budget) {
        super(width, budget);
        this.seen = budget.allocate(2 * PermutationRank.factorial(width) / Long.SIZE);
    }

    @Override
    void begin(Graph next, Levels oneSide, Levels otherSide) {
        graph = next;
        if (!oneSide.isWhole() || !otherSide.isWhole() || oneSide.size() + otherSide.size() > seen.length / 32) {
            Arrays.fill(seen, 0);
            return;
        }
        for (Levels levels : List.of(oneSide, otherSide)) {
            for (int i = 0; i < levels.size(); i++) {
                seen[bitOf(levels.get(i) >>> POSITION_SHIFT, START_SIDE) / Long.SIZE] = 0;
            }
        }
    }

    @Override
    long seed(long position, int side) {
        int bit = bitOf(position, side);
        seen[bit / Long.SIZE] |= 1L << bit;
        return position << POSITION_SHIFT;
    }

    @Override
    long grow(Levels levels, int side) {
        int end = levels.size();
        for (int i = levels.start(levels.depth() - 1); i < end; i++) {
            watch.spend(1);
            long state = levels.get(i);
            int empty = emptyOf(state);
            for (int rest = graph.neighbours(empty) & ~(1 << previousOf(state)); rest != 0; rest &= rest - 1) {
                long position = Position.slide(state >>> POSITION_SHIFT, Graph.lowest(rest), empty);
                long next = (position << POSITION_SHIFT) | LastMove.of(empty, Graph.lowest(rest));
                int bit = bitOf(position, side);
                long word = seen[bit / Long.SIZE];
                if ((word & (1L << (bit ^ 1))) != 0) {
                    return next;
                }
                if ((word & (1L << bit)) == 0) {
                    seen[bit / Long.SIZE] = word | (1L << bit);
                    levels.add(next);
                }
            }
        }
        return NOT_MET;
    }

    @Override
    boolean follows(long from, long to) {
        return Position.slide(from >>> POSITION_SHIFT, emptyOf(to), emptyOf(from)) == to >>> POSITION_SHIFT;
    }

    private int bitOf(long position, int side) {
        return 2 * PermutationRank.of(position, width) + side;
    }
}
