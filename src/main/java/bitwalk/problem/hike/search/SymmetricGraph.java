package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.ColourMatrix;
import java.util.Arrays;

/** A symmetric matrix of up to 64 vertices, laid out so that all moves of a piece take two loads. */
final class SymmetricGraph {
    private static final int COLOURS = 128;

    /** The colour of each {@link SymmetricSide#pair}. */
    private final byte[] colours = new byte[Long.SIZE * Long.SIZE];

    /** For each colour and vertex, the mask of its neighbours in that colour. */
    private final long[] neighbours = new long[COLOURS * Long.SIZE];

    private int dirtyFrom;

    void load(ColourMatrix matrix) {
        Arrays.fill(neighbours, dirtyFrom, neighbours.length, 0);
        int n = matrix.size();
        int least = COLOURS;
        for (int from = 0; from < n; from++) {
            for (int to = 0; to <= from; to++) {
                int colour = matrix.colour(from, to);
                colours[SymmetricSide.pair(to, from)] = (byte) colour;
                neighbours[colour * Long.SIZE + from] |= 1L << to;
                neighbours[colour * Long.SIZE + to] |= 1L << from;
                least = Math.min(least, colour);
            }
        }
        // The next load clears only from the lowest colour used, which for lower-case letters is the last quarter.
        dirtyFrom = least * Long.SIZE;
    }

    /** Where a piece can go while the other two stand on a pair of vertices. */
    long targets(int mover, int others) {
        return neighbours[(colours[others] * Long.SIZE + mover) & (neighbours.length - 1)];
    }
}
