package bitwalk.problem.hike.generate;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.problem.hike.search.SymmetricSearch;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The simplifications of a case. Each has fewer vertices, or else fewer colours, or else a shorter answer. Removing a
 * vertex often hides a bug unless the starts move too, so most steps that remove vertices also choose new starts.
 */
public final class HikeSimplifications {
    private static final int SMALL = 6;
    private static final int TRIES_PER_SIZE = 100;

    private final HikeCase hike;
    private final int n;
    private final Dice dice;
    private final HikeSolver solver;

    public HikeSimplifications(HikeCase hike, Budget budget) {
        this.solver = new HikeSolver(budget);
        this.hike = hike;
        this.n = hike.vertices();
        this.dice = new Dice(hike.fingerprint());
    }

    public Stream<Case> all() {
        // Built one at a time: most are never asked for, and on a large graph each is costly.
        List<Supplier<HikeCase>> steps = new ArrayList<>();
        for (int block = n / 2; block >= 1; block /= 2) {
            for (int first = 0; first < n; first += block) {
                int from = first;
                int to = first + block;
                steps.add(() -> without(from, to));
                steps.add(() -> withFarthestStart(without(from, to).matrix()));
            }
        }
        for (int size = 1; size <= Math.min(SMALL, n - 1); size++) {
            int kept = size;
            for (int attempt = 0; attempt < Math.min(TRIES_PER_SIZE, size * size * size); attempt++) {
                boolean farthest = attempt % 3 > 0;
                steps.add(() -> randomPart(kept, farthest));
            }
        }
        int[] palette = hike.matrix().palette();
        for (int i = palette.length - 1; i > 0; i--) {
            int dropped = palette[i];
            for (int j = 0; j < Math.min(i, 3); j++) {
                int kept = palette[j];
                steps.add(() -> merging(dropped, kept));
            }
        }
        List<Move> path = solver.solve(hike, true).path();
        // The lender of the budget solves the steps.
        solver.trim();
        return Stream.concat(steps.stream().map(Supplier::get), hike.startsAlong(path));
    }

    /**
     * A random subgraph of {@code size} vertices. Its colours are merged into a few, since a small graph with many
     * colours allows hardly any move.
     */
    private HikeCase randomPart(int size, boolean farthest) {
        ColourMatrix induced = hike.matrix().induced(Arrays.copyOf(dice.permutation(n), size));
        int[] palette = induced.palette();
        int[] order = dice.permutation(palette.length);
        int colours = dice.between(2, size + 1);
        ColourMatrix part = ColourMatrix.of(
                size, (from, to) -> palette[order[Arrays.binarySearch(palette, induced.colour(from, to))] % colours]);
        return farthest ? withFarthestStart(part) : HikeProfiles.withRandomStart(part, dice);
    }

    /** Without the vertices {@code from} up to {@code to}. A piece on one of them goes to the one before. */
    private HikeCase without(int from, int to) {
        int[] kept = IntStream.range(0, n)
                .filter(vertex -> vertex < from || vertex >= to)
                .toArray();
        long start = 0;
        for (int piece = 0; piece < 3; piece++) {
            int place = Arrays.binarySearch(kept, Triple.vertex(hike.start(), piece));
            start = Triple.moved(start, piece, place >= 0 ? place : Math.max(0, from - 1));
        }
        return new HikeCase(hike.matrix().induced(kept), start);
    }

    private HikeCase withFarthestStart(ColourMatrix matrix) {
        return matrix.size() <= SymmetricSearch.MAX_VERTICES
                ? (HikeCase) solver.depths(matrix).hardest()
                : HikeProfiles.withRandomStart(matrix, dice);
    }

    private HikeCase merging(int dropped, int kept) {
        ColourMatrix matrix = hike.matrix();
        return new HikeCase(
                ColourMatrix.of(n, (from, to) -> matrix.colour(from, to) == dropped ? kept : matrix.colour(from, to)),
                hike.start());
    }
}
