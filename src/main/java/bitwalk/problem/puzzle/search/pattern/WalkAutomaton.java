package bitwalk.problem.puzzle.search.pattern;

import bitwalk.search.TableCache;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Tells which moves a search may make next, from its last few (Taylor and Korf, "Pruning duplicate nodes in depth-first search", 1993).
 * A walk of the empty vertex is <em>redundant</em> if a shorter one, or one that the search tries earlier, moves the same pieces to the
 * same places. The first of the shortest paths has no redundant part, so it is never cut.
 *
 * <p>A state is the longest end of the path that may yet become a redundant walk. Walks are strings of vertices.
 *
 * <p>Cost: O(n) for each walk of up to {@code moves} to build.
 */
final class WalkAutomaton {
    /** The most moves from one vertex. */
    static final int WAYS = 4;

    static final int VERTEX_BITS = 7;

    /** For each state: how many moves it allows, and for each the next state above the vertex. The first states are the vertices. */
    final int[] rows;

    private record Key(String neighbours, int moves) implements TableCache.Key<WalkAutomaton> {
        @Override
        public Class<WalkAutomaton> type() {
            return WalkAutomaton.class;
        }
    }

    /** With {@code moves} of 2, it only forbids turning back. */
    static WalkAutomaton of(int[][] neighbours, int moves) {
        Key key = new Key(Arrays.deepToString(neighbours), moves);
        WalkAutomaton automaton = TableCache.OF_JVM.get(key);
        if (automaton == null) {
            automaton = new WalkAutomaton(neighbours, moves);
            TableCache.OF_JVM.put(key, automaton, (long) Integer.BYTES * automaton.rows.length);
        }
        return automaton;
    }

    private WalkAutomaton(int[][] neighbours, int moves) {
        Set<String> redundant = redundantWalks(neighbours, moves);
        Map<String, Integer> states = new LinkedHashMap<>();
        IntStream.range(0, neighbours.length).forEach(vertex -> states.put(Character.toString(vertex), vertex));
        for (String walk : redundant) {
            for (int end = 2; end < walk.length(); end++) {
                states.putIfAbsent(walk.substring(0, end), states.size());
            }
        }
        rows = new int[states.size() * (1 + WAYS)];
        states.forEach((walk, state) -> {
            int row = state * (1 + WAYS);
            for (int next : neighbours[walk.charAt(walk.length() - 1)]) {
                List<String> ends = IntStream.rangeClosed(0, walk.length())
                        .mapToObj(first -> walk.substring(first) + (char) next)
                        .toList();
                if (ends.stream().noneMatch(redundant::contains)) {
                    rows[row + ++rows[row]] = ends.stream()
                                            .map(states::get)
                                            .filter(Objects::nonNull)
                                            .findFirst()
                                            .orElseThrow()
                                    << VERTEX_BITS
                            | next;
                }
            }
        });
    }

    /** Only those that have no redundant part. Each level is in the order of the search. */
    private static Set<String> redundantWalks(int[][] neighbours, int moves) {
        Set<String> redundant = new LinkedHashSet<>();
        Set<String> level = new LinkedHashSet<>();
        Set<String> effects = new HashSet<>();
        IntStream.range(0, neighbours.length).mapToObj(Character::toString).forEach(level::add);
        for (String walk : level) {
            effects.add(effectOf(walk, neighbours.length));
        }
        for (int length = 1; length <= moves; length++) {
            Set<String> longer = new LinkedHashSet<>();
            for (String walk : level) {
                for (int next : neighbours[walk.charAt(length - 1)]) {
                    String grown = walk + (char) next;
                    if (level.contains(grown.substring(1))) {
                        (effects.add(effectOf(grown, neighbours.length)) ? longer : redundant).add(grown);
                    }
                }
            }
            level = longer;
        }
        return redundant;
    }

    /** Where the walk starts, and where each vertex's content has come from. */
    private static String effectOf(String walk, int vertices) {
        char[] from = new char[vertices + 1];
        for (char vertex = 0; vertex < vertices; vertex++) {
            from[vertex] = vertex;
        }
        from[vertices] = walk.charAt(0);
        for (int i = 1; i < walk.length(); i++) {
            ArrayUtils.swap(from, walk.charAt(i - 1), walk.charAt(i));
        }
        return new String(from);
    }
}
