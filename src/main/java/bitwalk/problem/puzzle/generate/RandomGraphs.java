package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.List;
import java.util.stream.IntStream;

/** Families of graphs for the generator. */
public final class RandomGraphs {
    /** By their number of vertices, from 1. */
    private static final List<Graph> GRIDS = IntStream.rangeClosed(1, PuzzleCase.MAX_VERTICES)
            .mapToObj(RandomGraphs::newGrid)
            .toList();

    private RandomGraphs() {}

    public static Graph random(Dice dice, int n, int edges) {
        return withMoreEdges(dice, Graph.of(n, List.of()), edges);
    }

    /** A cycle through all vertices in random order, with chords. */
    public static Graph ring(Dice dice, int n, int chords) {
        return withMoreEdges(dice, shuffled(dice, chain(n, n, true)), chords);
    }

    /** The most nearly square board, numbered row by row. */
    public static Graph grid(int n) {
        return GRIDS.get(n - 1);
    }

    private static Graph newGrid(int n) {
        int rows = (int) Math.sqrt(n);
        while (n % rows != 0) {
            rows--;
        }
        int columns = n / rows;
        return Graph.of(n, (u, v) -> v == u + columns || (v == u + 1 && v % columns > 0));
    }

    /** One of the shapes on which solutions tend to go wrong, with its vertices in random order. */
    public static Graph corner(Dice dice, int n) {
        int cut = dice.below(n);
        return shuffled(
                dice,
                switch (dice.below(n >= 7 ? 9 : 8)) {
                    case 0 -> random(dice, n, 0);
                    case 1 -> random(dice, n, Graph.mostEdges(n));
                    case 2 -> chain(n, n, false);
                    case 3 -> withTrees(dice, chain(n, 1, false), 1);
                    case 4 -> chain(n, n, true);
                    case 5 -> withTrees(dice, chain(n, cut + 1, true), cut + 1);
                    case 6 -> twoParts(dice, n, cut, cut);
                    case 7 -> twoParts(dice, n, cut, cut + 1);
                    default ->
                        withTrees(
                                dice,
                                chain(n, 6, true).toggled(new Graph.Edge(0, 6)).toggled(new Graph.Edge(3, 6)),
                                7);
                });
    }

    private static Graph shuffled(Dice dice, Graph graph) {
        return graph.renamed(dice.permutation(graph.size()));
    }

    /** A path or cycle on the first {@code length} vertices. */
    private static Graph chain(int n, int length, boolean closed) {
        int[] neighbours = new int[n];
        for (int vertex = closed ? 0 : 1; vertex < length; vertex++) {
            Graph.join(neighbours, vertex, (vertex + length - 1) % length);
        }
        return new Graph(neighbours);
    }

    /** Hangs each vertex from {@code first} on from an earlier one. */
    private static Graph withTrees(Dice dice, Graph core, int first) {
        Graph graph = core;
        for (int vertex = first; vertex < core.size(); vertex++) {
            graph = graph.toggled(new Graph.Edge(dice.below(vertex), vertex));
        }
        return graph;
    }

    /** Dense graphs on the vertices up to one and from another: they share a cut vertex, or are disconnected. */
    private static Graph twoParts(Dice dice, int n, int lastOfFirst, int firstOfSecond) {
        return Graph.of(n, (u, v) -> (v <= lastOfFirst || u >= firstOfSecond) && dice.below(4) > 0);
    }

    private static Graph withMoreEdges(Dice dice, Graph graph, int count) {
        List<Graph.Edge> edges = graph.edges();
        List<Graph.Edge> missing = graph.missingEdges();
        for (int added = 0; added < count && !missing.isEmpty(); added++) {
            edges.add(missing.remove(dice.below(missing.size())));
        }
        return Graph.of(graph.size(), edges);
    }
}
