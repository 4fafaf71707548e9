package bitwalk.problem.hike.model;

/** The vertices of the three pieces, packed in a long. Pieces and vertices count from 0. */
public final class Triple {

    private static final int BITS = 16;
    private static final int MASK = (1 << BITS) - 1;

    private Triple() {}

    public static long of(int a, int b, int c) {
        return a | ((long) b << BITS) | ((long) c << (2 * BITS));
    }

    /**
     * The sorted triple of these vertices, given {@code low <= high}. It stands for every order of interchangeable
     * pieces.
     */
    public static long inserting(int vertex, int low, int high) {
        int first = Math.min(vertex, low);
        int third = Math.max(vertex, high);
        return of(first, vertex + low + high - first - third, third);
    }

    public static long sorted(long triple) {
        int b = vertex(triple, 1);
        int c = vertex(triple, 2);
        return inserting(vertex(triple, 0), Math.min(b, c), Math.max(b, c));
    }

    public static int vertex(long triple, int piece) {
        return (int) (triple >>> (BITS * piece)) & MASK;
    }

    /** The vertex of the lower-numbered of the other two pieces. */
    public static int firstOther(long triple, int piece) {
        return vertex(triple, piece == 0 ? 1 : 0);
    }

    public static int secondOther(long triple, int piece) {
        return vertex(triple, piece == 2 ? 1 : 2);
    }

    public static long moved(long triple, int piece, int vertex) {
        return triple + ((long) (vertex - vertex(triple, piece)) << (BITS * piece));
    }

    /** The piece goes to the lowest vertex in one word of a mask. */
    public static long movedToLowest(long triple, int piece, int word, long mask) {
        return moved(triple, piece, word * Long.SIZE + Long.numberOfTrailingZeros(mask));
    }

    /** How many different triples have these vertices in some order. */
    public static int orderings(long triple) {
        int a = vertex(triple, 0);
        int b = vertex(triple, 1);
        int c = vertex(triple, 2);
        return a == b && b == c ? 1 : a == b || b == c || a == c ? 3 : 6;
    }

    public static boolean isGoal(long triple) {
        return orderings(triple) == 1;
    }
}
