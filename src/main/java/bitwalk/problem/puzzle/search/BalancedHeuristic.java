package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.Arrays;

/**
 * How far the pieces are from the goal, less how far they are from the start, with each piece counted as if it were
 * alone on the graph. One move changes that by 2 at most.
 */
final class BalancedHeuristic {
    /** What each piece adds to the heuristic when it stands on each vertex. */
    private final int[] shares = new int[1 << Byte.SIZE];

    void load(PuzzleCase puzzle) {
        Graph graph = puzzle.graph();
        long goal = Position.goal(graph.size());
        Arrays.fill(shares, 0);
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            int starter = Position.pieceOn(puzzle.start(), vertex);
            int owner = Position.pieceOn(goal, vertex);
            int seen = 1 << vertex;
            int level = graph.neighbours(vertex);
            for (int distance = 1; level != 0; distance++) {
                for (int rest = level; rest != 0; rest &= rest - 1) {
                    shares[index(owner, Graph.lowest(rest))] += distance;
                    shares[index(starter, Graph.lowest(rest))] -= distance;
                }
                seen |= level;
                level = graph.around(level) & ~seen;
            }
        }
    }

    int of(long position) {
        int sum = 0;
        for (int vertex = 0; vertex < PuzzleCase.MAX_RANKED_VERTICES; vertex++) {
            int piece = Position.pieceOn(position, vertex);
            sum += piece == 0 ? 0 : shares[index(piece, vertex)];
        }
        return sum;
    }

    /** How much the heuristic rises when a piece moves. */
    int change(int piece, int from, int to) {
        return shares[index(piece, to)] - shares[index(piece, from)];
    }

    private static int index(int piece, int vertex) {
        return (piece << 4) | vertex;
    }
}
