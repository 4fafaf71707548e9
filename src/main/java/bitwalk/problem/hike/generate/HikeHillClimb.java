package bitwalk.problem.hike.generate;

import bitwalk.problem.Dice;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.problem.hike.search.SymmetricSearch;
import bitwalk.search.Budget;

/** Finds deep cases by hill climbing: recolour an edge, and keep the change unless the farthest start comes nearer. */
final class HikeHillClimb {
    /** With 26 colours, the climb finds its longest answers on about this many vertices. */
    static final int BEST_SIZE = 20;

    private static final int LETTERS = 26;

    private HikeHillClimb() {}

    static HikeCase climb(Dice dice, int n, int steps) {
        Budget budget = new Budget(Long.MAX_VALUE);
        SymmetricSearch search = new SymmetricSearch(budget);
        ColourMatrix matrix = ColourMatrix.symmetric(n, (from, to) -> 'a' + dice.below(LETTERS));
        int best = search.depth(matrix);
        for (int step = 0; step < steps; step++) {
            ColourMatrix changed = matrix.recoloured(dice.below(n), dice.below(n), 'a' + dice.below(LETTERS));
            int depth = search.depth(changed);
            if (depth >= best) {
                matrix = changed;
                best = depth;
            }
        }
        return (HikeCase) new HikeSolver(budget).depths(matrix).hardest();
    }
}
