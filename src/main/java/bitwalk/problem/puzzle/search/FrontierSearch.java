package bitwalk.problem.puzzle.search;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search from both ends for up to 16 vertices, which keeps only the newest level of each side. It suits short
 * answers, and thin graphs, whose levels grow slowly. It gives up once a level has more than 1,000 + 20 d^2 states, where d is
 * its depth. From about there on, pattern databases are quicker.
 *
 * <p>A path is found by searching again from each end to the meeting, and so on. Each such search is half as deep, so all
 * of them together cost little.
 *
 * <p>Cost: O(1) expected for each move, and 25 bytes for each state of three levels.
 */
final class FrontierSearch {
    private static final int FEW_STATES = 1_000;
    private static final int STATES_PER_SQUARED_DEPTH = 20;

    /** How many slots are expanded together. */
    private static final int BATCH = 128;

    /** On a dense graph, the levels have grown too large by this depth of both sides together. */
    private static final int MOST_MOVES_IF_DENSE = 28;

    private static final long NOT_MET = 0;

    private final Graph graph;
    private final Budget budget;
    private final Frontier[] sides;
    private Frontier spare;
    private final int[] taken = new int[BATCH];
    private final long[] batch = new long[BATCH * PuzzleCase.MAX_VERTICES];
    private final int[] batchFrom = new int[batch.length];
    private long states;

    /** It serves one case, and charges the budget for good. */
    FrontierSearch(Graph graph, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        this.sides = new Frontier[] {new Frontier(budget.memory()), new Frontier(budget.memory())};
        this.spare = new Frontier(budget.memory());
    }

    /** Returns null if it gave up. The case is solvable, and doesn't start at the goal. */
    @Nullable
    SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        if (graph.isDense() && puzzle.pieceDistances() > MOST_MOVES_IF_DENSE) {
            budget.deadline().prove(MOST_MOVES_IF_DENSE);
            return null;
        }
        long goal = Position.goal(graph.size());
        int parity = Position.parityToGoal(puzzle.start(), graph.size());
        setRoot(puzzle.start(), goal);
        for (int moves = 1; sides[0].size() <= mostStates(moves / 2); moves++) {
            budget.deadline().prove(moves + (moves + parity) % 2);
            long met = grow(moves, moves % 2 == parity);
            if (met != NOT_MET) {
                long searched = states;
                return new SearchResult(moves, searched, withPath ? path(puzzle, met, moves) : List.of());
            }
        }
        return null;
    }

    private static long mostStates(long depth) {
        return FEW_STATES + STATES_PER_SQUARED_DEPTH * depth * depth;
    }

    private void setRoot(long start, long end) {
        for (int side = 0; side < 2; side++) {
            sides[side].reset(1);
            sides[side].add(side == 0 ? start : end, 0);
        }
        states += 2;
    }

    /**
     * Takes a side one level on, after which the two are {@code moves} deep together. They take turns, the start's first.
     *
     * @param mayMeet whether a path can have this length
     * @return a new position that the other side has, or {@link #NOT_MET}
     */
    private long grow(int moves, boolean mayMeet) {
        Frontier level = sides[1 - moves % 2];
        Frontier other = sides[moves % 2];
        Frontier next = spare;
        next.reset(countMoves(level));
        for (int slot = 0; slot < level.slots(); slot += BATCH) {
            int count = listMoves(level, slot, Math.min(slot + BATCH, level.slots()));
            long met = mayMeet ? firstIn(other, count) : NOT_MET;
            if (met != NOT_MET) {
                states += next.size();
                return met;
            }
            next.prefetch(batch, count);
            for (int i = 0; i < count; i++) {
                next.add(batch[i], batchFrom[i]);
            }
            budget.deadline().spend(BATCH + count);
        }
        if (next.size() == 0) {
            throw new IllegalStateException("the search ran out of positions on a solvable case");
        }
        states += next.size();
        sides[1 - moves % 2] = next;
        spare = level;
        return NOT_MET;
    }

    private long countMoves(Frontier level) {
        long count = 0;
        for (int slot = 0; slot < level.slots(); slot++) {
            count += Long.signum(level.position(slot) & Long.MAX_VALUE) * (long) Integer.bitCount(waysOn(level, slot));
        }
        return count;
    }

    /** The vertices from which a piece may slide without leading back. */
    private int waysOn(Frontier level, int slot) {
        return graph.neighbours(Position.emptyOf(level.position(slot))) & ~level.cameFrom(slot);
    }

    /** Fills the batch with the positions that follow those in some slots. */
    private int listMoves(Frontier level, int fromSlot, int toSlot) {
        int filled = 0;
        for (int slot = fromSlot; slot < toSlot; slot++) {
            taken[filled] = slot;
            filled += Long.signum(level.position(slot) & Long.MAX_VALUE);
        }
        int count = 0;
        for (int i = 0; i < filled; i++) {
            long position = level.position(taken[i]);
            int empty = Position.emptyOf(position);
            for (int rest = waysOn(level, taken[i]); rest != 0; rest &= rest - 1) {
                batch[count] = Position.slide(position, Graph.lowest(rest), empty);
                batchFrom[count++] = 1 << empty;
            }
        }
        return count;
    }

    private long firstIn(Frontier other, int count) {
        other.prefetch(batch, count);
        for (int i = 0; i < count; i++) {
            if (other.contains(batch[i])) {
                return batch[i];
            }
        }
        return NOT_MET;
    }

    private List<Move> path(PuzzleCase puzzle, long met, int moves) {
        long[] trail = new long[moves + 1];
        int middle = (moves + 1) / 2;
        trail[0] = puzzle.start();
        trail[middle] = met;
        trail[moves] = Position.goal(graph.size());
        fill(trail, 0, middle);
        fill(trail, middle, moves);
        return puzzle.movesAlong(
                Arrays.stream(trail).mapToInt(Position::emptyOf).toArray());
    }

    /** Finds the positions between two known ones of a shortest path. */
    private void fill(long[] trail, int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to + 1) / 2;
        setRoot(trail[from], trail[to]);
        for (int moves = 1; moves <= to - from; moves++) {
            trail[middle] = grow(moves, moves == to - from);
        }
        fill(trail, from, middle);
        fill(trail, middle, to);
    }
}
