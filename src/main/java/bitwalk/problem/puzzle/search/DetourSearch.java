package bitwalk.problem.puzzle.search;

import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * IDA* for graphs with most of their edges, with no table. Its bound is the pieces' distances from home, and one more move for each
 * <em>knot</em>: a cycle of pieces, each next to its home and on that of the one before. The first move in a knot brings no piece home.
 *
 * <p>A path is longer than the bound by its <em>slack</em>. A move uses none if it lowers the bound, and up to two otherwise.
 */
final class DetourSearch {
    /** It doesn't recognise repeated states, so from here on A* is quicker. */
    private static final int MOST_STATES = 500;

    /** By piece and vertex. */
    private final byte[] distances = new byte[1 << Byte.SIZE];

    private final int[] neighbours = new int[PuzzleCase.MAX_VERTICES];
    private final int[] empties = new int[MOST_STATES + 1];
    private int length;
    private int states;

    /** With fewer edges it would mostly give up. */
    static boolean suits(Graph graph) {
        return graph.isDense() && 2 * graph.edgeCount() > Graph.mostEdges(graph.size());
    }

    /** Null if it gives up. The case is solvable. Moves are tried from the lowest vertex on. */
    @Nullable
    SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        int n = puzzle.vertices();
        load(puzzle.graph());
        int bound = 0;
        int knots = 0;
        int empty = Position.emptyOf(puzzle.start());
        for (int vertex = 0; vertex < n; vertex++) {
            bound += distances[(Position.pieceOn(puzzle.start(), vertex) << 4) | vertex];
            int knot = ((knots >>> vertex) & 1) != 0 ? 0 : knotAt(puzzle.start(), vertex);
            knots |= knot;
            bound += knot != 0 ? 1 : 0;
        }
        states = 0;
        empties[0] = empty;
        length = bound + (bound + Position.parityToGoal(puzzle.start(), n)) % 2;
        while (!search(puzzle.start(), empty, 0, knots, 0, length - bound)) {
            length += 2;
            if (states > MOST_STATES) {
                return null;
            }
        }
        return new SearchResult(
                length, states, withPath ? puzzle.movesAlong(Arrays.copyOf(empties, length + 1)) : List.of());
    }

    private void load(Graph graph) {
        for (int home = 0; home < graph.size(); home++) {
            neighbours[home] = graph.neighbours(home);
        }
        for (int home = 0; home < graph.size() - 1; home++) {
            int seen = 1 << home;
            for (int level = neighbours[home], distance = 1; level != 0; distance++) {
                int around = 0;
                for (int rest = level; rest != 0; rest &= rest - 1) {
                    distances[((home + 1) << 4) | Graph.lowest(rest)] = (byte) distance;
                    around |= neighbours[Graph.lowest(rest)];
                }
                seen |= level;
                level = around & ~seen;
            }
        }
    }

    /** {@code knots} are the vertices that lie in one, and {@code back} the one that was empty before. */
    private boolean search(long position, int empty, int back, int knots, int done, int slack) {
        if (done == length) {
            return true;
        }
        if (++states > MOST_STATES) {
            return false;
        }
        int allowed = 0;
        long costs = 0;
        for (int rest = neighbours[empty] & ~back; rest != 0; rest &= rest - 1) {
            int from = Graph.lowest(rest);
            int row = Position.pieceOn(position, from) << 4;
            int cost = 1 + distances[row | empty] - distances[row | from] - ((knots >>> from) & 1);
            allowed |= ((cost - slack - 1) >>> 31) << from;
            costs |= (long) cost << (4 * from);
        }
        for (; allowed != 0; allowed &= allowed - 1) {
            int from = Graph.lowest(allowed);
            long next = Position.slide(position, from, empty);
            int left = slack - Position.pieceOn(costs, from);
            int after = knots;
            if (((knots >>> from) & 1) != 0) {
                after ^= knotAt(position, from);
            } else {
                int knot = knotAt(next, empty);
                after |= knot;
                left -= knot != 0 ? 1 : 0;
            }
            empties[done + 1] = from;
            if (left >= 0 && search(next, from, 1 << empty, after, done + 1, left)) {
                return true;
            }
        }
        return false;
    }

    /** The vertices of the knot through this one; 0 if there is none. */
    private int knotAt(long position, int first) {
        int knot = 0;
        int vertex = first;
        do {
            int piece = Position.pieceOn(position, vertex);
            if (distances[(piece << 4) | vertex] != 1) {
                return 0;
            }
            knot |= 1 << vertex;
            vertex = piece - 1;
        } while (vertex != first);
        return knot;
    }
}
