package bitwalk.problem.hike.model;

import bitwalk.problem.Dice;
import bitwalk.problem.hike.generate.HikeProfiles;
import java.util.function.IntBinaryOperator;

/** Cases for the tests of this package. */
public final class Hikes {
    private Hikes() {}

    /** Symmetric, asymmetric or nearly symmetric, with any printable colours. */
    public static HikeCase any(Dice dice, int n) {
        int colours = dice.between(1, Math.min(94, 2 * n));
        int first = dice.between('!', '~' + 1 - colours);
        IntBinaryOperator colour = (from, to) -> first + dice.below(colours);
        ColourMatrix symmetric = ColourMatrix.symmetric(n, colour);
        int odd = dice.below(n * n);
        return HikeProfiles.withRandomStart(
                switch (dice.below(4)) {
                    case 0 -> ColourMatrix.of(n, colour);
                    case 1 ->
                        ColourMatrix.of(n, (from, to) -> from * n + to == odd ? first : symmetric.colour(from, to));
                    default -> symmetric;
                },
                dice);
    }

    public static HikeCase random(Dice dice, int n, int colours, boolean symmetric) {
        return HikeProfiles.withRandomStart(matrix(n, symmetric, (from, to) -> '~' - dice.below(colours)), dice);
    }

    /** No edge within a half has a colour of one between the halves, so pieces that start apart stay apart. */
    public static HikeCase inTwoHalves(int n) {
        Dice dice = new Dice(n);
        return new HikeCase(
                ColourMatrix.of(n, (from, to) -> (from % 2 == to % 2 ? 'a' : 'A') + dice.below(2)), Triple.of(0, 2, 1));
    }

    /**
     * A case of small letters among further vertices, in random order. The new edges have other colours, so no piece can
     * take them and the answer stays. They are random, so the new vertices have no twins.
     */
    public static HikeCase hidden(HikeCase core, int n, boolean symmetric, Dice dice) {
        IntBinaryOperator colour = (from, to) -> Math.max(from, to) < core.vertices()
                ? core.matrix().colour(from, to)
                : from == to ? '!' : 'A' + dice.below(26);
        return new HikeCase(matrix(n, symmetric, colour), core.start()).renamed(dice);
    }

    private static ColourMatrix matrix(int n, boolean symmetric, IntBinaryOperator colour) {
        return symmetric ? ColourMatrix.symmetric(n, colour) : ColourMatrix.of(n, colour);
    }
}
