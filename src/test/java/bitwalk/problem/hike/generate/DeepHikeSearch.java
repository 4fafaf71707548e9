package bitwalk.problem.hike.generate;

import bitwalk.problem.Dice;
import bitwalk.problem.hike.Hike;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.search.Budget;
import java.util.stream.Stream;

/** Prints Hike's {@code deep-graphs.txt}: the graphs of the deep profiles, and the ends of a few climbs for each size. */
public final class DeepHikeSearch {
    private static final int LARGEST = 21;
    private static final int SHORT_CLIMB = 40_000;
    private static final int LONG_CLIMB = 300_000;

    /** From this size on, a long climb comes to about 200 moves. */
    private static final int LEAST_FOR_LONG_CLIMBS = 17;

    private DeepHikeSearch() {}

    public static void main(String[] args) {
        System.out.println("# VERTICES DEPTH ROWS_UP_TO_THE_DIAGONAL, as printed by DeepHikeSearch");
        Stream.concat(DeepHikes.DEEP.stream(), DeepHikes.DEEPER.stream()).forEach(DeepHikeSearch::print);
        for (int n = 1; n <= LARGEST; n++) {
            Dice dice = new Dice(n);
            for (int climb = 0; climb < Math.min(n, 3); climb++) {
                print(HikeHillClimb.climb(dice, n, n < LEAST_FOR_LONG_CLIMBS ? SHORT_CLIMB : LONG_CLIMB));
            }
        }
    }

    private static void print(HikeCase hike) {
        StringBuilder rows = new StringBuilder();
        for (int from = 0; from < hike.vertices(); from++) {
            for (int to = 0; to <= from; to++) {
                rows.append((char) hike.matrix().colour(from, to));
            }
        }
        int depth = new Hike().depths(hike, new Budget(Long.MAX_VALUE)).counts().size() - 1;
        System.out.println(hike.vertices() + " " + depth + " " + rows);
    }
}
