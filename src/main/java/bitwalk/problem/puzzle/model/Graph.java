package bitwalk.problem.puzzle.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** An immutable simple graph on up to 16 vertices, or for pattern databases alone 25, which count from 0. Sets of vertices are bit masks. */
public final class Graph {
    private final int[] neighbours;

    public record Edge(int low, int high) {}

    /** Takes over the array, which {@link #join} has filled. */
    public Graph(int[] neighbours) {
        this.neighbours = neighbours;
    }

    public static Graph of(int n, List<Edge> edges) {
        int[] neighbours = new int[n];
        edges.forEach(edge -> join(neighbours, edge.low, edge.high));
        return new Graph(neighbours);
    }

    /** With an edge between each u and v > u that are {@code joined}. It asks once for each pair, in rising order of u and then of v. */
    public static Graph of(int n, BiPredicate<Integer, Integer> joined) {
        int[] neighbours = new int[n];
        for (int u = 0; u < n; u++) {
            for (int v = u + 1; v < n; v++) {
                if (joined.test(u, v)) {
                    join(neighbours, u, v);
                }
            }
        }
        return new Graph(neighbours);
    }

    /** Adds an edge to a graph in the making. Loops and repeats change nothing. */
    public static void join(int[] neighbours, int u, int v) {
        if (u != v) {
            neighbours[u] |= 1 << v;
            neighbours[v] |= 1 << u;
        }
    }

    public static int lowest(int vertices) {
        return Integer.numberOfTrailingZeros(vertices);
    }

    /** The lower vertex of a {@link #packedEdges packed edge}. */
    public static int low(int edge) {
        return edge & 15;
    }

    public static int high(int edge) {
        return edge >>> 4;
    }

    /** All of them, as a set. */
    public int vertexSet() {
        return (1 << size()) - 1;
    }

    public int size() {
        return neighbours.length;
    }

    public int neighbours(int vertex) {
        return neighbours[vertex];
    }

    public boolean joins(int u, int v) {
        return (neighbours[u] & (1 << v)) != 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Graph graph && Arrays.equals(neighbours, graph.neighbours);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(neighbours);
    }

    public int edgeCount() {
        int degrees = 0;
        for (int around : neighbours) {
            degrees += Integer.bitCount(around);
        }
        return degrees / 2;
    }

    public List<Edge> edges() {
        return pairs(true);
    }

    /** Each edge as one number. A loop over these has one mispredicted end, where nested loops have one for each vertex. */
    public int[] packedEdges() {
        int[] edges = new int[edgeCount()];
        int count = 0;
        for (int first = 1; first < size(); first += 4) {
            long fourRows = 0;
            for (int high = first; high < Math.min(first + 4, size()); high++) {
                fourRows |= (long) (neighbours[high] & ((1 << high) - 1)) << (16 * (high - first));
            }
            for (; fourRows != 0; fourRows &= fourRows - 1) {
                edges[count++] = 16 * first + Long.numberOfTrailingZeros(fourRows);
            }
        }
        return edges;
    }

    public List<Edge> missingEdges() {
        return pairs(false);
    }

    /** A copy with this edge added, or removed if it is there. */
    public Graph toggled(Edge edge) {
        int[] copy = neighbours.clone();
        copy[edge.low] ^= 1 << edge.high;
        copy[edge.high] ^= 1 << edge.low;
        return new Graph(copy);
    }

    /** A copy in which vertex v is called {@code names[v]}. */
    public Graph renamed(int[] names) {
        int[] copy = new int[size()];
        edges().forEach(edge -> join(copy, names[edge.low], names[edge.high]));
        return new Graph(copy);
    }

    /** All vertices next to one of these. */
    public int around(int vertices) {
        int around = 0;
        for (int rest = vertices; rest != 0; rest &= rest - 1) {
            around |= neighbours[lowest(rest)];
        }
        return around;
    }

    /** The vertices that can be reached from one without leaving {@code within}. */
    public int region(int vertex, int within) {
        int seen = 1 << vertex;
        for (int level = seen; level != 0; seen |= level) {
            level = around(level) & within & ~seen;
        }
        return seen;
    }

    /** One of the two sides of that {@link #region}, if it is bipartite, or else 0. */
    public int sideOf(int vertex, int within) {
        int seen = 1 << vertex;
        int side = 0;
        for (int level = seen; level != 0; seen |= level) {
            int around = around(level) & within;
            if ((around & level) != 0) {
                return 0;
            }
            side = seen & ~side;
            level = around & ~seen;
        }
        return side;
    }

    /** For each vertex, how many edges it is from {@code root}; 0 where there is no way. */
    public int[] distancesFrom(int root) {
        int[] distances = new int[size()];
        int seen = 0;
        for (int level = 1 << root, distance = 0; level != 0; level = around(level) & ~seen, distance++) {
            seen |= level;
            for (int rest = level; rest != 0; rest &= rest - 1) {
                distances[lowest(rest)] = distance;
            }
        }
        return distances;
    }

    /** For each vertex, the next on a shortest way to {@code root}; -1 at the root and where there is no way. */
    public int[] waysTo(int root) {
        int[] next = new int[size()];
        Arrays.fill(next, -1);
        int seen = 1 << root;
        for (int level = seen; level != 0; ) {
            int fresh = around(level) & ~seen;
            for (int rest = fresh; rest != 0; rest &= rest - 1) {
                next[lowest(rest)] = lowest(neighbours[lowest(rest)] & level);
            }
            seen |= fresh;
            level = fresh;
        }
        return next;
    }

    private List<Edge> pairs(boolean joined) {
        List<Edge> pairs = new ArrayList<>();
        for (int low = 0; low < size(); low++) {
            for (int high = low + 1; high < size(); high++) {
                if (joins(low, high) == joined) {
                    pairs.add(new Edge(low, high));
                }
            }
        }
        return pairs;
    }

    /** With fewer edges, pieces must go so far out of each other's way that their distances from home are no guide. */
    public boolean isDense() {
        return edgeCount() >= size() + 5;
    }

    public static int mostEdges(int n) {
        return n * (n - 1) / 2;
    }
}
