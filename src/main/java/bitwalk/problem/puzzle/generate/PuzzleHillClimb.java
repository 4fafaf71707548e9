package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceTable;
import bitwalk.search.Budget;

/** Finds deep cases by hill climbing: move an edge, and keep the change unless the farthest start comes nearer. */
final class PuzzleHillClimb {
    private PuzzleHillClimb() {}

    /**
     * It keeps one more edge than vertices, which gives the longest answers. With fewer edges few positions can be
     * reached, and more edges give short cuts.
     */
    static PuzzleCase upgrade(Dice dice, int n, int steps) {
        Graph graph = RandomGraphs.ring(dice, n, 1);
        Depths best = depths(graph);
        for (int step = 0; step < steps; step++) {
            Graph changed = graph.toggled(dice.pick(graph.edges())).toggled(dice.pick(graph.missingEdges()));
            Depths depths = depths(changed);
            if (depths.counts().size() >= best.counts().size()) {
                graph = changed;
                best = depths;
            }
        }
        return (PuzzleCase) best.hardest();
    }

    private static Depths depths(Graph graph) {
        return DistanceTable.of(graph, new Budget(Long.MAX_VALUE));
    }
}
