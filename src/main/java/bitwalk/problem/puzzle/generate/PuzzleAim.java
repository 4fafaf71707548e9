package bitwalk.problem.puzzle.generate;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.DeepGraphs;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;

/**
 * Makes a puzzle with a given answer: finds a graph that is deep enough, and takes a random start at that distance.
 *
 * <p>It tries random graphs, ever sparser, since those are deeper. If none will do, a stored graph drifts: an edge is
 * moved at random, and the change stays unless the graph becomes too shallow.
 *
 * <p>Cost: up to {@link #RANDOM_TRIES} + {@link #DRIFT_STEPS} + 1 tables of distances.
 */
public final class PuzzleAim implements Aim {
    static final DeepGraphs STORED = new DeepGraphs(PuzzleAim.class);

    /** Tables of more vertices take up to seconds, so the further ones hang in trees from a graph of this size. */
    static final int MOST_SEARCHED = 10;

    private static final int RANDOM_TRIES = 10;
    private static final int DRIFT_STEPS = 6;

    @Override
    public List<Integer> sizes() {
        return Profile.sizes(PuzzleCase.MIN_VERTICES, PuzzleCase.MAX_VERTICES);
    }

    @Override
    public int mostMoves(int vertices) {
        return STORED.mostMoves(Profile.sizeOr(vertices, PuzzleCase.CONTEST_VERTICES));
    }

    @Override
    public Case make(Dice dice, int moves, int vertices, Budget budget) {
        int n = Profile.sizeOr(vertices, PuzzleCase.CONTEST_VERTICES);
        int searched = Math.min(n, MOST_SEARCHED);
        PuzzleCase puzzle = onRandomGraph(dice, moves, searched, budget)
                .orElseGet(() -> onDeepGraph(dice, moves, searched, budget));
        while (puzzle.vertices() < n) {
            puzzle = withLeaf(dice, puzzle);
        }
        return puzzle.renamed(dice);
    }

    @Override
    public Depths depthsUpTo(Case posed, int moves, Budget budget) {
        return DistanceSweep.upTo(((PuzzleCase) posed).graph(), moves, budget);
    }

    /** In the text, an edge is two digits, and vertices count from 0. */
    static Graph graphOf(DeepGraphs.Stored stored) {
        int[] neighbours = new int[stored.vertices()];
        for (int at = 0; at < stored.text().length(); at += 3) {
            Graph.join(neighbours, stored.text().charAt(at) - '0', stored.text().charAt(at + 1) - '0');
        }
        return new Graph(neighbours);
    }

    private static Optional<PuzzleCase> onRandomGraph(Dice dice, int moves, int n, Budget budget) {
        int edges = dice.between(n - 1, Graph.mostEdges(n));
        for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
            Optional<PuzzleCase> found =
                    DistanceSweep.startAt(RandomGraphs.random(dice, n, edges), moves, dice, budget.lend());
            if (found.isPresent()) {
                return found;
            }
            edges = dice.between(n + 1, Math.max(n + 2, edges));
        }
        return Optional.empty();
    }

    private static PuzzleCase onDeepGraph(Dice dice, int moves, int n, Budget budget) {
        Graph stored = graphOf(dice.pick(
                STORED.reaching(moves).filter(graph -> graph.vertices() == n).toList()));
        PuzzleCase puzzle =
                DistanceSweep.startAt(stored, moves, dice, budget.lend()).orElseThrow();
        for (int step = 0; step < DRIFT_STEPS && !stored.missingEdges().isEmpty(); step++) {
            Graph graph = puzzle.graph();
            Graph changed = graph.toggled(dice.pick(graph.edges())).toggled(dice.pick(graph.missingEdges()));
            puzzle = DistanceSweep.startAt(changed, moves, dice, budget.lend()).orElse(puzzle);
        }
        return puzzle;
    }

    /**
     * Hangs a new vertex 0 from a random one, with a new piece 1 at home on it. That changes no answer: once the empty
     * vertex has gone to a leaf, it can only go back, which undoes the move.
     */
    private static PuzzleCase withLeaf(Dice dice, PuzzleCase puzzle) {
        int n = puzzle.vertices();
        int[] neighbours = new int[n + 1];
        long start = Position.placed(1, 0);
        for (int vertex = 0; vertex < n; vertex++) {
            neighbours[vertex + 1] = puzzle.graph().neighbours(vertex) << 1;
            int piece = Position.pieceOn(puzzle.start(), vertex);
            start |= Position.placed(piece == 0 ? 0 : piece + 1, vertex + 1);
        }
        Graph.join(neighbours, 0, dice.between(1, n));
        return new PuzzleCase(new Graph(neighbours), start);
    }
}
