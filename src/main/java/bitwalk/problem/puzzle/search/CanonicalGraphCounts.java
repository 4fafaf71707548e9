package bitwalk.problem.puzzle.search;

import bitwalk.problem.Dice;

/**
 * Notes the work spent on canonical graphs that have no {@link GoalSearch} yet. Each graph has one slot, and takes it from any
 * other that is there. So graphs that never come back cost one write, and no memory.
 *
 * <p>Threads share it without a lock. A wrong count only changes when a search is kept, and never an answer.
 */
final class CanonicalGraphCounts {
    private static final int SLOT_BITS = 13;

    /** A graph seen fewer times than this may never come again, however costly its cases were. */
    private static final int LEAST_CASES = 4;

    private final long[] graphs = new long[1 << SLOT_BITS];
    private final int[] cases = new int[1 << SLOT_BITS];
    private final int[] states = new int[1 << SLOT_BITS];

    /** Notes one search. Returns the states of all that were noted for the canonical graph, or 0 if they are still few cases. */
    long add(long canonical, long searched) {
        int slot = slotOf(canonical);
        if (graphs[slot] != canonical) {
            graphs[slot] = canonical;
            forget(canonical);
        }
        cases[slot]++;
        states[slot] = (int) Math.min(states[slot] + searched, TableMoves.POSITIONS);
        return cases[slot] < LEAST_CASES ? 0 : states[slot];
    }

    void forget(long canonical) {
        cases[slotOf(canonical)] = 0;
        states[slotOf(canonical)] = 0;
    }

    private static int slotOf(long canonical) {
        return (int) (Dice.mix(canonical) >>> (Long.SIZE - SLOT_BITS));
    }
}
