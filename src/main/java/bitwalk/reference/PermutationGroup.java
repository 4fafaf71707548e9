package bitwalk.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The permutations that some generators give, by Schreier and Sims, in the form of Knuth's "Efficient representation of perm groups" (1991).
 * Level k is the subgroup that moves no point above k.
 */
final class PermutationGroup {
    private final int points;
    private final List<List<int[]>> generators = new ArrayList<>();

    /** For each level k, a member that takes k to each point that k can reach, and its inverse. */
    private final List<Map<Integer, int[]>> toPoint = new ArrayList<>();

    private final List<Map<Integer, int[]>> fromPoint = new ArrayList<>();

    PermutationGroup(int points) {
        this.points = points;
        int[] identity = IntStream.range(0, points).toArray();
        for (int level = 0; level < points; level++) {
            generators.add(new ArrayList<>());
            toPoint.add(new HashMap<>(Map.of(level, identity)));
            fromPoint.add(new HashMap<>(Map.of(level, identity)));
        }
    }

    void add(int[] generator) {
        add(points - 1, generator);
    }

    boolean contains(int[] permutation) {
        return contains(points - 1, permutation);
    }

    private boolean contains(int top, int[] permutation) {
        int[] rest = permutation;
        for (int level = top; level > 0; level--) {
            int[] back = fromPoint.get(level).get(rest[level]);
            if (back == null) {
                return false;
            }
            rest = rest[level] == level ? rest : product(rest, back);
        }
        return true;
    }

    private void add(int level, int[] generator) {
        if (!contains(level, generator)) {
            generators.get(level).add(generator);
            List.copyOf(toPoint.get(level).values()).forEach(member -> close(level, product(member, generator)));
        }
    }

    /** A member either takes the level's point somewhere new, or gives a Schreier generator of the level below. */
    private void close(int level, int[] member) {
        int[] back = fromPoint.get(level).get(member[level]);
        if (back != null) {
            add(level - 1, product(member, back));
            return;
        }
        int[] inverse = new int[points];
        IntStream.range(0, points).forEach(point -> inverse[member[point]] = point);
        toPoint.get(level).put(member[level], member);
        fromPoint.get(level).put(member[level], inverse);
        generators.get(level).forEach(generator -> close(level, product(member, generator)));
    }

    private static int[] product(int[] first, int[] second) {
        int[] both = new int[first.length];
        Arrays.setAll(both, point -> second[first[point]]);
        return both;
    }
}
