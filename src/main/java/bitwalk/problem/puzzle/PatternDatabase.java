package bitwalk.problem.puzzle;

import static java.util.Objects.requireNonNull;

import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tables for one graph and one size of group. Threads share it: each that needs it builds a table that no other is
 * building, and then waits for the rest. What a thread leaves half built, the next one finishes.
 */
final class PatternDatabase {
    private static final long WAIT_NANOS = 1_000_000;

    private final int vertices;
    private final int[] groups;
    private final int @Nullable [] mirror;
    private final List<Part> parts = new ArrayList<>();

    /** One group's table, or the sweep that is to fill it. Only the holder of the lock touches the sweep. */
    private static final class Part {
        final ReentrantLock lock = new ReentrantLock();
        final Placements placements;
        final int homes;

        @Nullable
        PatternSweep sweep;

        volatile long steps;
        volatile @Nullable PatternTable table;

        Part(Placements placements, int homes) {
            this.placements = placements;
            this.homes = homes;
        }

        /** Returns whether the table is there, which it isn't while another thread builds it. */
        boolean build(Budget budget) {
            if (table == null && lock.tryLock()) {
                try {
                    if (table == null) {
                        if (sweep == null) {
                            sweep = new PatternSweep(placements, homes, budget.lend());
                        }
                        PatternTable finished = sweep.finish(budget.watch());
                        steps = sweep.steps();
                        table = finished;
                        sweep = null;
                    }
                } finally {
                    lock.unlock();
                }
            }
            return table != null;
        }
    }

    /** The graph is connected. No table is built yet. */
    PatternDatabase(Graph graph, int groupSize) {
        this.vertices = graph.size();
        this.groups = PieceGroups.of(graph, groupSize);
        this.mirror = Mirror.of(graph, groups);
        Map<Integer, Placements> bySize = new HashMap<>();
        for (int homes : groups) {
            parts.add(new Part(
                    bySize.computeIfAbsent(Integer.bitCount(homes), size -> new Placements(graph, size)), homes));
        }
    }

    /** The most memory that it takes, which is while it is built. Afterwards it takes half. */
    long bytes() {
        return parts.stream()
                .mapToLong(part -> PatternSweep.bytes(part.placements))
                .sum();
    }

    /** The work that its tables took. It must have been built. */
    long steps() {
        return parts.stream().mapToLong(part -> part.steps).sum();
    }

    /** Returns once all tables are there. The budget must have room for its {@link #bytes}, and is not charged. */
    void build(Budget budget) {
        while (!buildFreeParts(budget)) {
            LockSupport.parkNanos(WAIT_NANOS);
            budget.watch().check();
        }
    }

    /** Its bound, and that of the mirror image if the graph has one. It must have been built. */
    List<Bound> bounds() {
        PatternTable[] tables =
                parts.stream().map(part -> requireNonNull(part.table)).toArray(PatternTable[]::new);
        Bound direct = new Bound(tables, groups, IntStream.range(0, vertices).toArray());
        return mirror == null ? List.of(direct) : List.of(direct, new Bound(tables, groups, mirror));
    }

    private boolean buildFreeParts(Budget budget) {
        boolean whole = true;
        for (Part part : parts) {
            whole &= part.build(budget);
        }
        return whole;
    }
}
