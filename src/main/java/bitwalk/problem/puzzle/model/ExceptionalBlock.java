package bitwalk.problem.puzzle.model;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Wilson's exceptional block, a hexagon with a seventh vertex joined to two opposite corners. It has 840 states. */
final class ExceptionalBlock {
    private ExceptionalBlock() {}

    /** Whether the pieces of the block can be put in order, with the empty vertex starting and ending on its root. */
    static boolean reaches(Graph graph, int block, int root, long position) {
        long start = 0;
        long goal = 0;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            boolean inside = (block & (1 << vertex)) != 0;
            if (vertex != root) {
                start |= Position.placed(inside ? Position.pieceOn(position, vertex) : 15, vertex);
                goal |= Position.placed(inside ? vertex + 1 : 15, vertex);
            }
        }
        Set<Long> seen = new HashSet<>(List.of(start));
        Queue<Long> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty() && !seen.contains(goal)) {
            long state = queue.remove();
            int empty = Position.emptyOf(state);
            for (int rest = graph.neighbours(empty) & block; rest != 0; rest &= rest - 1) {
                long next = Position.slide(state, Graph.lowest(rest), empty);
                if (seen.add(next)) {
                    queue.add(next);
                }
            }
        }
        return seen.contains(goal);
    }
}
