package bitwalk.problem.hike.search;

/** The vertices to which a piece can go, in masks of several words. */
interface Neighbours {
    /** How many longs hold a mask of n vertices. */
    static int words(int n) {
        return (n + Long.SIZE - 1) / Long.SIZE;
    }

    /** One word of the mask of the vertices to which an edge of this colour leads. */
    long of(int vertex, int colour, int word);
}
