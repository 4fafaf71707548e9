package bitwalk.reference;

import static java.util.Objects.requireNonNull;

import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Pieces that slide on one graph, whose last vertex is the home of the empty place. Contents list what stands on each vertex: a piece from 1,
 * whose home is the vertex before its number, or 0.
 *
 * <p>The empty place can walk home along a spanning tree. Each other edge closes a round trip, and the starts that can be solved are the
 * group that those generate.
 */
public final class SlidingPuzzles {
    private static final int MOST_PACKED = 16;

    private final int[][] neighbours;
    private final int home;

    /** For each vertex that has one, its way home. */
    private final Map<Integer, List<Integer>> ways = new HashMap<>();

    private final PermutationGroup group;

    public SlidingPuzzles(int vertices, BiPredicate<Integer, Integer> joined) {
        neighbours = new int[vertices][];
        Arrays.setAll(
                neighbours,
                u -> IntStream.range(0, vertices).filter(v -> joined.test(u, v)).toArray());
        home = vertices - 1;
        group = new PermutationGroup(vertices);
        ways.put(home, List.of(home));
        for (Queue<Integer> queue = new ArrayDeque<>(List.of(home)); !queue.isEmpty(); ) {
            int u = queue.remove();
            for (int v : neighbours[u]) {
                List<Integer> walk = new ArrayList<>(List.of(v));
                walk.addAll(requireNonNull(ways.get(u)));
                List<Integer> known = ways.putIfAbsent(v, walk);
                if (known == null) {
                    queue.add(v);
                } else if (u < v) {
                    List<Integer> trip = new ArrayList<>(known);
                    Collections.reverse(trip);
                    trip.addAll(walk.subList(1, walk.size()));
                    group.add(walked(IntStream.range(0, vertices).toArray(), trip));
                }
            }
        }
    }

    /** The fewest moves, or -1. */
    public int distance(int[] contents, Budget budget) {
        int[] homes = IntStream.of(contents)
                .map(piece -> piece == 0 ? home : piece - 1)
                .toArray();
        List<Integer> way = ways.get(emptyOf(homes));
        if (way == null || !group.contains(walked(homes.clone(), way))) {
            return -1;
        }
        try {
            return homes.length <= MOST_PACKED ? packedDistance(homes, budget) : numberedDistance(homes, budget);
        } catch (TooLargeException.OutOfReach e) {
            throw new TooLargeException.OutOfReach(e.least(), true);
        }
    }

    /** A state has four bits for each vertex. */
    private int packedDistance(int[] homes, Budget budget) {
        long start = 0;
        long goal = 0;
        for (int vertex = 0; vertex < homes.length; vertex++) {
            start |= (long) homes[vertex] << (4 * vertex);
            goal |= (long) vertex << (4 * vertex);
        }
        return TwoEndedSearch.distance(
                start,
                new long[] {goal},
                (state, forwards, other) -> {
                    int empty = 0;
                    while (((state >>> (4 * empty)) & 15) != home) {
                        empty++;
                    }
                    for (int from : neighbours[empty]) {
                        long change = ((state >>> (4 * from)) & 15) ^ home;
                        other.accept(state ^ (change << (4 * from)) ^ (change << (4 * empty)));
                    }
                },
                homes.length,
                budget);
    }

    /** A state is the number that its contents got when they were first met. */
    private int numberedDistance(int[] homes, Budget budget) {
        List<String> met = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>();
        ToLongFunction<int[]> numberOf =
                contents -> numbers.computeIfAbsent(new String(contents, 0, contents.length), text -> {
                    met.add(text);
                    return met.size() - 1;
                });
        return TwoEndedSearch.distance(
                numberOf.applyAsLong(homes),
                new long[] {numberOf.applyAsLong(IntStream.rangeClosed(0, home).toArray())},
                (state, forwards, other) -> {
                    int[] contents = met.get((int) state).chars().toArray();
                    int empty = emptyOf(contents);
                    for (int from : neighbours[empty]) {
                        other.accept(numberOf.applyAsLong(walked(contents.clone(), List.of(empty, from))));
                    }
                },
                40 * homes.length,
                budget);
    }

    private int emptyOf(int[] homes) {
        return ArrayUtils.indexOf(homes, home);
    }

    /** Moves the empty place along these vertices, of which it stands on the first. */
    private static int[] walked(int[] homes, List<Integer> walk) {
        for (int i = 1; i < walk.size(); i++) {
            ArrayUtils.swap(homes, walk.get(i - 1), walk.get(i));
        }
        return homes;
    }
}
