package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.ColourMatrix;

/** Neighbours that are read from the matrix each time. That takes no memory and no setting up, but eight loads a word. */
final class NeighbourScan implements Neighbours {
    private ColourMatrix edges = new ColourMatrix(0, ColourMatrix.roomFor(0));

    @Override
    public void load(ColourMatrix edges, ColourMatrix transposed) {
        this.edges = edges;
    }

    @Override
    public long of(int colour, int vertex, int word) {
        return edges.neighbours(vertex, colour, word);
    }
}
