package bitwalk.problem.puzzle.search.pattern;

import static java.util.Objects.requireNonNull;

import bitwalk.search.TableCache;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    /** Each row has room for so many moves. */
    static final int LEAST_WAYS = 3;

    static final int VERTEX_BITS = 7;

    /** For each state: how many moves it allows, and for each the next state above the vertex. The first states are the vertices. */
    final int[] rows;

    final int stride;

    private record Key(String neighbours, int moves) implements TableCache.Key<WalkAutomaton> {}

    /** It only forbids turning back, and takes no time to build. A state is a vertex, and which of its neighbours came before. */
    static WalkAutomaton neverBack(int[][] neighbours) {
        int n = neighbours.length;
        WalkAutomaton automaton = new WalkAutomaton(n * strideFor(neighbours), strideFor(neighbours));
        for (int at = 0; at < n; at++) {
            for (int before = -1; before < neighbours[at].length; before++) {
                for (int next : neighbours[at]) {
                    if (before < 0 || next != neighbours[at][before]) {
                        automaton.allow(
                                at + n * (before + 1), next, next + n * (ArrayUtils.indexOf(neighbours[next], at) + 1));
                    }
                }
            }
        }
        return automaton;
    }

    static WalkAutomaton of(int[][] neighbours, int moves) {
        Key key = new Key(Arrays.deepToString(neighbours), moves);
        WalkAutomaton automaton = TableCache.OF_JVM.get(key);
        if (automaton == null) {
            automaton = build(neighbours, moves);
            TableCache.OF_JVM.put(key, automaton, (long) Integer.BYTES * automaton.rows.length);
        }
        return automaton;
    }

    private WalkAutomaton(int states, int stride) {
        this.stride = stride;
        this.rows = new int[states * stride];
    }

    private static int strideFor(int[][] neighbours) {
        return 1 + Stream.of(neighbours).mapToInt(around -> around.length).reduce(LEAST_WAYS, Math::max);
    }

    private void allow(int state, int vertex, int nextState) {
        rows[state * stride + ++rows[state * stride]] = nextState << VERTEX_BITS | vertex;
    }

    private static WalkAutomaton build(int[][] neighbours, int moves) {
        Set<String> redundant = redundantWalks(neighbours, moves);
        Map<String, Integer> states = new LinkedHashMap<>();
        IntStream.range(0, neighbours.length).forEach(vertex -> states.put(Character.toString(vertex), vertex));
        for (String walk : redundant) {
            for (int end = 2; end < walk.length(); end++) {
                states.putIfAbsent(walk.substring(0, end), states.size());
            }
        }
        WalkAutomaton automaton = new WalkAutomaton(states.size(), strideFor(neighbours));
        states.forEach((walk, state) -> {
            for (int next : neighbours[walk.charAt(walk.length() - 1)]) {
                List<String> ends = IntStream.rangeClosed(0, walk.length())
                        .mapToObj(first -> walk.substring(first) + (char) next)
                        .toList();
                if (ends.stream().noneMatch(redundant::contains)) {
                    String longest = ends.stream()
                            .filter(states::containsKey)
                            .findFirst()
                            .orElseThrow();
                    automaton.allow(state, next, requireNonNull(states.get(longest)));
                }
            }
        });
        return automaton;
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
