package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.ColourMatrix;

/** The vertices to which a piece can go, in masks of several words. */
interface Neighbours {
    /** How many longs hold a mask of n vertices. */
    static int words(int n) {
        return (n + Long.SIZE - 1) / Long.SIZE;
    }

    /** Turns to a graph. {@code transposed} is the same graph with every edge turned round. */
    void load(ColourMatrix edges, ColourMatrix transposed);

    /** One word of the mask of the vertices to which an edge of this colour leads. */
    long of(int colour, int vertex, int word);
}
