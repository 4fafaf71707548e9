package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Divides the pieces of a connected graph into groups. Pieces whose homes are close get in each other's way most, and a table
 * sees that only within its group. So this keeps close homes together: it grows the groups greedily from each vertex in
 * turn, improves them by exchanges, and takes the best.
 *
 * <p>Cost: about n^4 steps.
 */
final class PieceGroups {
    private final int pieces;
    private final int size;
    private final int[][] closeness;

    private PieceGroups(Graph graph, int size) {
        this.pieces = graph.size() - 1;
        this.size = size;
        this.closeness = new int[pieces][pieces];
        for (int u = 0; u < pieces; u++) {
            int[] distances = graph.distancesFrom(u);
            for (int v = 0; v < pieces; v++) {
                // The pieces next to the goal's empty vertex make the last moves, and so belong together most.
                boolean bothLast = graph.joins(u, pieces) && graph.joins(v, pieces);
                closeness[u][v] = u == v ? 0 : 1024 >> (bothLast ? 0 : distances[v]);
            }
        }
    }

    /** The groups as sets of homes. All but the last have {@code size} pieces. */
    static int[] of(Graph graph, int size) {
        PieceGroups groups = new PieceGroups(graph, size);
        return IntStream.range(0, size == 1 ? 1 : groups.pieces)
                .mapToObj(first -> groups.improved(groups.grownFrom(first)))
                .max(Comparator.comparingInt(groups::score))
                .orElseThrow();
    }

    private int[] grownFrom(int first) {
        int[] groups = new int[(pieces + size - 1) / size];
        int free = (1 << pieces) - 1;
        for (int placed = 0; placed < pieces; placed++) {
            int group = placed / size;
            int best = placed == 0 ? first : Graph.lowest(free);
            for (int rest = free; rest != 0; rest &= rest - 1) {
                if (pull(Graph.lowest(rest), groups[group]) > pull(best, groups[group])) {
                    best = Graph.lowest(rest);
                }
            }
            groups[group] |= 1 << best;
            free ^= 1 << best;
        }
        return groups;
    }

    private int[] improved(int[] groups) {
        for (boolean better = true; better; ) {
            better = false;
            for (int one = 0; one < groups.length; one++) {
                for (int other = 0; other < one; other++) {
                    better |= exchange(groups, one, other);
                }
            }
        }
        return groups;
    }

    /** Makes one exchange between two groups that raises the score, if there is one. */
    private boolean exchange(int[] groups, int one, int other) {
        for (int ours = groups[one]; ours != 0; ours &= ours - 1) {
            for (int theirs = groups[other]; theirs != 0; theirs &= theirs - 1) {
                int u = Graph.lowest(ours);
                int v = Graph.lowest(theirs);
                if (pull(u, groups[other]) + pull(v, groups[one]) - 2 * closeness[u][v]
                        > pull(u, groups[one]) + pull(v, groups[other])) {
                    groups[one] ^= (1 << u) | (1 << v);
                    groups[other] ^= (1 << u) | (1 << v);
                    return true;
                }
            }
        }
        return false;
    }

    private int score(int[] groups) {
        int score = 0;
        for (int group : groups) {
            for (int rest = group; rest != 0; rest &= rest - 1) {
                score += pull(Graph.lowest(rest), group);
            }
        }
        return score;
    }

    private int pull(int home, int group) {
        int pull = 0;
        for (int rest = group; rest != 0; rest &= rest - 1) {
            pull += closeness[home][Graph.lowest(rest)];
        }
        return pull;
    }
}
