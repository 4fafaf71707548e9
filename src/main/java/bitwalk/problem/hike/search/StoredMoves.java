package bitwalk.problem.hike.search;

import bitwalk.problem.Move;
import bitwalk.search.Budget;

/** A move for each of a range of indexes, in two bytes each. */
final class StoredMoves {
    /** A stored move has the piece in its low two bits and the vertex above them. */
    private static final int MOVE_BITS = 16;

    private static final int PIECE_BITS = 2;
    private static final int MOVES_PER_WORD = Long.SIZE / MOVE_BITS;

    /** Two arrays take the words in turn, since one can't hold the moves of 2,048^3 triples. */
    private final long[][] halves;

    StoredMoves(long count, Budget budget) {
        halves = new long[][] {budget.allocate(halfLength(count)), budget.allocate(halfLength(count))};
    }

    static long bytesFor(long count) {
        return 2L * halfLength(count) * Long.BYTES;
    }

    /** Each index is set at most once. The piece and the vertex count from 0. */
    void set(long index, int piece, int vertex) {
        long word = index / MOVES_PER_WORD;
        halves[(int) (word & 1)][(int) (word >>> 1)] |= (((long) vertex << PIECE_BITS) | piece) << (MOVE_BITS * index);
    }

    Move get(long index) {
        long word = index / MOVES_PER_WORD;
        int move =
                (int) (halves[(int) (word & 1)][(int) (word >>> 1)] >>> (MOVE_BITS * index)) & ((1 << MOVE_BITS) - 1);
        return new Move((move & ((1 << PIECE_BITS) - 1)) + 1, (move >>> PIECE_BITS) + 1);
    }

    private static int halfLength(long count) {
        return (int) (count / MOVES_PER_WORD / 2 + 1);
    }
}
