package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.TableCache;
import bitwalk.search.TableFolder;
import bitwalk.search.TableFund;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@link PatternDatabase}s of one graph, in tiers of ever larger groups. Each tier takes about ten times as long to
 * build as the one below, and makes searches several times shorter. A tier is built once the graph's {@link TableFund} says so, and the {@link TableCache} has room for it. So an easy case builds next to
 * nothing, and many hard ones get the best tables that fit.
 *
 * <p>Large tiers are kept in the cache's {@link TableFolder}. When one comes due, the best that is there is taken instead.
 */
final class PatternTiers {
    private static final List<Integer> GROUP_SIZES = List.of(1, 3, 4, 5, 6, 7, 8);

    /** Above 16 vertices, larger groups take gigabytes. */
    private static final int LARGEST_WIDE_GROUP = 6;

    /** A search's move takes about as long as so many of a sweep's steps. */
    private static final int STEPS_PER_MOVE = 12;

    /** The catalogue has nearly three times as many tables as the tier below, and gains far less than other tiers do. */
    private static final int CATALOGUE_MARKUP = 40;

    /** What any tier takes to plan, in steps. */
    private static final int LEAST_PRICE = 360_000;

    record Key(Graph graph) implements TableCache.Key<PatternTiers> {}

    private final Graph graph;
    private final TableCache cache;
    private final List<PatternDatabase.Tier> tiers = new ArrayList<>();
    private final TableFund fund;

    /** The best that is built. */
    private PatternDatabase best;

    private int tier;

    /** The tier above, once it has been planned, and whether the cache has given it room. */
    private @Nullable PatternDatabase next;

    private boolean hasRoom;

    /** The most moves that a divided search has paid with. */
    private long paidElsewhere;

    /** Of the last tier that was built here. */
    private double stepsPerPlacement;

    /** The graph is connected. Tier 0 has a table for each piece alone, which takes no time to speak of. */
    PatternTiers(Graph graph, TableCache cache) {
        this.graph = graph;
        this.cache = cache;
        // Two groups are as good as it gets: one of all the pieces would be a whole table.
        int largest = graph.size() > PuzzleCase.MAX_VERTICES ? LARGEST_WIDE_GROUP : graph.size() / 2;
        GROUP_SIZES.stream()
                .filter(size -> size <= largest)
                .forEach(size -> tiers.add(new PatternDatabase.Tier(size, false)));
        if (graph.equals(Partitions.FIVE_BY_FIVE)) {
            tiers.add(new PatternDatabase.Tier(largest, true));
        }
        // Only boards are this large, and their few graphs come again and again.
        this.fund = new TableFund(0, graph.size() > PuzzleCase.MAX_VERTICES ? TableFund.MOST_WEIGHT : 0);
        this.best = new PatternDatabase(graph, tiers.get(0));
        best.build(Long.MAX_VALUE);
        take(best, 0);
    }

    void countCase() {
        fund.countCase();
    }

    /** Returns the tier that a search starts on. */
    synchronized PatternDatabase begin() {
        // Another JVM may have stored what is due here.
        if (next != null && next.isLarge()) {
            boolean unused = takeStored();
        }
        return best;
    }

    /** The steps of building that so many moves of a search earn. Only what will be kept for later runs is worth a bet on later cases. */
    synchronized long earned(long moves) {
        return STEPS_PER_MOVE * (best.isLarge() ? fund.weighted(moves) : moves);
    }

    synchronized PatternDatabase best() {
        return best;
    }

    /** Notes moves that a case has searched, and returns the tier that is due and not yet built, if any. The caller has this pinned. */
    synchronized @Nullable PatternDatabase dueAfter(long moves) {
        if (!fund.pay(earned(moves)) || tier + 1 == tiers.size()) {
            return null;
        }
        if (next == null) {
            next = new PatternDatabase(graph, tiers.get(tier + 1));
            if (next.isLarge() && takeStored()) {
                return null;
            }
        }
        hasRoom = hasRoom || cache.resize(new Key(graph), best.bytes() + next.bytesToBuild());
        return hasRoom ? next : null;
    }

    /** The same for all moves of a divided search so far, which each of its tasks reports again. */
    synchronized @Nullable PatternDatabase dueAfterAll(long moves) {
        long more = Math.max(0, moves - paidElsewhere);
        paidElsewhere += more;
        return dueAfter(more);
    }

    /** Several threads may report the same tier. The first stores it, while the others search with it. */
    void built(PatternDatabase database) {
        synchronized (this) {
            if (!database.equals(next)) {
                return;
            }
            take(database, tier + 1);
        }
        TableFolder folder = cache.folder();
        if (folder != null && database.isLarge()) {
            database.store(folder);
            synchronized (this) {
                if (!hasRoom) {
                    cache.resize(new Key(graph), best.bytes());
                }
            }
        }
    }

    private boolean takeStored() {
        TableFolder folder = cache.folder();
        for (int higher = tiers.size() - 1; folder != null && higher > tier; higher--) {
            PatternDatabase stored = PatternDatabase.load(folder, graph, tiers.get(higher));
            if (stored != null) {
                take(stored, higher);
                return true;
            }
        }
        return false;
    }

    /** Makes a tier the best, and prices the next by the work that it took. */
    private void take(PatternDatabase database, int itsTier) {
        best = database;
        tier = itsTier;
        next = null;
        hasRoom = false;
        if (tier > 0) {
            cache.resize(new Key(graph), best.bytes());
        }
        stepsPerPlacement = best.steps() == 0 ? stepsPerPlacement : (double) best.steps() / placements(tier);
        if (tier + 1 < tiers.size()) {
            long steps = (long) (stepsPerPlacement * placements(tier + 1));
            fund.saveFor(LEAST_PRICE + steps * (tiers.get(tier + 1).isCatalogue() ? CATALOGUE_MARKUP : 1));
        }
    }

    /** Of all the tier's tables. */
    private long placements(int tier) {
        int size = tiers.get(tier).groupSize();
        int pieces = graph.size() - 1;
        return pieces / size * Placements.count(graph.size(), size) + Placements.count(graph.size(), pieces % size);
    }
}
