package bitwalk.problem.hike.generate;

import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.search.Budget;

/** Finds deep cases by hill climbing: recolour an edge, and keep the change unless the farthest start comes nearer. */
final class HikeHillClimb {
    /** With 26 colours, the climb finds its longest answers on about this many vertices. */
    static final int BEST_SIZE = 20;

    private static final int LETTERS = 26;

    private HikeHillClimb() {}

    static HikeCase climb(Dice dice, int n, int steps) {
        HikeSolver solver = new HikeSolver(new Budget(Long.MAX_VALUE));
        ColourMatrix matrix = ColourMatrix.symmetric(n, (from, to) -> 'a' + dice.below(LETTERS));
        Depths best = solver.depths(matrix);
        for (int step = 0; step < steps; step++) {
            ColourMatrix changed = matrix.recoloured(dice.below(n), dice.below(n), 'a' + dice.below(LETTERS));
            Depths depths = solver.depths(changed);
            if (depths.counts().size() >= best.counts().size()) {
                matrix = changed;
                best = depths;
            }
        }
        return (HikeCase) best.hardest();
    }
}
