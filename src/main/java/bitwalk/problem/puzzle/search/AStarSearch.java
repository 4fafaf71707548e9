package bitwalk.problem.puzzle.search;

import static bitwalk.problem.puzzle.search.LastMove.emptyOf;
import static bitwalk.problem.puzzle.search.LastMove.previousOf;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.BucketQueue;
import bitwalk.search.Memory;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* from both ends, for graphs with many edges. On those, each piece's own distance from home says much about the
 * answer.
 *
 * <p>A state's key is twice its moves, plus its {@link BalancedHeuristic} on the start's side and minus it on the goal's. A
 * move raises a key by 0 to 4, and the two keys of a state add up to twice the length of the path through it. So this
 * is Dijkstra's search from both ends. It stops once the least keys of the two sides add up to too much for a path
 * shorter than the best one found.
 *
 * <p>A state holds a {@link Position} and a {@link LastMove}:
 *
 * <pre>
 * | position: 48 bits | moves: 8 | last move: 8 |
 * </pre>
 *
 * <p>Cost: O(1) expected for each move. It visits about a tenth of the states that a breadth-first search would, or a
 * hundredth on 12 vertices. It gives up at 2^13 states on up to 9 vertices, and at four times as many for each further
 * vertex, which bounds its memory.
 */
final class AStarSearch {
    private static final int START_SIDE = 0;
    private static final int GOAL_SIDE = 1;
    private static final int POSITION_SHIFT = Byte.SIZE + LastMove.BITS;

    /**
     * Only paths shorter than this are looked for. That keeps every key, and so every number of moves, within a byte.
     */
    private static final int TOO_LONG = 128;

    /**
     * How many states are expanded together. Each stage is a short loop, whose iterations the processor can overlap.
     */
    private static final int BATCH = 32;

    private static final int BATCH_MOVES = BATCH * PuzzleCase.MAX_RANKED_VERTICES;

    private final BalancedHeuristic heuristic = new BalancedHeuristic();
    private final CostTable costs;
    private final BucketQueue[] queues;
    private final long[] batch = new long[BATCH_MOVES];
    private final int[] rises = new int[BATCH_MOVES];
    private int shortest;
    private long meeting;

    AStarSearch(Memory memory) {
        costs = new CostTable(memory);
        queues = new BucketQueue[] {new BucketQueue(memory), new BucketQueue(memory)};
    }

    /** About what it takes of the budget: for each state, five words in the table and two in each queue. */
    static long bytesFor(PuzzleCase puzzle) {
        return (9L * Long.BYTES) << bitsFor(puzzle);
    }

    private static int bitsFor(PuzzleCase puzzle) {
        return 2 * Math.max(puzzle.vertices(), PuzzleCase.CONTEST_VERTICES) - 5;
    }

    /** Returns null if it found no path before its table filled. The start must not be the goal. */
    @Nullable
    SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        int bits = bitsFor(puzzle);
        begin(puzzle, bits);
        while (mayBeShortened()) {
            int side = queues[START_SIDE].size() <= queues[GOAL_SIDE].size() ? START_SIDE : GOAL_SIDE;
            BucketQueue queue = queues[side];
            while (queue.hasCurrent() && mayBeShortened()) {
                if (costs.count() + BATCH_MOVES >= 1 << bits) {
                    return null;
                }
                int count = listMoves(queue, puzzle.graph());
                makeMoves(count, side);
                count = keepImproved(count, side);
                for (int i = 0; i < count; i++) {
                    queue.add(batch[i], rises[i]);
                }
            }
            if (queue.size() == 0) {
                break;
            }
            queue.advance();
        }
        return shortest == TOO_LONG
                ? null
                : new SearchResult(shortest, costs.count(), withPath ? path(puzzle) : List.of());
    }

    private void begin(PuzzleCase puzzle, int bits) {
        heuristic.load(puzzle);
        costs.reset(bits);
        shortest = TOO_LONG;
        long goal = Position.goal(puzzle.vertices());
        setRoot(START_SIDE, puzzle.start(), heuristic.of(puzzle.start()), bits);
        setRoot(GOAL_SIDE, goal, -heuristic.of(goal), bits);
    }

    private void setRoot(int side, long position, int key, int bits) {
        int empty = Position.emptyOf(position);
        costs.lower(costs.slotOf(position), position, side, 0);
        queues[side].reset((position << POSITION_SHIFT) | LastMove.of(empty, empty), key, 1 << bits);
    }

    /** Every move changes the parity of a position, so a shorter path would be shorter by two. */
    private boolean mayBeShortened() {
        return queues[START_SIDE].key() + queues[GOAL_SIDE].key() <= 2 * (shortest - 2);
    }

    /**
     * Lists the moves of a batch of states, each with its new {@link LastMove} and number of moves. To avoid a branch,
     * it writes three for a state even if it has fewer.
     */
    private int listMoves(BucketQueue queue, Graph graph) {
        int count = 0;
        for (int taken = 0; taken < BATCH && queue.hasCurrent(); taken++) {
            long state = queue.take();
            long next = (((state >>> LastMove.BITS) + 1) << LastMove.BITS) | LastMove.of(emptyOf(state), 0);
            int first = graph.neighbours(emptyOf(state)) & ~(1 << previousOf(state));
            int second = first & (first - 1);
            int third = second & (second - 1);
            batch[count] = next | Graph.lowest(first);
            batch[count + 1] = next | Graph.lowest(second);
            batch[count + 2] = next | Graph.lowest(third);
            int at = count + 3;
            for (int rest = third & (third - 1); rest != 0; rest &= rest - 1) {
                batch[at++] = next | Graph.lowest(rest);
            }
            count += Integer.bitCount(first);
        }
        return count;
    }

    private void makeMoves(int count, int side) {
        int sign = side == START_SIDE ? 1 : -1;
        for (int i = 0; i < count; i++) {
            int from = emptyOf(batch[i]);
            int to = previousOf(batch[i]);
            int piece = Position.pieceOn(batch[i] >>> POSITION_SHIFT, from);
            batch[i] ^= (Position.placed(piece, from) | Position.placed(piece, to)) << POSITION_SHIFT;
            rises[i] = 2 + sign * heuristic.change(piece, from, to);
        }
    }

    /** Drops the states that this side has reached as quickly before, and notes where it meets the other. */
    private int keepImproved(int count, int side) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long position = batch[i] >>> POSITION_SHIFT;
            int moves = ((int) batch[i] >>> LastMove.BITS) & 0xFF;
            int slot = costs.slotOf(position);
            if (moves + costs.moves(slot, 1 - side) < shortest) {
                shortest = moves + costs.moves(slot, 1 - side);
                meeting = position;
            }
            batch[kept] = batch[i];
            rises[kept] = rises[i];
            kept += costs.lower(slot, position, side, moves);
        }
        return kept;
    }

    private List<Move> path(PuzzleCase puzzle) {
        int[] empties = new int[shortest + 1];
        retrace(puzzle.graph(), START_SIDE, empties);
        retrace(puzzle.graph(), GOAL_SIDE, empties);
        return puzzle.movesAlong(empties);
    }

    /** Goes from the meeting to one end, always to a position with a lower cost, and notes each empty vertex. */
    private void retrace(Graph graph, int side, int[] empties) {
        long position = meeting;
        for (int moves = costOf(meeting, side); moves >= 0; moves--) {
            int empty = Position.emptyOf(position);
            empties[side == START_SIDE ? moves : shortest - moves] = empty;
            for (int rest = graph.neighbours(empty); rest != 0; rest &= rest - 1) {
                long next = Position.slide(position, Graph.lowest(rest), empty);
                if (costOf(next, side) < moves) {
                    position = next;
                    break;
                }
            }
        }
    }

    private int costOf(long position, int side) {
        return costs.moves(costs.slotOf(position), side);
    }

    /**
     * How far the pieces are from the goal, less how far they are from the start, with each piece counted as if it were
     * alone on the graph. One move changes that by 2 at most.
     */
    static final class BalancedHeuristic {
        /** What each piece adds to the heuristic when it stands on each vertex. */
        private final int[] shares = new int[1 << Byte.SIZE];

        void load(PuzzleCase puzzle) {
            Graph graph = puzzle.graph();
            long goal = Position.goal(graph.size());
            Arrays.fill(shares, 0);
            for (int vertex = 0; vertex < graph.size(); vertex++) {
                int starter = Position.pieceOn(puzzle.start(), vertex);
                int owner = Position.pieceOn(goal, vertex);
                int seen = 1 << vertex;
                int level = graph.neighbours(vertex);
                for (int distance = 1; level != 0; distance++) {
                    for (int rest = level; rest != 0; rest &= rest - 1) {
                        shares[index(owner, Graph.lowest(rest))] += distance;
                        shares[index(starter, Graph.lowest(rest))] -= distance;
                    }
                    seen |= level;
                    level = graph.around(level) & ~seen;
                }
            }
        }

        int of(long position) {
            int sum = 0;
            for (int vertex = 0; vertex < PuzzleCase.MAX_RANKED_VERTICES; vertex++) {
                int piece = Position.pieceOn(position, vertex);
                sum += piece == 0 ? 0 : shares[index(piece, vertex)];
            }
            return sum;
        }

        /** How much the heuristic rises when a piece moves. */
        int change(int piece, int from, int to) {
            return shares[index(piece, to)] - shares[index(piece, from)];
        }

        private static int index(int piece, int vertex) {
            return (piece << 4) | vertex;
        }
    }
}
