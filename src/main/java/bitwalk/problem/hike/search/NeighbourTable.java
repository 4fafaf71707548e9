package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.search.Memory;
import java.util.Arrays;

/** Neighbours in a table of 16 n^2 bytes, with a mask for each colour and vertex. Reused from case to case. */
final class NeighbourTable implements Neighbours {
    private static final int COLOURS = 128;

    private final Memory memory;
    private long[] masks = new long[0];
    private int n;
    private int dirtyFrom;
    private int dirtyTo;

    NeighbourTable(Memory memory) {
        this.memory = memory;
    }

    static long bytesFor(int n) {
        return (long) Neighbours.words(n) * COLOURS * n * Long.BYTES;
    }

    /** Loads the vertices that have an edge to each vertex. In a symmetric matrix those are its neighbours. */
    NeighbourTable loadBackwards(ColourMatrix matrix) {
        Arrays.fill(masks, dirtyFrom, dirtyTo, 0);
        n = matrix.size();
        masks = memory.atLeast(masks, Neighbours.words(n) * COLOURS * n);
        int someBits = 0;
        int allBits = COLOURS - 1;
        for (int from = 0; from < n; from++) {
            int plane = (from / Long.SIZE) * COLOURS * n;
            long bit = 1L << from;
            for (int to = 0; to < n; to++) {
                int colour = matrix.colour(from, to);
                masks[plane + colour * n + to] |= bit;
                someBits |= colour;
                allBits &= colour;
            }
        }
        // The AND of all colours is at most the lowest, and their OR at least the highest. Only that range needs
        // clearing.
        dirtyFrom = allBits * n;
        dirtyTo = ((Neighbours.words(n) - 1) * COLOURS + someBits + 1) * n;
        return this;
    }

    @Override
    public long of(int vertex, int colour, int word) {
        return masks[(word * COLOURS + colour) * n + vertex];
    }
}
