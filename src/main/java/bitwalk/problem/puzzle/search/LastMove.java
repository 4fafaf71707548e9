package bitwalk.problem.puzzle.search;

/**
 * The lowest byte of a search's state. Its low four bits are the empty vertex, and its high four the vertex that was
 * empty before the last move. The searches use that to avoid undoing a move at once.
 */
final class LastMove {
    static final int BITS = 8;

    private LastMove() {}

    static int of(int previous, int empty) {
        return (previous << 4) | empty;
    }

    static int emptyOf(long state) {
        return (int) state & 15;
    }

    static int previousOf(long state) {
        return ((int) state >>> 4) & 15;
    }
}
