package bitwalk.work;

import bitwalk.storage.Storage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The driver's handle on whatever runs its tasks. */
public interface Cluster {
    /** The most cores that work is divided for before they are there. */
    int MOST_EXPECTED_CORES = 1024;

    /** The microseconds of work that are worth one more core. */
    long EFFORT_PER_CORE = 1_000_000;

    Storage storage();

    Feedback feedback();

    /** The value of Spark's {@code --master}. */
    String master();

    /** Whether tasks run in the driver's JVM, and so see its disk. */
    boolean isLocal();

    /** How many tasks can run at once, as far as is known yet. */
    int cores() throws IOException;

    /**
     * How many cores to divide work for that takes {@code effort} microseconds. A cluster may grow, and does so only for tasks
     * that are pending, so there the number follows the work.
     */
    default int coresFor(long effort) throws IOException {
        return isLocal() ? cores() : (int) Math.max(cores(), Math.min(MOST_EXPECTED_CORES, effort / EFFORT_PER_CORE));
    }

    /**
     * Runs one task for each item, and returns one result for each, in order. However often a task is retried, or run
     * twice at once, its result is that of exactly one attempt.
     */
    default <T, R> List<R> run(String activity, List<T> items, Work<T, R> work) throws IOException {
        return run(new Activity(activity, 0, items.size()), items, work);
    }

    /** The same, for items that are part of a longer activity. */
    <T, R> List<R> run(Activity activity, List<T> items, Work<T, R> work) throws IOException;

    /** Waits a little for cancelled tasks to end, so that none writes a file after this. */
    void awaitStragglers();

    /**
     * What progress is shown for.
     *
     * @param done how many of its {@code total} tasks were done before
     * @param efforts of all that are left, in their order; empty if they count alike
     */
    record Activity(String name, int done, int total, List<Long> efforts) {
        public Activity(String name, int done, int total) {
            this(name, done, total, List.of());
        }

        /** How much of its work is done once these of its items are. */
        public double shareAfter(BitSet finished) {
            return efforts.isEmpty()
                    ? (double) (done + finished.cardinality()) / total
                    : (1.0 + finished.stream().mapToLong(efforts::get).sum())
                            / (1 + efforts.stream().mapToLong(Long::longValue).sum());
        }
    }

    /**
     * What a command has taken of the cluster so far.
     *
     * @param application Spark's id for it; null until Spark has started
     * @param waited for Spark to start, and for the first executor
     */
    record Spent(@Nullable String application, Duration waited, Duration processorTime) {}

    default Spent spent() {
        return new Spent(null, Duration.ZERO, Duration.ZERO);
    }

    /** Deals out items of unknown cost. Each may be a large file, so on a cluster the first 128 count as worth a core each. */
    default <T> List<List<T>> deal(List<T> items, int most) throws IOException {
        return items.isEmpty() ? List.of() : deal(items, most, coresFor(Math.min(items.size(), 128) * EFFORT_PER_CORE));
    }

    /** Deals items out, in order, into a few lists for each core, each of at most {@code most} items. */
    static <T> List<List<T>> deal(List<T> items, int most, int cores) {
        int size = Math.min(most, 1 + items.size() / (2 * cores));
        List<List<T>> hands = new ArrayList<>();
        for (int first = 0; first < items.size(); first += size) {
            hands.add(items.subList(first, Math.min(items.size(), first + size)));
        }
        return hands;
    }
}
