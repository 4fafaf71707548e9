package bitwalk.problem.puzzle.model;

import bitwalk.search.PermutationRank;

/**
 * What stands on each vertex, packed four bits a vertex: a piece from 1, or 0 on the empty vertex. Vertices count
 * from 0, so the home of piece j is vertex j - 1, and that of the empty vertex is the last.
 *
 * <pre>
 * vertex  8 7 6 5 4 3 2 1 0
 * digit   0 8 7 6 5 4 3 2 1    the goal on 9 vertices, 0x087654321
 * </pre>
 */
public final class Position {
    private static final long EVERY_VERTEX = 0x1111111111111111L;

    private Position() {}

    public static long goal(int n) {
        return 0xFEDCBA987654321L & ((1L << (4 * (n - 1))) - 1);
    }

    /** The position with piece j + 1 on {@code vertices[j]}; the array's last entry is the empty vertex. */
    public static long of(int[] vertices) {
        long position = 0;
        for (int piece = 1; piece < vertices.length; piece++) {
            position |= placed(piece, vertices[piece - 1]);
        }
        return position;
    }

    public static long placed(int piece, int vertex) {
        return (long) piece << (4 * vertex);
    }

    public static int pieceOn(long position, int vertex) {
        return PermutationRank.digit(position, vertex);
    }

    /** Where a piece stands; piece 0 gives the empty vertex. */
    public static int vertexOf(long position, int piece) {
        int vertex = 0;
        while (pieceOn(position, vertex) != piece) {
            vertex++;
        }
        return vertex;
    }

    /** As {@code vertexOf(position, 0)}, without a loop: subtracting 1 from every digit first borrows at the lowest 0. */
    public static int emptyOf(long position) {
        return Long.numberOfTrailingZeros((position - EVERY_VERTEX) & ~position & (EVERY_VERTEX << 3)) >>> 2;
    }

    /** A bijection whose high bits depend on every vertex. */
    public static long hash(long position) {
        return (position ^ (position >>> 29)) * 0x9E3779B97F4A7C15L;
    }

    /** Every move changes a position's parity, so this is the parity of the length of every way to the goal. */
    public static int parityToGoal(long position, int n) {
        return PermutationRank.parity(position, n) ^ PermutationRank.parity(goal(n), n);
    }

    /**
     * The position after each vertex v is called {@code names[v]}, and each piece after its home. Vertices whose name is
     * negative are left out, and must hold their own pieces.
     */
    public static long renamed(long position, int[] names) {
        long renamed = 0;
        for (int vertex = 0; vertex < names.length; vertex++) {
            int piece = pieceOn(position, vertex);
            if (piece != 0 && names[vertex] >= 0) {
                renamed |= placed(names[piece - 1] + 1, names[vertex]);
            }
        }
        return renamed;
    }

    /** After what stands on two vertices has changed places. */
    public static long swapped(long position, int u, int v) {
        int change = pieceOn(position, u) ^ pieceOn(position, v);
        return position ^ placed(change, u) ^ placed(change, v);
    }

    /** After the piece on {@code from} has slid to the empty vertex. */
    public static long slide(long position, int from, int empty) {
        int piece = pieceOn(position, from);
        return position ^ placed(piece, from) ^ placed(piece, empty);
    }
}
