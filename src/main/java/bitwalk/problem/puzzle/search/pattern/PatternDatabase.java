package bitwalk.problem.puzzle.search.pattern;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.puzzle.model.Automorphism;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tables for one graph and one size of group. Threads share it: each works for a while on a table that no other has
 * in hand. What one leaves half built, the next one goes on with.
 */
final class PatternDatabase {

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

        /** Returns the steps that it took: none if the table is there, or another thread has it in hand. */
        long build(long most) {
            if (table != null || most <= 0 || !lock.tryLock()) {
                return 0;
            }
            try {
                return table == null ? advance(most) : 0;
            } finally {
                lock.unlock();
            }
        }

        private long advance(long most) {
            if (sweep == null) {
                // The table cache has given it the room.
                sweep = new PatternSweep(placements, homes, new Budget(Long.MAX_VALUE));
            }
            long before = steps;
            PatternTable finished = sweep.advance(most);
            steps = sweep.steps();
            if (finished != null) {
                table = finished;
                sweep = null;
            }
            return steps - before;
        }
    }

    /** The graph is connected. No table is built yet. */
    PatternDatabase(Graph graph, int groupSize) {
        this.vertices = graph.size();
        this.groups = PieceGroups.of(graph, groupSize);
        this.mirror = Automorphism.of(graph, groups);
        Map<Integer, Placements> bySize = new HashMap<>();
        for (int homes : groups) {
            parts.add(new Part(
                    bySize.computeIfAbsent(Integer.bitCount(homes), size -> new Placements(graph, size)), homes));
        }
    }

    /** The memory that it takes once it is built. */
    long bytes() {
        return bytesToBuild() / 2;
    }

    long bytesToBuild() {
        return parts.stream()
                .mapToLong(part -> PatternSweep.bytes(part.placements))
                .sum();
    }

    /** The work that its tables took. It must have been built. */
    long steps() {
        return parts.stream().mapToLong(part -> part.steps).sum();
    }

    /** Builds for about so many of a sweep's steps, and returns whether all tables are there.  */
    boolean build(long steps) {
        long left = steps;
        boolean whole = true;
        for (Part part : parts) {
            left -= part.build(left);
            whole &= part.table != null;
        }
        return whole;
    }

    /** Its bound, and that of the mirror image if the graph has one. It must have been built. */
    List<PatternHeuristic> heuristics() {
        PatternTable[] tables =
                parts.stream().map(part -> requireNonNull(part.table)).toArray(PatternTable[]::new);
        PatternHeuristic direct = new PatternHeuristic(
                tables, groups, IntStream.range(0, vertices).toArray());
        return mirror == null ? List.of(direct) : List.of(direct, new PatternHeuristic(tables, groups, mirror));
    }
}
