package bitwalk.problem.hike.search;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;

/**
 * Drops the vertices that are copies of others. Two vertices are <i>twins</i> if their rows are equal, and their columns
 * too. No answer changes, as long as the pieces' own vertices stay: a path through a dropped vertex can go through its
 * twin instead.
 *
 * <p>Cost: O(n log n) comparisons of rows, most of which end early, and O(n^2) for the smaller matrix.
 */
public final class TwinVertices {
    private final HikeCase hike;

    /** The vertices that stay, in rising order. */
    private final int[] kept;

    public TwinVertices(HikeCase hike, boolean symmetric) {
        this.hike = hike;
        ColourMatrix matrix = hike.matrix();
        Comparator<Integer> byRow = matrix::compareRows;
        Set<Integer> unlike = new TreeSet<>(symmetric ? byRow : byRow.thenComparing(matrix.transposed()::compareRows));
        BitSet stays = new BitSet();
        for (int piece = 0; piece < 3; piece++) {
            unlike.add(Triple.vertex(hike.start(), piece));
            stays.set(Triple.vertex(hike.start(), piece));
        }
        for (int vertex = 0; vertex < matrix.size(); vertex++) {
            if (unlike.add(vertex)) {
                stays.set(vertex);
            }
        }
        this.kept = stays.stream().toArray();
    }

    public boolean dropsAny() {
        return kept.length < hike.vertices();
    }

    /** The case on the vertices that stay. */
    public HikeCase smaller() {
        return new HikeCase(hike.matrix().induced(kept), Triple.of(newVertex(0), newVertex(1), newVertex(2)));
    }

    /** Turns a solution of the {@link #smaller} case into one of the whole. */
    public SearchResult restored(SearchResult solution) {
        return new SearchResult(
                solution.moves(),
                solution.states(),
                solution.path().stream()
                        .map(move -> new Move(move.piece(), kept[move.vertex() - 1] + 1))
                        .toList());
    }

    private int newVertex(int piece) {
        return Arrays.binarySearch(kept, Triple.vertex(hike.start(), piece));
    }
}
