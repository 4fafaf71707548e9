package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Fills a {@link PatternTable} by breadth-first search from the goal. A level is a bitset of orders for each footprint, so a move
 * is worked out once for all the orders of a footprint.
 *
 * <p>It can pause between any two footprints, and go on in another case or another thread.
 *
 * <p>Cost: about a nanosecond for each move of each placement, and a pass over the bitsets for each level. Its two bitsets
 * take as much memory as the table.
 */
final class PatternSweep {
    /** For listing a word's orders, and later settling it. */
    private static final long STEPS_PER_WORD = 6;

    private final Placements placements;
    private final PatternTable table;
    private final int words;
    private final long[] frontier;
    private final long[] next;

    /** The orders of the footprint in hand. */
    private final char[] orders;

    private long steps;
    private int distance;
    private boolean reachedMore = true;

    /** The first footprint of the frontier that has not been expanded. */
    private int footprint;

    PatternSweep(Placements placements, int homes, Budget budget) {
        this.placements = placements;
        this.table = new PatternTable(placements, homes, budget);
        this.words = PatternTable.wordsPerFootprint(placements);
        this.frontier = budget.allocate((long) placements.footprints() * words);
        this.next = budget.allocate(frontier.length);
        this.orders = new char[placements.orders()];
        int goal = placements.footprintOf(homes, placements.graph().size() - 1) * words;
        frontier[goal] = table.settle(goal, 1, 0);
    }

    /** The memory that it takes with its table. */
    static long bytes(Placements placements) {
        return 4L * Long.BYTES * placements.footprints() * PatternTable.wordsPerFootprint(placements);
    }

    /** Works for about so many more steps. Returns the table if that has filled it, and otherwise null. */
    @Nullable
    PatternTable advance(long most) {
        for (long before = steps; reachedMore && steps - before < most; ) {
            expand(footprint++);
            if (footprint == placements.footprints()) {
                settleLevel();
            }
        }
        return reachedMore ? null : table;
    }

    /** Its work so far. A step takes about 2 ns. */
    long steps() {
        return steps;
    }

    private void expand(int source) {
        int count = listOrders(source * words);
        int set = placements.setOf(source);
        for (int pieces = count == 0 ? 0 : set; pieces != 0; pieces &= pieces - 1) {
            int from = Graph.lowest(pieces);
            for (int rest = placements.graph().neighbours(from) & placements.regionOf(source);
                    rest != 0;
                    rest &= rest - 1) {
                int to = Graph.lowest(rest);
                int target = placements.footprintOf(set ^ (1 << from) ^ (1 << to), from);
                if (Placements.keepsOrders(set, from, to)) {
                    copyOrders(source * words, target * words);
                } else {
                    reorder(count, placements.reordering(set, from, to), target * words);
                }
                steps += count;
            }
        }
        steps += STEPS_PER_WORD * words;
    }

    private int listOrders(int firstWord) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            for (long bits = frontier[firstWord + word]; bits != 0; bits &= bits - 1) {
                orders[count++] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
        return count;
    }

    private void copyOrders(int sourceWord, int targetWord) {
        for (int word = 0; word < words; word++) {
            next[targetWord + word] |= frontier[sourceWord + word];
        }
    }

    private void reorder(int count, int reordering, int targetWord) {
        for (int i = 0; i < count; i++) {
            int order = placements.reordered(reordering, orders[i]);
            next[targetWord + (order >>> 6)] |= 1L << order;
        }
    }

    /** Makes the placements that are new the frontier. */
    private void settleLevel() {
        distance++;
        long any = 0;
        for (int word = 0; word < next.length; word++) {
            frontier[word] = table.settle(word, next[word], distance);
            next[word] = 0;
            any |= frontier[word];
        }
        reachedMore = any != 0;
        footprint = 0;
    }
}
