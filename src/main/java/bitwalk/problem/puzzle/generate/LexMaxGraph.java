package bitwalk.problem.puzzle.generate;

import bitwalk.problem.puzzle.model.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The one graph that stands for all its renamings. Write down for each vertex in turn which of the earlier ones it is
 * joined to, as ones and zeros: a graph is canonical if no renaming gives a greater string.
 *
 * <p>Without its last vertex a canonical graph is still canonical. So adding a vertex in every way to those of one size
 * finds each of the next size once, which is known as orderly generation.
 *
 * @param symmetries the renamings that leave the graph as it is
 */
record LexMaxGraph(Graph graph, List<int[]> symmetries) {
    static List<LexMaxGraph> all(int vertices) {
        if (vertices == 0) {
            return List.of(of(new Graph(new int[0])).orElseThrow());
        }
        List<LexMaxGraph> all = new ArrayList<>();
        for (LexMaxGraph smaller : all(vertices - 1)) {
            for (int neighbours = 0; neighbours < 1 << (vertices - 1); neighbours++) {
                of(withVertex(smaller.graph, neighbours)).ifPresent(all::add);
            }
        }
        return all;
    }

    /** A copy with one more vertex, which has these neighbours. */
    static Graph withVertex(Graph graph, int neighbours) {
        int last = graph.size();
        int[] grown = new int[last + 1];
        for (int vertex = 0; vertex < last; vertex++) {
            grown[vertex] = graph.neighbours(vertex) | ((neighbours >> vertex) & 1) << last;
        }
        grown[last] = neighbours;
        return new Graph(grown);
    }

    /** The sets of vertices that no symmetry turns into a lesser mask: one from each orbit. */
    BitSet distinctSets() {
        BitSet sets = new BitSet();
        sets.set(0, 1 << graph.size());
        for (int set = 0; set >= 0; set = sets.nextSetBit(set + 1)) {
            for (int[] symmetry : symmetries) {
                int image = 0;
                for (int rest = set; rest != 0; rest &= rest - 1) {
                    image |= 1 << symmetry[Graph.lowest(rest)];
                }
                sets.set(image, image == set);
            }
        }
        return sets;
    }

    private static Optional<LexMaxGraph> of(Graph graph) {
        List<int[]> symmetries = new ArrayList<>();
        return hasGreaterOrder(graph, new int[graph.size()], 0, (1 << graph.size()) - 1, symmetries)
                ? Optional.empty()
                : Optional.of(new LexMaxGraph(graph, symmetries));
    }

    /** Tries every way to go on from the first {@code placed} of an order, whose string so far is the graph's own. */
    private static boolean hasGreaterOrder(Graph graph, int[] order, int placed, int unplaced, List<int[]> symmetries) {
        if (unplaced == 0) {
            symmetries.add(order.clone());
            return false;
        }
        int tied = unplaced;
        for (int earlier = 0; earlier < placed; earlier++) {
            int joined = tied & graph.neighbours(order[earlier]);
            if (graph.joins(earlier, placed)) {
                tied = joined;
            } else if (joined != 0) {
                return true;
            }
        }
        for (; tied != 0; tied &= tied - 1) {
            order[placed] = Graph.lowest(tied);
            if (hasGreaterOrder(graph, order, placed + 1, unplaced & ~Integer.lowestOneBit(tied), symmetries)) {
                return true;
            }
        }
        return false;
    }
}
