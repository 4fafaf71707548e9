package bitwalk.problem.puzzle.search;

/**
 * The lowest byte of a search's state. The searches use it to avoid undoing a move at once.
 *
 * <pre>
 * | vertex that was empty before: 4 bits | empty vertex: 4 |
 * </pre>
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
