package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * An endless, repeatable sequence of cases whose answers are spread evenly over a range.
 *
 * <p>The answers step round the range by a fixed stride. So each comes once before any comes again, and any run of
 * cases is about even.
 */
public final class MoveSpread {
    /** What these cases have in place of a profile's name. */
    public static final String NAME = "moves";

    private final Aim aim;
    private final int least;
    private final int width;
    private final int stride;

    /** Each size to choose from, with the longest answer that it can have. */
    private final SortedMap<Integer, Integer> mostMoves = new TreeMap<>();

    private final long memoryBytes;

    /**
     * Throws {@link IllegalArgumentException} if the problem can't make these answers at this size.
     *
     * @param memoryBytes what the searches for one case may hold
     */
    public MoveSpread(Problem problem, MoveRange range, Sizes vertices, long memoryBytes) {
        this.aim = problem.aim()
                .orElseThrow(() -> new IllegalArgumentException(
                        problem.name() + " can't make cases with a given number of moves; use its profiles"));
        List<Integer> sizes = aim.sizes();
        vertices.among(sizes).forEach(size -> mostMoves.put(size, aim.mostMoves(size)));
        if (mostMoves.isEmpty()) {
            throw new IllegalArgumentException(problem.name() + " can't make " + vertices + " vertices; it makes "
                    + sizes.get(0) + " to " + sizes.get(sizes.size() - 1));
        }
        int longest = Collections.max(mostMoves.values());
        if (range.most() > longest) {
            throw new IllegalArgumentException(problem.name() + " can't make an answer of " + range.most() + " moves"
                    + (vertices.equals(Sizes.ANY) ? "" : " with --vertices " + vertices) + "; it makes "
                    + new MoveRange(0, longest) + largerSizeFor(aim, range.most()));
        }
        this.least = range.least();
        this.width = range.most() - range.least() + 1;
        this.stride = evenStride(width);

        this.memoryBytes = memoryBytes;
    }

    /** The answer of case {@code index}, which counts from 0. */
    public int moves(long seed, long index) {
        return least + (int) ((new Dice(seed).below(width) + index % width * stride) % width);
    }

    /** Takes some tens of milliseconds. Any thread may call it. */
    public Case make(long seed, long index) {
        Dice dice = new Dice(Dice.mix(Dice.mix(Dice.mix(seed) + NAME.hashCode()) + index));
        int moves = moves(seed, index);
        List<Integer> sizes = mostMoves.entrySet().stream()
                .filter(size -> size.getValue() >= moves)
                .map(Map.Entry::getKey)
                .toList();
        return aim.make(dice, moves, new Dice(Dice.mix(~seed) + index).pick(sizes), new Budget(memoryBytes));
    }

    private static String largerSizeFor(Aim aim, int moves) {
        return aim.sizes().stream()
                .filter(size -> aim.mostMoves(size) >= moves)
                .findFirst()
                .map(size -> ", and reaches " + moves + " with --vertices " + size)
                .orElse("");
    }

    /**
     * The stride that visits every answer and leaves the most even gaps on the way. The discrepancy of such a sequence
     * is bounded by the sum of the quotients in Euclid's algorithm on width and stride, so this takes the least sum.
     */
    private static int evenStride(int width) {
        int best = 1;
        int bestSum = width;
        for (int stride = 2; stride < width; stride++) {
            int sum = 0;
            int divisor = width;
            for (int rest = stride; rest > 0; ) {
                sum += divisor / rest;
                int remainder = divisor % rest;
                divisor = rest;
                rest = remainder;
            }
            if (divisor == 1 && sum < bestSum) {
                best = stride;
                bestSum = sum;
            }
        }
        return best;
    }
}
