package bitwalk.problem.puzzle.generate;

import bitwalk.problem.DeepGraphs;
import bitwalk.problem.Dice;
import bitwalk.problem.Outline;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.search.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Prints the puzzle's {@code deep-graphs.txt}. For each size it samples sparse graphs, keeps the deepest shapes, and
 * tries each of their vertices as the empty vertex's home.
 */
public final class DeepPuzzleSearch {
    private static final int SAMPLES = 150_000;
    private static final int SHAPES_KEPT = 40;

    private DeepPuzzleSearch() {}

    public static void main(String[] args) {
        System.out.println("# VERTICES DEPTH EDGES, as printed by DeepPuzzleSearch");
        for (int n = PuzzleCase.MIN_VERTICES; n <= PuzzleAim.MOST_SEARCHED; n++) {
            Set<Long> seen = new HashSet<>();
            deepestShapes(n).stream()
                    .flatMap(graph -> IntStream.range(0, graph.size()).mapToObj(home -> withHome(graph, home)))
                    .filter(graph -> seen.add(Outline.rootedAt(graph.size() - 1, graph.size(), edgesOf(graph))))
                    .map(DeepPuzzleSearch::measured)
                    .sorted(Comparator.comparingInt(stored -> -stored.depth()))
                    .limit(2L * n * n)
                    .forEach(stored ->
                            System.out.println(stored.vertices() + " " + stored.depth() + " " + stored.text()));
        }
    }

    static IntBinaryOperator edgesOf(Graph graph) {
        return (from, to) -> graph.joins(from, to) ? 1 : 0;
    }

    private static List<Graph> deepestShapes(int n) {
        Dice dice = new Dice(n);
        Set<Long> seen = new HashSet<>();
        int mostEdges = n <= PuzzleCase.CONTEST_VERTICES ? n + 2 : n + 1;
        return Stream.generate(() -> dice.below(8) == 0
                        ? RandomGraphs.ring(dice, n, dice.between(0, mostEdges - n))
                        : RandomGraphs.random(dice, n, dice.between(n, mostEdges)))
                .limit(SAMPLES)
                .filter(graph ->
                        Arrays.stream(graph.waysTo(0)).filter(next -> next < 0).count() == 1)
                .filter(graph -> seen.add(Outline.of(n, edgesOf(graph))))
                .map(DeepPuzzleSearch::measured)
                .sorted(Comparator.comparingInt(stored -> -stored.depth()))
                .limit(SHAPES_KEPT)
                .map(PuzzleAim::graphOf)
                .toList();
    }

    private static Graph withHome(Graph graph, int home) {
        int n = graph.size();
        return graph.renamed(
                IntStream.range(0, n).map(vertex -> (vertex + n - 1 - home) % n).toArray());
    }

    private static DeepGraphs.Stored measured(Graph graph) {
        return new DeepGraphs.Stored(
                graph.size(),
                DistanceSweep.of(graph, new Budget(Long.MAX_VALUE)).counts().size() - 1,
                graph.edges().stream()
                        .map(edge -> "" + edge.low() + edge.high())
                        .collect(Collectors.joining(" ")));
    }
}
