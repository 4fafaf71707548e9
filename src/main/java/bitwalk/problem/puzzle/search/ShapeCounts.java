package bitwalk.problem.puzzle.search;

import bitwalk.problem.Dice;

/**
 * Notes the work spent on shapes that have no {@link GoalSearch} yet. Each shape has one slot, and takes it from any other
 * that is there. So shapes that never come back cost one write, and no memory.
 */
final class ShapeCounts {
    private static final int SLOT_BITS = 13;

    /** A shape that came less often may never come again, however costly its cases were. */
    private static final int LEAST_CASES = 4;

    private final long[] shapes = new long[1 << SLOT_BITS];
    private final int[] cases = new int[1 << SLOT_BITS];
    private final int[] states = new int[1 << SLOT_BITS];

    /** Notes one search. Returns the states of all that were noted for the shape, or 0 if they are still few cases. */
    long add(long shape, long searched) {
        int slot = slotOf(shape);
        if (shapes[slot] != shape) {
            shapes[slot] = shape;
            forget(shape);
        }
        cases[slot]++;
        states[slot] = (int) Math.min(states[slot] + searched, TableMoves.POSITIONS);
        return cases[slot] < LEAST_CASES ? 0 : states[slot];
    }

    void forget(long shape) {
        cases[slotOf(shape)] = 0;
        states[slotOf(shape)] = 0;
    }

    private static int slotOf(long shape) {
        return (int) (Dice.mix(shape) >>> (Long.SIZE - SLOT_BITS));
    }
}
