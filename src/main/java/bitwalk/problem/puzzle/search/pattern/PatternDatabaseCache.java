package bitwalk.problem.puzzle.search.pattern;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.TableCache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@link PatternDatabase}s of one graph, in tiers of ever larger groups. Each tier takes about ten times as long to build as the
 * one below, and makes searches several times shorter. A tier is due once the graph's cases have searched about as long as it
 * will take to build. So an easy case builds next to nothing, and many hard ones get the best tables that fit.
 *
 * <p>All threads of a JVM share one cache for each graph. Each case chooses its tier with a {@link PatternDatabaseSelector}.
 */
public final class PatternDatabaseCache {
    private static final List<Integer> GROUP_SIZES = List.of(1, 3, 4, 5, 6, 7, 8);

    /** A search's move takes about as long as so many of a sweep's steps. */
    static final int STEPS_PER_MOVE = 35;

    /** What any tier takes to plan, in a search's moves. */
    private static final int LEAST_PRICE = 30_000;

    /** Each graph counts as 1, since a case's budget is charged for the tiers that it uses. */
    private static final TableCache<Graph, PatternDatabaseCache> KEPT = new TableCache<>(1024);

    private final Graph graph;
    private final List<Integer> groupSizes;

    /** Those that have come due. All but the last are built. */
    private final List<PatternDatabase> tiers = new ArrayList<>();

    /** For each tier, the moves that must be searched before it is due. That is known once the tier below is built. */
    private final List<Long> prices = new ArrayList<>(List.of(0L));

    private long searched;

    /** The graph is connected. */
    public PatternDatabaseCache(Graph graph) {
        this.graph = graph;
        // Two groups are as good as it gets: one of all the pieces would be a whole table.
        this.groupSizes =
                GROUP_SIZES.stream().filter(size -> size <= graph.size() / 2).toList();
    }

    /** The one that this JVM's threads share. */
    public static synchronized PatternDatabaseCache of(Graph graph) {
        PatternDatabaseCache cache = KEPT.get(graph);
        if (cache == null) {
            cache = new PatternDatabaseCache(graph);
            KEPT.put(graph, cache, 1);
        }
        return cache;
    }

    /** Notes moves that a case on this graph has searched. */
    synchronized void spend(long moves) {
        searched += moves;
    }

    /** Tier 0 has a table for each piece alone, which takes no time to speak of. It is returned built. */
    synchronized PatternDatabase lowest() {
        PatternDatabase lowest = requireNonNull(ifDue(0));
        lowest.build(Long.MAX_VALUE);
        built(0);
        return lowest;
    }

    /** A tier whose price has been searched, built or not. Otherwise null. */
    synchronized @Nullable PatternDatabase ifDue(int tier) {
        if (tier >= prices.size() || searched < prices.get(tier)) {
            return null;
        }
        if (tier == tiers.size()) {
            tiers.add(new PatternDatabase(graph, groupSizes.get(tier)));
        }
        return tiers.get(tier);
    }

    /** Prices the next tier by the work that this one took. */
    synchronized void built(int tier) {
        if (prices.size() == tier + 1 && tier + 1 < groupSizes.size()) {
            double growth = (double) placements(tier + 1) / placements(tier);
            prices.add(prices.get(tier) + LEAST_PRICE + (long) (tiers.get(tier).steps() * growth / STEPS_PER_MOVE));
        }
    }

    /** Of all the tier's tables. */
    private long placements(int tier) {
        int size = groupSizes.get(tier);
        int pieces = graph.size() - 1;
        return pieces / size * Placements.count(graph.size(), size) + Placements.count(graph.size(), pieces % size);
    }
}
