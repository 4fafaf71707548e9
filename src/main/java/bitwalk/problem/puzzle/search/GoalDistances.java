package bitwalk.problem.puzzle.search;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Arrangements;
import bitwalk.search.Budget;
import bitwalk.search.EightRank;

/**
 * Every position's distance from the goal, on one graph of 9 vertices.
 *
 * <p>Distances are stored only where the empty vertex is a <em>hub</em>, and the hubs are a feedback vertex set: every cycle
 * has one. A shortest path never undoes a move. So from any other position it follows one of the few ways through a
 * forest, to the goal or to a hub.
 *
 * <p>Cost: one {@link DistanceSweep} to build, and 40 KB for each hub. A cycle with chords has one to three.
 */
final class GoalDistances {
    private static final int SIZE = PuzzleCase.CONTEST_VERTICES;
    private static final long GOAL = Position.goal(SIZE);
    private static final int DEAD_END = 1 << 16;
    static final int MOST_BYTES = SIZE * EightRank.RANKS;

    private final Graph graph;
    private final int hubs;

    /** For each hub, the {@link DistanceSweep#slotsOf slots} of the other vertices. */
    private final int[][] slots = new int[SIZE][0];

    /** For each hub, the distance of each arrangement, by its rank. One that was never reached is 0, and none is above 142. */
    private final byte[][] moves = new byte[SIZE][0];

    /** With {@code allHubs}, it takes more room, and a distance is a single look-up. */
    GoalDistances(Graph graph, boolean allHubs, Arrangements arrangements, Budget budget) {
        this.graph = graph;
        this.hubs = allHubs ? graph.vertexSet() : hubsOf(graph);
        DistanceSweep table = new DistanceSweep(graph, arrangements, budget);
        for (int rest = hubs; rest != 0; rest &= rest - 1) {
            slots[Graph.lowest(rest)] = table.slotsOf(Graph.lowest(rest));
            moves[Graph.lowest(rest)] = new byte[EightRank.RANKS];
        }
        table.search(Integer.MAX_VALUE, level -> {
            for (int rest = hubs; rest != 0; rest &= rest - 1) {
                table.noteFrontier(Graph.lowest(rest), moves[Graph.lowest(rest)]);
            }
        });
    }

    int bytes() {
        return Integer.bitCount(hubs) * EightRank.RANKS;
    }

    /** -1 if the goal can't be reached. */
    int of(long position) {
        int empty = Position.emptyOf(position);
        int found = distance(position, empty, graph.neighbours(empty));
        return found < DEAD_END ? found : -1;
    }

    boolean isAt(long position, int empty, int moves) {
        return distance(position, empty, graph.neighbours(empty)) == moves;
    }

    /** {@code ways} are the vertices from which a piece may slide next. */
    private int distance(long position, int empty, int ways) {
        int least = position == GOAL ? 0 : DEAD_END;
        if (slots[empty].length > 0) {
            int stored = Byte.toUnsignedInt(moves[empty][rankOf(position, slots[empty])]);
            return stored > 0 ? stored : least;
        }
        for (int rest = ways; rest != 0; rest &= rest - 1) {
            int from = Graph.lowest(rest);
            least = Math.min(
                    least,
                    1 + distance(Position.slide(position, from, empty), from, graph.neighbours(from) & ~(1 << empty)));
        }
        return least;
    }

    /** The rank of the arrangement whose digit j is the slot of piece j + 1. What the empty vertex adds is shifted out. */
    private static int rankOf(long position, int[] slots) {
        int digits = 0;
        for (int vertex = 0; vertex < SIZE; vertex++) {
            digits |= (slots[vertex] & (EightRank.DIGITS - 1))
                    << (EightRank.DIGIT_BITS * Position.pieceOn(position, vertex));
        }
        return EightRank.of(digits >>> EightRank.DIGIT_BITS);
    }

    /** Greedy: a vertex with one neighbour or none lies on no cycle, and if there is no such vertex, the busiest becomes a hub. */
    private static int hubsOf(Graph graph) {
        int hubs = 0;
        for (int left = graph.vertexSet(); left != 0; ) {
            int chosen = 0;
            int most = 0;
            for (int rest = left; rest != 0 && most < SIZE; rest &= rest - 1) {
                int degree = Integer.bitCount(graph.neighbours(Graph.lowest(rest)) & left);
                if (degree <= 1 || degree > most) {
                    chosen = Integer.lowestOneBit(rest);
                    most = degree <= 1 ? SIZE : degree;
                }
            }
            hubs |= most < SIZE ? chosen : 0;
            left ^= chosen;
        }
        return hubs;
    }
}
