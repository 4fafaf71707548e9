package bitwalk.problem.puzzle.model;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Decides without a search whether a start can reach the goal, by R. M. Wilson, "Graph puzzles, homotopy, and the
 * alternating group" (1974).
 *
 * <p>Once the empty vertex has walked home, each biconnected block must hold its own pieces on all its vertices but its
 * root, the one nearest home. The block's shape then says which orders of them can be reached.
 *
 * <p>Cost: one depth-first search of the graph, and a search of at most 7! states for a block of 7 vertices and 8
 * edges.
 */
public final class Solvability {
    private static final int EXCEPTIONAL_SIZE = 7;

    private final Graph graph;
    private final long position;
    private final int[] order;
    private final int[] lowLink;
    private int visits;
    private int visited;

    /** The vertices that have been visited and not yet given to a block. */
    private int open;

    private Solvability(Graph graph, long position) {
        this.graph = graph;
        this.position = position;
        this.order = new int[graph.size()];
        this.lowLink = new int[graph.size()];
    }

    public static boolean isSolvable(Graph graph, long start) {
        int home = graph.size() - 1;
        int[] towardsHome = graph.waysTo(home);
        long position = start;
        for (int empty = Position.emptyOf(start); empty != home; empty = towardsHome[empty]) {
            if (towardsHome[empty] < 0) {
                return false;
            }
            position = Position.slide(position, towardsHome[empty], empty);
        }
        Solvability blocks = new Solvability(graph, position);
        return blocks.blocksBelowAreSolvable(home) && blocks.areHome(((1 << home) - 1) & ~blocks.visited);
    }

    /** Hopcroft and Tarjan's depth-first search for blocks. */
    private boolean blocksBelowAreSolvable(int vertex) {
        order[vertex] = ++visits;
        lowLink[vertex] = visits;
        visited |= 1 << vertex;
        open |= 1 << vertex;
        for (int rest = graph.neighbours(vertex); rest != 0; rest &= rest - 1) {
            int next = Graph.lowest(rest);
            if (order[next] != 0) {
                lowLink[vertex] = Math.min(lowLink[vertex], order[next]);
                continue;
            }
            int openBefore = open;
            if (!blocksBelowAreSolvable(next)) {
                return false;
            }
            lowLink[vertex] = Math.min(lowLink[vertex], lowLink[next]);
            if (lowLink[next] >= order[vertex]) {
                if (!blockIsSolvable(vertex, open & ~openBefore)) {
                    return false;
                }
                open = openBefore;
            }
        }
        return true;
    }

    private boolean blockIsSolvable(int root, int others) {
        int block = others | (1 << root);
        int size = Integer.bitCount(block);
        int degrees = Integer.bitCount(graph.neighbours(root) & block);
        int homes = 0;
        for (int rest = others; rest != 0; rest &= rest - 1) {
            degrees += Integer.bitCount(graph.neighbours(Graph.lowest(rest)) & block);
            homes |= 1 << homeOfPieceOn(Graph.lowest(rest));
        }
        if (homes != others || size == 2) {
            return homes == others;
        }
        int edges = degrees / 2;
        if (edges == size) {
            return isRotation(root, block);
        }
        if (graph.sideOf(root, block) != 0) {
            return isEven(others);
        }
        // Wilson's exceptional graph is one of the few with 7 vertices and 8 edges. On those a search is short.
        return size != EXCEPTIONAL_SIZE || edges != EXCEPTIONAL_SIZE + 1 || isReachedInSmallBlock(root, block);
    }

    /** On a cycle, each piece must be followed by the one that follows it in the goal. */
    private boolean isRotation(int root, int block) {
        int[] following = new int[graph.size()];
        int first = Graph.lowest(graph.neighbours(root) & block);
        int passed = 1 << root;
        for (int vertex = first; passed != block; vertex = following[vertex]) {
            passed |= 1 << vertex;
            following[vertex] = passed == block ? first : Graph.lowest(graph.neighbours(vertex) & block & ~passed);
        }
        for (int rest = block & ~(1 << root); rest != 0; rest &= rest - 1) {
            int vertex = Graph.lowest(rest);
            if (homeOfPieceOn(following[vertex]) != following[homeOfPieceOn(vertex)]) {
                return false;
            }
        }
        return true;
    }

    private boolean isEven(int vertices) {
        int inversions = 0;
        int homes = 0;
        for (int rest = vertices; rest != 0; rest &= rest - 1) {
            int home = homeOfPieceOn(Graph.lowest(rest));
            inversions += Integer.bitCount(homes >>> home);
            homes |= 1 << home;
        }
        return inversions % 2 == 0;
    }

    /**
     * A block with one more edge than vertices is three paths between two vertices. The exceptional one has paths of
     * 2, 3 and 3 edges, and reaches 120 of the 720 orders; any other that isn't bipartite reaches all.
     */
    private boolean isReachedInSmallBlock(int root, int block) {
        int forks = 0;
        for (int rest = block; rest != 0; rest &= rest - 1) {
            forks |= Integer.bitCount(graph.neighbours(Graph.lowest(rest)) & block) == 3
                    ? Integer.lowestOneBit(rest)
                    : 0;
        }
        int one = Graph.lowest(forks);
        int other = Graph.lowest(forks & (forks - 1));
        int middles = graph.neighbours(one) & graph.neighbours(other) & block;
        if (graph.joins(one, other) || Integer.bitCount(middles) != 1) {
            return true;
        }
        return isReachedInExceptionalBlock(root, block);
    }

    private boolean areHome(int vertices) {
        for (int rest = vertices; rest != 0; rest &= rest - 1) {
            if (homeOfPieceOn(Graph.lowest(rest)) != Graph.lowest(rest)) {
                return false;
            }
        }
        return true;
    }

    private int homeOfPieceOn(int vertex) {
        return Position.pieceOn(position, vertex) - 1;
    }

    /** It is a hexagon with a seventh vertex joined to two opposite corners, and has 840 states. The empty vertex starts and ends on its root. */
    private boolean isReachedInExceptionalBlock(int root, int block) {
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
