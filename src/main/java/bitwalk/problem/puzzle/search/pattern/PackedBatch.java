package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;

/** The nodes of a {@link PackedSearch}. Its {@code ways} are sets of vertices. */
final class PackedBatch extends Batch {
    final long[] positions = new long[CAPACITY];

    /** For each {@link PatternHeuristic}, its two words for each node. */
    final long[][] words;

    PackedBatch(int heuristics) {
        words = new long[heuristics][2 * CAPACITY];
    }

    static long bytes(int heuristics) {
        return CAPACITY * (5L * Integer.BYTES + (1 + 2L * heuristics) * Long.BYTES);
    }

    void setRoot(Graph graph, long start) {
        positions[0] = start;
        empties[0] = Position.emptyOf(start);
        ways[0] = graph.neighbours(empties[0]);
    }

    /** Where a prefix goes on below this depth, there is at most one node, and it may make only the prefix's move. */
    void follow(int[] prefix, int depth) {
        if (depth + 1 < prefix.length && count > 0) {
            ways[alive[0]] = 1 << prefix[depth + 1];
        }
    }

    /** 1 if the living node in this place has several moves, and otherwise 0. */
    int forks(int place) {
        return (1 - Integer.bitCount(ways[alive[place]])) >>> 31;
    }

    /** Takes the moves of the next few nodes above. To spare a mispredicted jump, it writes three for each even if there are fewer. */
    void expand(PackedBatch above) {
        int made = 0;
        while (made < FULL && above.hasUnexpanded()) {
            int parent = above.alive[above.expanded++];
            int first = above.ways[parent];
            int second = first & (first - 1);
            int third = second & (second - 1);
            set(made, parent, Graph.lowest(first));
            set(made + 1, parent, Graph.lowest(second));
            set(made + 2, parent, Graph.lowest(third));
            int at = made + 3;
            for (int rest = third & (third - 1); rest != 0; rest &= rest - 1) {
                set(at++, parent, Graph.lowest(rest));
            }
            made += Integer.bitCount(first);
        }
        count = made;
        expanded = 0;
    }

    /** Makes the moves of the living nodes. No next move will undo one. */
    void slide(Graph graph, PackedBatch above) {
        for (int i = 0; i < count; i++) {
            int node = alive[i];
            int before = above.empties[parents[node]];
            positions[node] = Position.slide(above.positions[parents[node]], empties[node], before);
            ways[node] = graph.neighbours(empties[node]) & ~(1 << before);
        }
    }
}
