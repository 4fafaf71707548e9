package bitwalk.problem.puzzle.model;

import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.testing.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Graphs and starts for the tests of the searches above 12 vertices. */
public final class Puzzles {
    private Puzzles() {}

    /** Boards, thin rings, dense graphs, trees, cut vertices and disconnected graphs. */
    public static Graph anyGraph(Dice dice, int n) {
        return switch (dice.below(4)) {
            case 0 -> RandomGraphs.grid(n);
            case 1 -> RandomGraphs.ring(dice, n, dice.below(n));
            case 2 -> RandomGraphs.random(dice, n, dice.between(n - 1, 2 * n));
            default -> RandomGraphs.corner(dice, n);
        };
    }

    public static Graph connectedGraph(Dice dice, int n) {
        return Stream.generate(() -> anyGraph(dice, n))
                .filter(graph -> graph.region(0, graph.vertexSet()) == graph.vertexSet())
                .findFirst()
                .orElseThrow();
    }

    /** A random start that can be solved. The graph must allow many. */
    public static PuzzleCase farStart(Dice dice, Graph graph) {
        return Stream.generate(() -> PuzzleProfiles.randomStart(dice, graph))
                .filter(puzzle -> Solvability.isSolvable(graph, puzzle.start()))
                .findFirst()
                .orElseThrow();
    }

    /** The end of so many random moves from the goal. */
    public static PuzzleCase scrambled(Dice dice, Graph graph, int moves) {
        long position = Position.goal(graph.size());
        for (int move = 0; move < moves; move++) {
            int empty = Position.emptyOf(position);
            List<Integer> ways = members(graph.neighbours(empty));
            position = ways.isEmpty() ? position : Position.slide(position, dice.pick(ways), empty);
        }
        return new PuzzleCase(graph, position);
    }

    /** The case on 16 vertices. The new ones hang from the old as trees, with their pieces at home, so the answer stays. */
    public static PuzzleCase withTrees(PuzzleCase core, Dice dice) {
        int n = PuzzleCase.MAX_VERTICES;
        int added = n - core.vertices();
        List<Graph.Edge> edges = new ArrayList<>();
        core.graph().edges().forEach(edge -> edges.add(new Graph.Edge(edge.low() + added, edge.high() + added)));
        int[] vertices = new int[n];
        for (int piece = 0; piece < n; piece++) {
            if (piece < added) {
                edges.add(new Graph.Edge(piece, dice.between(piece + 1, n - 1)));
                vertices[piece] = piece;
            } else {
                vertices[piece] = added + Position.vertexOf(core.start(), (piece - added + 1) % core.vertices());
            }
        }
        return new PuzzleCase(Graph.of(n, edges), Position.of(vertices)).renamed(dice);
    }

    public static boolean isAtGoal(PuzzleCase puzzle) {
        return puzzle.start() == Position.goal(puzzle.vertices());
    }

    public static List<Integer> members(int vertices) {
        return IntStream.range(0, Integer.SIZE)
                .filter(vertex -> (vertices >>> vertex & 1) != 0)
                .boxed()
                .toList();
    }

    /** What a whole table says of some starts, which may include its farthest. */
    public static DistanceSweep.Probed probe(Graph graph, List<PuzzleCase> starts) {
        return DistanceSweep.probe(
                graph, starts, DistanceSweep.arrangementsFor(graph.size(), Cases.ample()), Cases.ample());
    }
}
