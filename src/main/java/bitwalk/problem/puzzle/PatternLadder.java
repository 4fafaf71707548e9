package bitwalk.problem.puzzle;

import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@link PatternDatabase}s of one graph, with ever larger groups. Each rung takes about ten times as long to build as the
 * one below, and makes searches several times shorter. A rung is due once the graph's cases have searched about as long as it
 * will take to build. So an easy case builds next to nothing, and many hard ones get the best tables that fit.
 *
 * <p>All threads of a JVM share one ladder for each graph. A case uses a rung only if its own budget has room for it. A ladder
 * that no case is using is kept softly, so the JVM drops it before anything runs out of memory.
 */
final class PatternLadder {
    private static final List<Integer> GROUP_SIZES = List.of(1, 3, 4, 5, 6, 7, 8);

    /** A search's move takes about as long as so many of a sweep's steps. */
    private static final int STEPS_PER_MOVE = 35;

    /** What any rung takes to plan, in a search's moves. */
    private static final int LEAST_PRICE = 30_000;

    private static final int MOST_KEPT = 1024;

    /** In the order of their last use. */
    private static final Map<Graph, SoftReference<PatternLadder>> KEPT = new LinkedHashMap<>(16, 0.75f, true);

    private final Graph graph;
    private final List<Integer> groupSizes;
    private final Map<Integer, PatternDatabase> rungs = new HashMap<>();

    /** For each rung, the moves that must be searched before it is due. That is known once the rung below is built. */
    private final List<Long> prices = new ArrayList<>(List.of(0L));

    private long searched;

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
    synchronized void spend(long moves) {
        searched += moves;
    }

    /** The highest rung that is due, from 0. */
    synchronized int due() {
        int last = prices.size() - 1;
        return searched >= prices.get(last) ? last : last - 1;
    }

    /** The built database of a rung that is due, or of the highest below it for which there is room. */
    PatternDatabase climb(int rung, Budget budget) {
        PatternDatabase database = planned(rung);
        try {
            budget.require(database.bytes());
            database.build(budget);
        } catch (TooLargeException e) {
            if (rung == 0 || !e.lacksMemory()) {
                throw e;
            }
            return climb(rung - 1, budget);
        }
        priceNext(rung, database.steps());
        return database;
    }

    private synchronized PatternDatabase planned(int rung) {
        return rungs.computeIfAbsent(groupSizes.get(rung), size -> new PatternDatabase(graph, size));
    }

    private synchronized void priceNext(int rung, long steps) {
        if (prices.size() == rung + 1 && rung + 1 < groupSizes.size()) {
            double growth = (double) placements(rung + 1) / placements(rung);
            prices.add(prices.get(rung) + LEAST_PRICE + (long) (steps * growth / STEPS_PER_MOVE));
        }
    }

    /** Of all the rung's tables. */
    private long placements(int rung) {
        int size = groupSizes.get(rung);
        int pieces = graph.size() - 1;
        return pieces / size * Placements.count(graph.size(), size) + Placements.count(graph.size(), pieces % size);
    }
}
