package bitwalk.reference;

import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Breadth-first search from both ends, over states that are numbers. It grows the smaller side, a whole level at a time. */
public final class TwoEndedSearch {
    /** More than any case of a contest has. A larger search would take longer than the cross-checks that stand in for it. */
    private static final int MOST_STATES = 400_000;

    private static final long MOST_STEPS = 50_000_000;

    /** The rules of a problem. No state is -1. */
    @FunctionalInterface
    public interface Moves {
        /** Gives each state that a move leads to, or unless {@code forwards}, comes from. */
        void around(long state, boolean forwards, LongConsumer other);
    }

    private TwoEndedSearch() {}

    /**
     * The fewest moves to any goal, or -1. Throws {@link TooLargeException.OutOfReach} past its bounds.
     *
     * @param stepsPerState about what a call of the moves costs
     */
    public static int distance(long start, long[] goals, Moves moves, int stepsPerState, Budget budget) {
        Side fromStart = new Side();
        Side fromGoal = new Side();
        fromStart.add(start);
        LongStream.of(goals).forEach(fromGoal::add);
        for (int length = 0; ; length++) {
            if (fromStart.meets(fromGoal) || fromGoal.meets(fromStart)) {
                return length;
            }
            Side side = fromStart.waiting() <= fromGoal.waiting() ? fromStart : fromGoal;
            if (side.waiting() == 0) {
                return -1;
            }
            budget.deadline().prove(length + 1);
            for (int end = side.size; side.expanded < end; side.expanded++) {
                if (fromStart.size + fromGoal.size > MOST_STATES
                        || (long) stepsPerState * (fromStart.expanded + fromGoal.expanded) > MOST_STEPS) {
                    throw new TooLargeException.OutOfReach(length + 1, false);
                }
                budget.deadline().spend(stepsPerState);
                moves.around(side.states[side.expanded], side == fromStart, side::add);
            }
        }
    }

    /** The states that one side has reached: in their order, and in a hash set with linear probing. */
    private static final class Side {
        long[] states = new long[16];
        int size;
        int expanded;
        int compared;

        /** Each slot holds a state plus one, or 0. At most half are in use. */
        long[] slots = new long[32];

        int waiting() {
            return size - expanded;
        }

        /** Whether the other side has a state that this one has added since it was last asked. */
        boolean meets(Side other) {
            for (; compared < size; compared++) {
                if (other.slots[other.slotOf(states[compared])] != 0) {
                    return true;
                }
            }
            return false;
        }

        void add(long state) {
            int slot = slotOf(state);
            if (slots[slot] == 0) {
                slots[slot] = state + 1;
                states[size++] = state;
                if (size == states.length) {
                    states = Arrays.copyOf(states, 2 * size);
                    slots = new long[4 * size];
                    for (int i = 0; i < size; i++) {
                        slots[slotOf(states[i])] = states[i] + 1;
                    }
                }
            }
        }

        private int slotOf(long state) {
            int slot = (int) (((state ^ (state >>> 31)) * 0x9E3779B97F4A7C15L) >>> 40) & (slots.length - 1);
            while (slots[slot] != 0 && slots[slot] != state + 1) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }
    }
}
