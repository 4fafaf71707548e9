package bitwalk.problem.puzzle;

import bitwalk.search.Budget;
import bitwalk.search.PermutationRank;
import bitwalk.search.TooLargeException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The {@link PatternDatabase}s of one graph, with ever larger groups. Each rung takes about ten times as long to build as the
 * one below, and makes searches several times shorter. A rung is due once the graph's cases have searched about as long as it
 * takes to build. So an easy case builds next to nothing, and many hard ones get the best tables that fit.
 *
 * <p>All threads of a JVM share one ladder for each graph. A case uses a rung only if its own budget has room for it. A ladder
 * that no case is using is kept softly, so the JVM drops it before anything else runs out of memory.
 */
final class PatternLadder {
    private static final List<Integer> GROUP_SIZES = List.of(1, 3, 4, 5, 6, 7, 8);

    /** A search's move takes about as long as so many of a sweep's. */
    private static final int SWEEP_MOVES_PER_MOVE = 20;

    /** What planning a rung and passing over its levels add to the cost of each layout's move, as a number of orders. */
    private static final int ORDERS_OF_OVERHEAD = 200;

    private static final int MOST_KEPT = 1024;

    /** In the order of their last use. */
    private static final Map<Graph, SoftReference<PatternLadder>> KEPT = new LinkedHashMap<>(16, 0.75f, true);

    private final Graph graph;
    private final List<Integer> groupSizes;
    private final Map<Integer, PatternDatabase> rungs = new HashMap<>();
    private final AtomicLong searched = new AtomicLong();

    /** The graph is connected. */
    PatternLadder(Graph graph) {
        this.graph = graph;
        // Two groups are as good as it gets: one of all the pieces would be a whole table.
        this.groupSizes =
                GROUP_SIZES.stream().filter(size -> size <= graph.size() / 2).toList();
    }

    /** The one that this JVM's threads share. */
    static PatternLadder of(Graph graph) {
        synchronized (KEPT) {
            SoftReference<PatternLadder> kept = KEPT.get(graph);
            PatternLadder ladder = kept == null ? null : kept.get();
            if (ladder == null) {
                ladder = new PatternLadder(graph);
                KEPT.put(graph, new SoftReference<>(ladder));
            }
            if (KEPT.size() > MOST_KEPT) {
                KEPT.remove(KEPT.keySet().iterator().next());
            }
            return ladder;
        }
    }

    /** Notes moves that a case on this graph has searched. */
    void spend(long moves) {
        searched.addAndGet(moves);
    }

    /** The highest rung that is due, from 0. */
    int due() {
        int rung = 0;
        while (rung + 1 < groupSizes.size() && cost(groupSizes.get(rung + 1)) <= searched.get()) {
            rung++;
        }
        return rung;
    }

    /** The built database of this rung, or of the highest below it for which there is room. */
    PatternDatabase climb(int rung, Budget budget) {
        PatternDatabase database = planned(rung);
        try {
            budget.require(database.bytes());
            database.build(budget);
            return database;
        } catch (TooLargeException e) {
            if (rung == 0 || !e.lacksMemory()) {
                throw e;
            }
            return climb(rung - 1, budget);
        }
    }

    private synchronized PatternDatabase planned(int rung) {
        return rungs.computeIfAbsent(groupSizes.get(rung), size -> new PatternDatabase(graph, size));
    }

    /** The work of building a rung, in a search's moves. */
    private long cost(int groupSize) {
        int n = graph.size();
        long orders = PermutationRank.factorial(groupSize);
        long sets = Placements.count(n, groupSize) / orders;
        long movesOfAllSets = sets * 2 * graph.edgeCount() * groupSize * (n - groupSize) / (n * (n - 1L));
        return (n - 1) / groupSize * movesOfAllSets * (orders + ORDERS_OF_OVERHEAD) / SWEEP_MOVES_PER_MOVE;
    }
}
