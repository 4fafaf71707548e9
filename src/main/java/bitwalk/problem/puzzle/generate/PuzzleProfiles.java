package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.search.Budget;
import java.util.List;

/** The generator's profiles. */
public final class PuzzleProfiles {
    public static final List<Profile> ALL = List.of(
            profile("random", "0 to 36 random edges, a random start", 1, sizesFrom(2), PuzzleProfiles::random),
            profile(
                    "sparse",
                    "10 to 16 random edges, a random start",
                    1,
                    sizesFrom(4),
                    (dice, n) -> randomStart(dice, sparse(dice, n))),
            // A larger ring may take longer than the default limit.
            mixedUpTo(
                    PuzzleCase.MAX_RANKED_VERTICES,
                    profile(
                            "ring",
                            "a cycle with 1 to 3 chords, a random start",
                            1,
                            sizesFrom(4),
                            (dice, n) -> randomStart(dice, RandomGraphs.ring(dice, n, dice.between(1, 3))))),
            profile(
                    "grid",
                    "the 3 by 3 board, a random start",
                    1,
                    List.of(4, 6, 8, 9, 10, 12, 14, 15, 16),
                    (dice, n) -> randomStart(dice, RandomGraphs.grid(n))),
            profile(
                    "deep",
                    "more than 127 moves",
                    1,
                    List.of(PuzzleCase.CONTEST_VERTICES),
                    (dice, n) -> dice.pick(DeepPuzzles.ALL).renamed(dice)),
            profile(
                    "solvable",
                    "a random graph, a start that can be solved",
                    1,
                    sizesFrom(2),
                    (dice, n) -> solvableStart(
                            dice,
                            RandomGraphs.random(dice, n, dice.between(n - 1, Math.min(2 * n, Graph.mostEdges(n)))))),
            profile(
                    "impossible",
                    "a random graph, a start that can't be solved",
                    1,
                    sizesFrom(2),
                    PuzzleProfiles::impossible),
            profile(
                    "corner",
                    "no edges, solved, complete, paths, trees, cycles,\ncut vertices, disconnected, Wilson's graph",
                    3,
                    sizesFrom(2),
                    PuzzleProfiles::corner),
            profile(
                    "hardest",
                    "climbs over graphs and takes the farthest start (slow)",
                    0,
                    Profile.sizes(4, 10),
                    (dice, n) -> climb(dice, n, 100)));

    private static final int TRIES = 100;

    private PuzzleProfiles() {}

    private static PuzzleCase random(Dice dice, int n) {
        return randomStart(dice, RandomGraphs.random(dice, n, dice.between(0, Graph.mostEdges(n))));
    }

    private static Graph sparse(Dice dice, int n) {
        return RandomGraphs.random(dice, n, dice.between(n + 1, 2 * n - 2));
    }

    private static PuzzleCase impossible(Dice dice, int n) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            PuzzleCase puzzle = randomStart(dice, RandomGraphs.random(dice, n, dice.between(n - 1, 2 * n)));
            if (!Solvability.isSolvable(puzzle.graph(), puzzle.start())) {
                return puzzle;
            }
        }
        return new PuzzleCase(RandomGraphs.random(dice, n, 0), Position.slide(Position.goal(n), 0, n - 1));
    }

    private static PuzzleCase corner(Dice dice, int n) {
        Graph graph = RandomGraphs.corner(dice, n);
        return switch (dice.below(6)) {
            case 0 -> new PuzzleCase(graph, Position.goal(n));
            case 1 -> randomStart(dice, graph);
            case 2 -> nearMiss(dice, graph);
            default -> solvableStart(dice, graph);
        };
    }

    /** A solvable start with the pieces at the ends of an edge swapped. */
    private static PuzzleCase nearMiss(Dice dice, Graph graph) {
        long start = solvableStart(dice, graph).start();
        if (graph.edges().isEmpty()) {
            return randomStart(dice, graph);
        }
        Graph.Edge edge = dice.pick(graph.edges());
        return new PuzzleCase(graph, Position.swapped(start, edge.low(), edge.high()));
    }

    public static PuzzleCase randomStart(Dice dice, Graph graph) {
        return new PuzzleCase(graph, Position.of(dice.permutation(graph.size())));
    }

    /** The end of a random walk from the goal, which turns back only at a dead end. */
    public static PuzzleCase solvableStart(Dice dice, Graph graph) {
        int empty = graph.size() - 1;
        int previous = empty;
        long position = Position.goal(graph.size());
        for (int steps = dice.between(1, 400); steps > 0 && graph.neighbours(empty) != 0; steps--) {
            int choices = graph.neighbours(empty) & ~(1 << previous);
            for (int skipped = dice.below(Integer.bitCount(choices)); skipped > 0; skipped--) {
                choices &= choices - 1;
            }
            int from = choices == 0 ? previous : Graph.lowest(choices);
            position = Position.slide(position, from, empty);
            previous = empty;
            empty = from;
        }
        return new PuzzleCase(graph, position);
    }

    private static Profile profile(
            String name, String description, int share, List<Integer> sizes, Profile.Maker maker) {
        return new Profile(
                name,
                description,
                share,
                sizes,
                (dice, n) -> maker.make(dice, Profile.sizeOr(n, PuzzleCase.CONTEST_VERTICES)));
    }

    private static Profile mixedUpTo(int vertices, Profile all) {
        return new Profile(
                all.name(),
                all.description(),
                all.share(),
                all.sizes(),
                all.sizes().stream().filter(size -> size <= vertices).toList(),
                all.maker());
    }

    private static List<Integer> sizesFrom(int least) {
        return Profile.sizes(least, PuzzleCase.MAX_VERTICES);
    }

    /**
     * Finds deep cases by hill climbing: move an edge, and keep the change unless the farthest start comes nearer. It keeps one more edge than
     * vertices, which gives the longest answers. With fewer edges few positions can be reached, and more edges give short cuts.
     */
    private static PuzzleCase climb(Dice dice, int n, int steps) {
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
        return DistanceSweep.of(graph, new Budget(Long.MAX_VALUE));
    }
}
