package bitwalk.problem.hike.generate;

import static bitwalk.problem.Profile.sizeOr;

import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import java.util.List;
import java.util.stream.IntStream;

/** The generator's profiles. All make symmetric matrices of lower-case letters. */
public final class HikeProfiles {
    public static final List<Profile> ALL = List.of(
            new Profile("random", "50 vertices, 2 to 25 colours", 1, sizesFrom(1), HikeProfiles::random),
            new Profile("small", "2 to 9 vertices, few colours", 3, sizesFrom(1), HikeProfiles::small),
            new Profile(
                    "closed",
                    "as random, but loops have their own colour: impossible",
                    1,
                    sizesFrom(2),
                    HikeProfiles::closed),
            stored("deep", "20 or more vertices, about 200 moves", DeepHikes.DEEP),
            stored("deeper", "20 or more vertices, more than 255 moves", DeepHikes.DEEPER),
            new Profile("corner", "n = 1, one colour, shared starts, n = 50", 2, sizesFrom(1), HikeProfiles::corner),
            new Profile(
                    "hardest",
                    "climbs over colourings of 20 vertices (slow)",
                    0,
                    Profile.sizes(2, HikeCase.CONTEST_VERTICES),
                    HikeProfiles::hardest));

    /** A step of the climb costs O(n^3), so larger graphs get fewer steps. */
    private static final int CLIMB_STEPS = 40_000;

    private HikeProfiles() {}

    public static HikeCase withRandomStart(ColourMatrix matrix, Dice dice) {
        int n = matrix.size();
        return new HikeCase(matrix, Triple.of(dice.below(n), dice.below(n), dice.below(n)));
    }

    private static Profile stored(String name, String description, List<HikeCase> cases) {
        return new Profile(
                name,
                description,
                1,
                sizesFrom(HikeHillClimb.BEST_SIZE),
                List.of(HikeHillClimb.BEST_SIZE),
                (dice, n) -> padded(dice.pick(cases), sizeOr(n, HikeHillClimb.BEST_SIZE))
                        .renamed(dice));
    }

    /**
     * Pads the graph to n vertices with copies of its own. That changes no answer, since a path through copies maps to
     * a path through their originals.
     */
    public static HikeCase padded(HikeCase hike, int n) {
        int[] originals =
                IntStream.range(0, n).map(vertex -> vertex % hike.vertices()).toArray();
        return new HikeCase(hike.matrix().induced(originals), hike.start());
    }

    private static HikeCase random(Dice dice, int vertices) {
        return coloured(dice, sizeOr(vertices, HikeCase.CONTEST_VERTICES), dice.between(2, 25));
    }

    private static HikeCase small(Dice dice, int vertices) {
        int n = sizeOr(vertices, dice.between(2, 9));
        return coloured(dice, n, dice.between(2, Math.min(26, n + 2)));
    }

    private static HikeCase closed(Dice dice, int vertices) {
        int colours = dice.between(2, 25);
        ColourMatrix matrix = ColourMatrix.symmetric(
                sizeOr(vertices, HikeCase.CONTEST_VERTICES),
                (from, to) -> from == to ? 'z' : 'a' + dice.below(colours));
        HikeCase hike = withRandomStart(matrix, dice);
        return Triple.isGoal(hike.start()) ? hike.startingAt(Triple.of(0, 0, 1)) : hike;
    }

    private static HikeCase corner(Dice dice, int vertices) {
        int n = sizeOr(vertices, dice.pick(List.of(1, 2, 3, 5, 8, HikeCase.CONTEST_VERTICES)));
        HikeCase hike = coloured(dice, n, dice.pick(List.of(1, 2, 3, 26)));
        int vertex = dice.below(n);
        long together = Triple.of(vertex, vertex, vertex);
        return hike.startingAt(
                switch (dice.below(4)) {
                    case 0 -> together;
                    case 1 -> Triple.moved(together, dice.below(3), dice.below(n));
                    case 2 -> Triple.of(n - 1, 0, vertex);
                    default -> hike.start();
                });
    }

    private static HikeCase hardest(Dice dice, int vertices) {
        int n = sizeOr(vertices, HikeHillClimb.BEST_SIZE);
        double cost = Math.max(1, (double) n / HikeHillClimb.BEST_SIZE);
        return HikeHillClimb.climb(dice, n, (int) (CLIMB_STEPS / (cost * cost * cost)));
    }

    private static HikeCase coloured(Dice dice, int n, int colours) {
        return withRandomStart(ColourMatrix.symmetric(n, (from, to) -> 'a' + dice.below(colours)), dice);
    }

    private static List<Integer> sizesFrom(int least) {
        return Profile.sizes(least, HikeCase.MAX_VERTICES);
    }
}
