package bitwalk.problem;

import java.util.List;

/** A case as a picture shows it. */
public sealed interface Drawing {
    /**
     * Pieces on a graph, whose vertices count from 1.
     *
     * @param pieces the vertex of each piece, from piece 1 on
     */
    record Graph(int vertices, List<Edge> edges, List<Integer> pieces) implements Drawing {}

    /** An edge or a loop. Edges with the same non-empty label have the same colour. */
    record Edge(int from, int to, String label, boolean directed) {}

    /** Tiles in rows. Both lists have the tile of each cell, row by row, and 0 for an empty one. */
    record Grid(int columns, List<Integer> start, List<Integer> goal) implements Drawing {}
}
