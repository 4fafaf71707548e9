package bitwalk.problem.hike.generate;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.DeepGraphs;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.problem.hike.search.SymmetricSearch;
import bitwalk.search.Budget;
import java.util.List;

/**
 * Makes a Hike with a given answer: finds a colouring that is deep enough, and takes a random start at that distance.
 *
 * <p>Random colourings serve for short answers. For the rest, a stored graph drifts: edges are recoloured at random, and
 * a change stays unless the graph becomes too shallow. It then gets copies of its vertices, and drifts again.
 *
 * <p>Cost: up to {@link #DRIFT_STEPS} searches of the stored graph, and fewer of the larger one.
 */
public final class HikeAim implements Aim {
    static final DeepGraphs STORED = new DeepGraphs(HikeAim.class);

    private static final int LETTERS = 26;
    private static final int RANDOM_TRIES = 20;
    private static final int DRIFT_STEPS = 2000;

    /** The most that a drift may spend, where a step on n vertices costs n^3. */
    private static final int DRIFT_WORK = 16_000_000;

    @Override
    public List<Integer> sizes() {
        return Profile.sizes(1, HikeCase.MAX_VERTICES);
    }

    @Override
    public int mostMoves(int vertices) {
        return STORED.mostMoves(Profile.sizeOr(vertices, HikeCase.CONTEST_VERTICES));
    }

    @Override
    public Case make(Dice dice, int moves, int vertices, Budget budget) {
        int n = vertices == Profile.ANY_SIZE ? anySize(dice, moves) : vertices;
        SymmetricSearch search = new SymmetricSearch(budget);
        ColourMatrix matrix = deepEnough(dice, moves, Math.min(n, SymmetricSearch.MAX_VERTICES), search);
        HikeCase hike = search.startAt(withOtherLetters(dice, matrix), moves, dice);
        int[] order = dice.permutation(3);
        long start = Triple.of(
                Triple.vertex(hike.start(), order[0]),
                Triple.vertex(hike.start(), order[1]),
                Triple.vertex(hike.start(), order[2]));
        return HikeProfiles.padded(hike.startingAt(start), n).renamed(dice);
    }

    @Override
    public Depths depthsUpTo(Case posed, int moves, Budget budget) {
        return new HikeSolver(budget).depthsUpTo(((HikeCase) posed).matrix(), moves);
    }

    /** The text has the rows up to the diagonal, one after the other. */
    static ColourMatrix matrixOf(DeepGraphs.Stored stored) {
        return ColourMatrix.symmetric(
                stored.vertices(), (from, to) -> stored.text().charAt(from * (from + 1) / 2 + to));
    }

    /** Leaves out the smallest graphs, which are so few that cases would repeat. */
    private static int anySize(Dice dice, int moves) {
        int least = STORED.reaching(moves)
                .mapToInt(DeepGraphs.Stored::vertices)
                .min()
                .orElseThrow();
        return dice.between(Math.max(least, 4), HikeCase.CONTEST_VERTICES);
    }

    private static ColourMatrix deepEnough(Dice dice, int moves, int n, SymmetricSearch search) {
        for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
            int colours = dice.between(2, Math.min(LETTERS, 2 * n));
            ColourMatrix matrix = ColourMatrix.symmetric(n, (from, to) -> 'a' + dice.below(colours));
            if (search.depth(matrix) >= moves) {
                return matrix;
            }
        }
        ColourMatrix stored = matrixOf(dice.pick(
                STORED.reaching(moves).filter(graph -> graph.vertices() <= n).toList()));
        ColourMatrix core = drifted(dice, stored, moves, search);
        ColourMatrix padded =
                HikeProfiles.padded(new HikeCase(core, Triple.of(0, 0, 0)), n).matrix();
        return drifted(dice, padded, moves, search);
    }

    private static ColourMatrix drifted(Dice dice, ColourMatrix first, int moves, SymmetricSearch search) {
        int n = first.size();
        ColourMatrix matrix = first;
        for (int steps = Math.min(DRIFT_STEPS, DRIFT_WORK / (n * n * n)); steps > 0; steps--) {
            ColourMatrix changed = matrix.recoloured(dice.below(n), dice.below(n), 'a' + dice.below(LETTERS));
            if (search.depth(changed) >= moves) {
                matrix = changed;
            }
        }
        return matrix;
    }

    private static ColourMatrix withOtherLetters(Dice dice, ColourMatrix matrix) {
        int[] letters = dice.permutation(LETTERS);
        return ColourMatrix.symmetric(matrix.size(), (from, to) -> 'a' + letters[matrix.colour(from, to) - 'a']);
    }
}
