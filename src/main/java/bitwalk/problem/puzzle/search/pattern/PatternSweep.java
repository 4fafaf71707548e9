package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Memory;
import bitwalk.search.PermutationRank;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Fills a {@link PatternTable} by breadth-first search from the goal. A level is a bitset of orders for each footprint, so
 * a move is worked out once for all the orders of a footprint.
 *
 * <p>Each footprint gathers its next level from its neighbours, and writes only its own words. So any number of threads can
 * each take a stretch of footprints, and leave after any stretch. Whoever ends a level's last stretch opens the next level.
 *
 * <p>Cost: a few nanoseconds for each move of each word, in each level where its footprint has any order. It takes two bits of memory for each placement, beside the table.
 */
final class PatternSweep {
    /** A step is what it takes to OR one word into another. */
    private static final long STEPS_PER_ROTATED_WORD = 4;

    /** A stretch has about so many words. */
    private static final int STRETCH_WORDS = 1 << 13;

    private final Placements placements;
    private final int homes;
    private final int words;
    private final long[] codes;

    /** By the parity of the distance: the orders of each footprint at that distance, and whether it has any. If not, its words are stale. */
    private final long[][] levels;

    private final boolean[][] occupied;

    /** For each footprint, how many of its orders have their distance. */
    private final int[] settled;

    private int distance = 1;
    private int handedOut;
    private int finished;
    private boolean reachedMore;
    private long steps;
    private @Nullable PatternTable table;

    private record Stretch(int from, int to, int distance) {}

    PatternSweep(Placements placements, int homes) {
        // The table cache has given it the room.
        Memory memory = new Memory(Long.MAX_VALUE);
        this.placements = placements;
        this.homes = homes;
        this.words = placements.orders().words();
        this.codes = memory.allocate(PatternTable.words(placements));
        this.levels = new long[][] {memory.allocate(placements.words()), memory.allocate(placements.words())};
        this.occupied = new boolean[2][placements.footprints()];
        this.settled = new int[placements.footprints()];
        int goal = placements.footprintOf(homes, placements.graph().size() - 1);
        levels[0][goal * words] = 1;
        occupied[0][goal] = true;
        settled[goal] = 1;
    }

    /** Works for about so many steps, of a nanosecond or two each, and returns how many it took. It waits for no other thread. */
    long advance(long most) {
        long[] reached = new long[words];

        int orders = PermutationRank.factorial(Integer.bitCount(homes));
        long spent = 0;
        for (Stretch stretch = most > 0 ? take() : null; stretch != null; stretch = spent < most ? take() : null) {
            long work = 0;
            boolean any = false;
            for (int footprint = stretch.from; footprint < stretch.to; footprint++) {
                long gathered =
                        settled[footprint] == orders ? 0 : gather(footprint, (stretch.distance - 1) % 2, reached);
                occupied[stretch.distance % 2][footprint] =
                        gathered > 0 && settle(footprint, reached, stretch.distance);
                any |= occupied[stretch.distance % 2][footprint];
                work += 1 + gathered;
            }
            finish(stretch, any, work);
            spent += work;
        }
        return spent;
    }

    /** Null until it is filled. */
    synchronized @Nullable PatternTable table() {
        return table;
    }

    synchronized long steps() {
        return steps;
    }

    private synchronized @Nullable Stretch take() {
        int from = handedOut;
        handedOut = Math.min(placements.footprints(), from + 1 + STRETCH_WORDS / words);
        return from == handedOut ? null : new Stretch(from, handedOut, distance);
    }

    private synchronized void finish(Stretch stretch, boolean any, long work) {
        steps += work;
        reachedMore |= any;
        finished += stretch.to - stretch.from;
        if (finished == placements.footprints() && reachedMore) {
            distance++;
            handedOut = 0;
            finished = 0;
            reachedMore = false;
        } else if (finished == placements.footprints()) {
            table = new PatternTable(placements, homes, LongBuffer.wrap(codes));
        }
    }

    /** Adds to {@code reached} the orders that one move takes to this footprint. Each is the reverse of a move from it. Returns its steps. */
    private long gather(int target, int parity, long[] reached) {
        int set = placements.setOf(target);
        long work = 0;
        for (int pieces = set; pieces != 0; pieces &= pieces - 1) {
            int to = Graph.lowest(pieces);
            for (int rest = placements.graph().neighbours(to) & placements.regionOf(target);
                    rest != 0;
                    rest &= rest - 1) {
                int from = Graph.lowest(rest);
                int sourceSet = set ^ (1 << from) ^ (1 << to);
                int source = placements.footprintOf(sourceSet, to);
                if (!occupied[parity][source]) {
                    continue;
                }
                work += words;
                if (Orders.areKept(sourceSet, from, to)) {
                    copyOrders(levels[parity], source * words, reached);
                } else {
                    Orders orders = placements.orders();
                    work += STEPS_PER_ROTATED_WORD
                            * orders.spread(
                                    orders.rotation(sourceSet, from, to), levels[parity], source * words, reached);
                }
            }
        }
        return work;
    }

    private static void copyOrders(long[] level, int first, long[] reached) {
        for (int word = 0; word < reached.length; word++) {
            reached[word] |= level[first + word];
        }
    }

    /**
     * Makes the orders that are new the footprint's level, and clears {@code reached}. Returns whether there are any. A move can be taken
     * back, so an order that isn't new is in one of the last two levels.
     */
    private boolean settle(int footprint, long[] reached, int distance) {
        long[] level = levels[distance % 2];
        long[] last = levels[1 - distance % 2];
        long inLevel = occupied[distance % 2][footprint] ? -1 : 0;
        long inLast = occupied[1 - distance % 2][footprint] ? -1 : 0;
        int fresh = 0;
        for (int word = 0, at = footprint * words; word < reached.length; word++, at++) {
            level[at] = reached[word] & ~(level[at] & inLevel) & ~(last[at] & inLast);
            if (level[at] != 0) {
                PatternTable.settle(placements, codes, at, level[at], distance);
            }
            fresh += Long.bitCount(level[at]);
            reached[word] = 0;
        }
        settled[footprint] += fresh;
        return fresh > 0;
    }
}
