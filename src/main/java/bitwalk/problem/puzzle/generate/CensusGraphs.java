package bitwalk.problem.puzzle.generate;

import bitwalk.problem.puzzle.model.Graph;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the graphs of one size, up to renamings that keep the last vertex (OEIS A000666). Each is a <em>base</em>, the
 * {@link LexMaxGraph} of the other vertices, with a set of neighbours for the last.
 *
 * <p>Cost: a JVM lists the bases once. For 9 vertices there are 12,346, in 2 MB. A graph is then a binary search away.
 */
public final class CensusGraphs {
    private static final double GOLDEN_SECTION = 0.6180339887498949;
    private static final Map<Integer, CensusGraphs> BY_SIZE = new ConcurrentHashMap<>();

    private record Base(Graph graph, BitSet neighbourSets) {}

    private final List<Base> bases;

    /** How many graphs the bases before each one have, and lastly all of them. */
    private final int[] before;

    /** Alike graphs cost alike, so indices stride through the list. The stride shares no factor with its length. */
    private final long stride;

    private CensusGraphs(int vertices) {
        this.bases = LexMaxGraph.all(vertices - 1).stream()
                .map(base -> new Base(base.graph(), base.distinctSets()))
                .toList();
        this.before = new int[bases.size() + 1];
        for (int base = 0; base < bases.size(); base++) {
            before[base + 1] = before[base] + bases.get(base).neighbourSets.cardinality();
        }
        this.stride = strideFor(before[bases.size()]);
    }

    public static CensusGraphs of(int vertices) {
        return BY_SIZE.computeIfAbsent(vertices, CensusGraphs::new);
    }

    public int count() {
        return before[bases.size()];
    }

    public Graph get(long index) {
        int place = (int) (Objects.checkIndex(index, count()) * stride % count());
        int found = Arrays.binarySearch(before, place);
        int base = found >= 0 ? found : -found - 2;
        BitSet sets = bases.get(base).neighbourSets;
        int neighbours = sets.nextSetBit(0);
        for (int skipped = before[base]; skipped < place; skipped++) {
            neighbours = sets.nextSetBit(neighbours + 1);
        }
        return LexMaxGraph.withVertex(bases.get(base).graph, neighbours);
    }

    private static long strideFor(int count) {
        long stride = (long) (count * GOLDEN_SECTION);
        while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(count)).equals(BigInteger.ONE)) {
            stride++;
        }
        return stride;
    }
}
