package bitwalk.problem.puzzle.search.pattern;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.TableFolder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tables for one graph and one size of group. Threads build them together, and what one leaves half built, the next goes on with. */
final class PatternDatabase {
    /** Raised when a table's layout changes. */
    private static final int FILE_VERSION = 2;

    /** Tables with fewer words of placements are built in a tenth of a second. */
    private static final long LARGE_WORDS = 1 << 18;

    private final Graph graph;
    private final Tier tier;
    private final Partitions partitions;

    // For each table.
    private final List<Integer> homes;
    private final List<Placements> placements = new ArrayList<>();

    private List<PatternSweep> sweeps = List.of();
    private long steps;

    /** Empty until all are there. */
    private volatile List<PatternTable> tables = List.of();

    /** A size of group, with one partition or with the whole {@link Partitions#catalogue}. */
    record Tier(int groupSize, boolean isCatalogue) {
        String fileName(Graph graph) {
            return TableFolder.nameOf(new PuzzleCase(graph, isCatalogue ? 1 : 0).fingerprint(), groupSize);
        }
    }

    /** The graph is connected. No table is built yet. */
    PatternDatabase(Graph graph, Tier tier) {
        this(graph, tier, tier.isCatalogue ? Partitions.catalogue() : Partitions.single(graph, tier.groupSize));
    }

    PatternDatabase(Graph graph, Tier tier, Partitions partitions) {
        this.graph = graph;
        this.tier = tier;
        this.partitions = partitions;
        this.homes = partitions.homes();
        Map<Integer, Placements> bySize = new HashMap<>();
        for (int group : homes) {
            placements.add(bySize.computeIfAbsent(Integer.bitCount(group), size -> new Placements(graph, size)));
        }
    }

    /** The heap that it takes once it is built. */
    long bytes() {
        return !tables.isEmpty() && tables.get(0).codes().isDirect() ? 0 : Long.BYTES * sumOf(PatternTable::words);
    }

    long bytesToBuild() {
        return Long.BYTES * (sumOf(PatternTable::words) + 2 * sumOf(Placements::words));
    }

    private long sumOf(ToLongFunction<Placements> words) {
        return placements.stream().mapToLong(words).sum();
    }

    /** Whether it is worth threads to build, and a file. */
    boolean isLarge() {
        return sumOf(Placements::words) >= LARGE_WORDS;
    }

    /** The work that its tables have taken so far; 0 if they were loaded. */
    synchronized long steps() {
        return steps + sweeps.stream().mapToLong(PatternSweep::steps).sum();
    }

    /** Builds for about so many of a sweep's steps, and returns whether all tables are there. On large tables, every core does as much. */
    boolean build(long most) {
        List<PatternSweep> begun = sweeps(most > 0);
        IntStream.range(0, isLarge() && !begun.isEmpty() ? Runtime.getRuntime().availableProcessors() : 1)
                .parallel()
                .forEach(core -> {
                    long left = most;
                    for (PatternSweep sweep : begun) {
                        left -= sweep.advance(left);
                    }
                });
        return isBuilt();
    }

    private synchronized List<PatternSweep> sweeps(boolean mayBegin) {
        if (tables.isEmpty() && sweeps.isEmpty() && mayBegin) {
            sweeps = IntStream.range(0, placements.size())
                    .mapToObj(table -> new PatternSweep(placements.get(table), homes.get(table)))
                    .toList();
        }
        return sweeps;
    }

    private synchronized boolean isBuilt() {
        if (!sweeps.isEmpty() && sweeps.stream().allMatch(sweep -> sweep.table() != null)) {
            tables = sweeps.stream().map(sweep -> requireNonNull(sweep.table())).toList();
            steps = steps();
            sweeps = List.of();
        }
        return !tables.isEmpty();
    }

    /** The bound of each of its partitions. It must have been built. */
    List<Heuristic> heuristics() {
        return partitions.all().stream()
                .<Heuristic>map(groups -> new PatternHeuristic(tables, groups))
                .toList();
    }

    /** The one that an earlier run has left in the folder, mapped; null if there is none. */
    static @Nullable PatternDatabase load(TableFolder folder, Graph graph, Tier tier) {
        if (!folder.has(tier.fileName(graph))) {
            return null;
        }
        PatternDatabase database = new PatternDatabase(graph, tier);
        return database.map(folder) ? database : null;
    }

    /** Keeps the built tables for later runs, and from then on uses that copy. */
    void store(TableFolder folder) {
        folder.store(
                fileName(), purpose(), tables.stream().map(PatternTable::codes).toList());
        boolean unused = map(folder);
    }

    private boolean map(TableFolder folder) {
        LongBuffer all = folder.load(fileName(), purpose());
        if (all == null) {
            return false;
        }
        List<PatternTable> mapped = new ArrayList<>();
        for (int table = 0, first = 0; table < homes.size(); table++) {
            int words = PatternTable.words(placements.get(table));
            mapped.add(new PatternTable(placements.get(table), homes.get(table), all.slice(first, words)));
            first += words;
        }
        tables = List.copyOf(mapped);
        return true;
    }

    String fileName() {
        return tier.fileName(graph);
    }

    /** All that decides the tables' content. */
    private String purpose() {
        return FILE_VERSION + " " + graph.edges() + " " + homes;
    }
}
