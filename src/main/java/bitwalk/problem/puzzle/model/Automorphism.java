package bitwalk.problem.puzzle.model;

import org.jspecify.annotations.Nullable;

/**
 * Looks for a renaming that maps a graph onto itself and leaves the goal's empty vertex in place. A position and its image are
 * equally far from the goal, so the same tables give a second bound.
 *
 * <p>Cost: a depth-first search of at most 10,000 steps.
 */
public final class Automorphism {
    private static final int MOST_STEPS = 10_000;

    private final Graph graph;
    private final int[] groups;
    private final int[] names;
    private int steps;
    private int mostParted;
    private int @Nullable [] best;

    private Automorphism(Graph graph, int[] groups) {
        this.graph = graph;
        this.groups = groups;
        this.names = new int[graph.size()];
    }

    /** Of those that it finds, the one that parts most pairs of a group. Null if none parts any, and so adds nothing. */
    public static int @Nullable [] of(Graph graph, int[] groups) {
        Automorphism mirror = new Automorphism(graph, groups);
        int home = graph.size() - 1;
        mirror.names[home] = home;
        if (Integer.bitCount(groups[0]) > 1) {
            mirror.name(home - 1, (1 << home) - 1);
        }
        return mirror.best;
    }

    /** All higher vertices have their names. */
    private void name(int vertex, int unused) {
        if (vertex < 0) {
            int parted = partedPairs();
            if (parted > mostParted) {
                mostParted = parted;
                best = names.clone();
            }
            return;
        }
        int namedNeighbours = image(graph.neighbours(vertex) & (-2 << vertex));
        for (int rest = unused; rest != 0 && steps++ < MOST_STEPS; rest ^= Integer.highestOneBit(rest)) {
            int name = Graph.lowest(Integer.highestOneBit(rest));
            if ((graph.neighbours(name) & ~unused) == namedNeighbours) {
                names[vertex] = name;
                name(vertex - 1, unused ^ (1 << name));
            }
        }
    }

    private int partedPairs() {
        int parted = 0;
        for (int group : groups) {
            int image = image(group);
            for (int other : groups) {
                parted += Integer.bitCount(image & other) * Integer.bitCount(image & ~other);
            }
        }
        return parted;
    }

    private int image(int vertices) {
        int image = 0;
        for (int rest = vertices; rest != 0; rest &= rest - 1) {
            image |= 1 << names[Graph.lowest(rest)];
        }
        return image;
    }
}
