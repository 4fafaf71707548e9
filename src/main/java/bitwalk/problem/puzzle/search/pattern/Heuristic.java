package bitwalk.problem.puzzle.search.pattern;

/** A lower bound on the moves that a position of an {@link IdaStar} needs. It keeps a row of numbers for each node. */
interface Heuristic {
    int width();

    /** Writes the row of a start, which has the vertex of each piece, and first the empty one. Returns its bound. */
    int setRoot(int[] vertices, long[] row);

    /** Follows the moves of a batch, and cuts the nodes that need more than {@code left}. Its rows are the {@code index}th. */
    void cut(Batch above, Batch batch, int index, int left);
}
