package bitwalk.problem.puzzle.search;

import static bitwalk.problem.puzzle.search.LastMove.emptyOf;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.EightRank;
import bitwalk.search.Levels;

/**
 * Makes the moves of a batch of states on up to 9 vertices, with a few look-ups in small tables and no branch for each.
 *
 * <p>Think of the piece on the last vertex as parked on the empty one. Then the first 8 vertices always hold a
 * permutation of the 8 pieces, and a move swaps two of its places, or none if it touches the last vertex. From the high
 * bits down, a state holds its {@link #indexOf index}, that permutation, and its {@link LastMove}.
 */
final class RankedMoves {
    /** States are expanded so many at a time, so that their moves stay in the nearest cache. */
    static final int BATCH = 128;

    static final int POSITIONS = EightRank.RANKS * PuzzleCase.CONTEST_VERTICES;

    private static final int LAST_VERTEX = EightRank.DIGITS;
    private static final int LAST_MOVE_MASK = (1 << LastMove.BITS) - 1;
    private static final int ROOM_PER_STATE = 16;

    /** For each {@link LastMove}, the bits of the lower place that it swaps, and how far above them the other is. */
    private static final int[] LOWER_PLACE = new int[1 << LastMove.BITS];

    private static final int[] GAP = new int[1 << LastMove.BITS];

    static {
        for (int from = 0; from < LAST_VERTEX; from++) {
            for (int to = 0; to < LAST_VERTEX; to++) {
                LOWER_PLACE[LastMove.of(from, to)] = placed(EightRank.DIGITS - 1, Math.min(from, to));
                GAP[LastMove.of(from, to)] = EightRank.DIGIT_BITS * Math.abs(from - to);
            }
        }
    }

    /** For each {@link LastMove}, how many moves may follow it, and then those moves. */
    private final int[] sequels = new int[ROOM_PER_STATE << LastMove.BITS];

    /** Each is a permutation with the {@link LastMove} that is still to be made on it. */
    private final int[] moves = new int[BATCH * ROOM_PER_STATE];

    private final long[] reached = new long[moves.length];

    /** The state of a position of 9 vertices that no move led to. */
    static long stateOf(long position) {
        int empty = Position.emptyOf(position);
        long parked = Position.swapped(position, empty, LAST_VERTEX);
        int state = LastMove.of(empty, empty);
        for (int vertex = 0; vertex < LAST_VERTEX; vertex++) {
            // Pieces count from 1, and digits from 0.
            state |= placed(Position.pieceOn(parked, vertex) - 1, vertex);
        }
        return withIndex(state);
    }

    /** Numbers the state's position, below {@link #POSITIONS}. */
    static int indexOf(long state) {
        return (int) (state >>> Integer.SIZE);
    }

    /** Whether the second state follows from the first, given that an edge joins their empty vertices. */
    static boolean follows(long from, long to) {
        return indexOf(made(((int) from & ~LAST_MOVE_MASK) | LastMove.of(emptyOf(from), emptyOf(to)))) == indexOf(to);
    }

    void load(Graph graph) {
        for (int empty = 0; empty < graph.size(); empty++) {
            for (int rest = graph.neighbours(empty) | (1 << empty); rest != 0; rest &= rest - 1) {
                listSequels(Graph.lowest(rest), empty, graph.neighbours(empty) & ~Integer.lowestOneBit(rest));
            }
        }
    }

    /**
     * Makes every move of the states from {@code first} to before {@code end}, at most {@link #BATCH} of them, but the one
     * that would undo their last. Returns how many that are.
     *
     * <p>Listing, making and marking the moves are separate loops, whose iterations the processor can overlap.
     */
    int expand(Levels levels, int first, int end) {
        int count = listMoves(levels, first, end);
        for (int i = 0; i < count; i++) {
            reached[i] = made(moves[i]);
        }
        return count;
    }

    /** The state after one of the moves that {@link #expand} made. */
    long reached(int index) {
        return reached[index];
    }

    /**
     * To avoid a branch, this writes three moves for a state even if it has fewer. The next state's moves overwrite the
     * surplus.
     */
    private int listMoves(Levels levels, int first, int end) {
        int count = 0;
        for (int i = first; i < end; i++) {
            int state = (int) levels.get(i);
            int permutation = state & ~LAST_MOVE_MASK;
            int list = (state & LAST_MOVE_MASK) * ROOM_PER_STATE;
            int length = sequels[list];
            moves[count] = permutation | sequels[list + 1];
            moves[count + 1] = permutation | sequels[list + 2];
            moves[count + 2] = permutation | sequels[list + 3];
            if (length > 3) {
                moves[count + 3] = permutation | sequels[list + 4];
                moves[count + 4] = permutation | sequels[list + 5];
                moves[count + 5] = permutation | sequels[list + 6];
                moves[count + 6] = permutation | sequels[list + 7];
                moves[count + 7] = permutation | sequels[list + 8];
            }
            count += length;
        }
        return count;
    }

    private void listSequels(int previous, int empty, int targets) {
        int at = LastMove.of(previous, empty) * ROOM_PER_STATE;
        sequels[at] = Integer.bitCount(targets);
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            sequels[++at] = LastMove.of(empty, Graph.lowest(rest));
        }
    }

    private static long made(int move) {
        int gap = GAP[move & LAST_MOVE_MASK];
        int difference = (move ^ (move >>> gap)) & LOWER_PLACE[move & LAST_MOVE_MASK];
        return withIndex(move ^ difference ^ (difference << gap));
    }

    private static long withIndex(int state) {
        int index = EightRank.of(state >>> LastMove.BITS) * PuzzleCase.CONTEST_VERTICES + emptyOf(state);
        return (long) index << Integer.SIZE | Integer.toUnsignedLong(state);
    }

    private static int placed(int digit, int place) {
        return digit << (LastMove.BITS + EightRank.DIGIT_BITS * place);
    }
}
