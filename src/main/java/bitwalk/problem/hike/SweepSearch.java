package bitwalk.problem.hike;

import bitwalk.problem.Depths;
import bitwalk.problem.Move;
import bitwalk.problem.Solution;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * Breadth-first search from the goals alone, for any matrix. A level is a bitset of all triples, so the memory depends
 * only on the number of vertices.
 *
 * <p>Cost: O(n^3 / 64) for each level, however few states it has, and O(n / 64) for each state. 512 vertices take 81
 * MB, and 256 MB more for a path.
 */
final class SweepSearch {
    /** A stored move has the piece in its low two bits and the vertex above them. A word holds four moves. */
    private static final int MOVE_BITS = 16;

    private static final int PIECE_BITS = 2;
    private static final int MOVES_PER_WORD = Long.SIZE / MOVE_BITS;

    private final ColourMatrix matrix;
    private final int n;
    private final boolean alike;
    private final Neighbours neighbours;
    private final SeenTriples seen;

    /** For each state, a move that takes it nearer the goal. Empty if no path is wanted. */
    private final long[] moves;

    private long[] frontier;
    private long[] next;

    /**
     * How many states the newest level has. The next two fields hold how many starts those states stand for, and one of
     * the states.
     */
    private long levelStates;

    private long levelStarts;
    private long lastState;

    /** The pieces count as interchangeable only if no path is wanted, since a path must say which piece moves. */
    SweepSearch(ColourMatrix matrix, boolean withPath, Budget budget) {
        this.matrix = matrix;
        this.n = matrix.size();
        this.alike = !withPath && matrix.isSymmetric();
        this.neighbours = new Neighbours(budget);
        this.seen = new SeenTriples(budget);
        this.frontier = budget.allocate(n * n * n / Long.SIZE + 1);
        this.next = budget.allocate(frontier.length);
        this.moves = budget.allocate(withPath ? n * n * n / MOVES_PER_WORD + 1 : 0);
        neighbours.load(matrix);
        seen.begin(n, alike);
        for (int vertex = 0; vertex < n; vertex++) {
            add(Triple.of(vertex, vertex, vertex));
        }
    }

    Solution solve(long start) {
        int index = indexOf(alike ? Triple.sorted(start) : start);
        long states = 0;
        for (int depth = 0; levelStates > 0; depth++) {
            states += levelStates;
            if ((next[index / Long.SIZE] & (1L << index)) != 0) {
                return new Solution(depth, states, moves.length == 0 ? List.of() : pathFrom(start));
            }
            sweep();
        }
        return Solution.impossible(states);
    }

    Depths depthsUpTo(int mostMoves) {
        List<Long> counts = new ArrayList<>();
        for (; levelStates > 0; sweep()) {
            counts.add(levelStarts);
            if (counts.size() > mostMoves) {
                break;
            }
        }
        return new Depths(counts, new HikeCase(matrix, lastState));
    }

    /** Expands every state of the newest level, clearing its bit, and so builds the next level. */
    private void sweep() {
        long[] empty = frontier;
        frontier = next;
        next = empty;
        levelStates = 0;
        levelStarts = 0;
        for (int word = 0; word < frontier.length; word++) {
            for (; frontier[word] != 0; frontier[word] &= frontier[word] - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(frontier[word]);
                expand(Triple.of(index / n / n, index / n % n, index % n));
            }
        }
    }

    private void expand(long state) {
        for (int piece = 0; piece < 3; piece++) {
            int colour = matrix.colourFor(state, piece);
            int vertex = Triple.vertex(state, piece);
            int mask = seen.maskOf(state, piece);
            for (int word = 0; word < Neighbours.words(n); word++) {
                for (long rest = neighbours.of(colour, vertex, word) & ~seen.word(mask + word);
                        rest != 0;
                        rest &= rest - 1) {
                    int index = add(Triple.movedToLowest(state, piece, word, rest));
                    if (moves.length > 0) {
                        moves[index / MOVES_PER_WORD] |= (((long) vertex << PIECE_BITS) | piece) << (MOVE_BITS * index);
                    }
                }
            }
        }
    }

    /** Returns the state's index. */
    private int add(long triple) {
        lastState = seen.add(triple);
        levelStates++;
        levelStarts += alike ? Triple.orderings(lastState) : 1;
        int index = indexOf(lastState);
        next[index / Long.SIZE] |= 1L << index;
        return index;
    }

    private List<Move> pathFrom(long start) {
        List<Move> path = new ArrayList<>();
        for (long state = start; !Triple.isGoal(state); ) {
            int index = indexOf(state);
            int move = (int) (moves[index / MOVES_PER_WORD] >>> (MOVE_BITS * index)) & ((1 << MOVE_BITS) - 1);
            int piece = move & ((1 << PIECE_BITS) - 1);
            path.add(new Move(piece + 1, (move >>> PIECE_BITS) + 1));
            state = Triple.moved(state, piece, move >>> PIECE_BITS);
        }
        return path;
    }

    private int indexOf(long state) {
        return (Triple.vertex(state, 0) * n + Triple.vertex(state, 1)) * n + Triple.vertex(state, 2);
    }
}
