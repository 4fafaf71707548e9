package bitwalk.problem.puzzle.model;

import bitwalk.problem.Dice;

/**
 * Orders a graph's vertices so that graphs which differ only in their names mostly come out alike. Colour refinement tells
 * the vertices apart, and they are then listed breadth-first from the goal's empty vertex, lower colours first.
 *
 * <p>This is no canonical form, and needn't be one: two graphs share a search only if their renamed edges are equal.
 *
 * <p>Cost: O(edges) for each of four rounds.
 *
 * @param order the vertices; those that the empty vertex can't reach come last
 * @param reached those that it can
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing changes or compares it.
public record RefinedOrder(int[] order, int reached) {
    private static final int ROUNDS = 4;

    /** {@code pairs} are the graph's {@link Graph#packedEdges}. */
    public static RefinedOrder of(Graph graph, int[] pairs) {
        int[] colours = colours(graph.size(), pairs);
        int[] queue = new int[graph.size()];
        queue[0] = graph.size() - 1;
        int queued = 1;
        int reached = 1 << queue[0];
        for (int head = 0; head < queued; head++) {
            while ((graph.neighbours(queue[head]) & ~reached) != 0) {
                queue[queued] = leastColoured(graph.neighbours(queue[head]) & ~reached, colours);
                reached |= 1 << queue[queued++];
            }
        }
        for (int rest = ~reached & graph.vertexSet(); rest != 0; rest &= rest - 1) {
            queue[queued++] = Graph.lowest(rest);
        }
        return new RefinedOrder(queue, reached);
    }

    /** Each round mixes the colours of a vertex's neighbours into its own. Only the goal's empty vertex starts apart. */
    private static int[] colours(int n, int[] pairs) {
        int[] colours = new int[n];
        int[] sums = new int[n];
        sums[n - 1] = 1;
        for (int round = 0; round < ROUNDS; round++) {
            for (int vertex = 0; vertex < n; vertex++) {
                colours[vertex] = (int) Dice.mix(sums[vertex]);
            }
            for (int pair : pairs) {
                sums[Graph.low(pair)] += colours[Graph.high(pair)];
                sums[Graph.high(pair)] += colours[Graph.low(pair)];
            }
        }
        return sums;
    }

    private static int leastColoured(int vertices, int[] colours) {
        long least = Long.MAX_VALUE;
        for (int rest = vertices; rest != 0; rest &= rest - 1) {
            least = Math.min(least, ((long) colours[Graph.lowest(rest)] << Integer.SIZE) | Graph.lowest(rest));
        }
        return (int) least;
    }
}
