package bitwalk.job.engine;

import bitwalk.source.Split;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs splits into tasks, keeping their order.
 *
 * <p>Unless the user sets their number, tasks shrink as the work runs out, so that the cores finish together even
 * where the guesses of effort are off. Few tasks are small, so their overhead stays low.
 *
 * @param partitions how many tasks; null to choose by the work
 */
public record Planner(int cores, @Nullable Integer partitions) {
    /** Below this, in microseconds, starting a task and a part file costs about as much as it saves. */
    private static final long LEAST_EFFORT = 100_000;

    private static final int MOST_TASKS = 10_000;
    private static final int TASKS_PER_CORE = 8;

    /** About how many tasks a large source should be able to fill. */
    public int tasks() {
        return partitions != null ? partitions : TASKS_PER_CORE * cores;
    }

    /** At least one task, so that every run has a part file with its columns. Each split costs {@code extraEffort} more than it says. */
    public List<Task> pack(List<Split> splits, long extraEffort) {
        long total =
                splits.stream().mapToLong(split -> split.effort() + extraEffort).sum();
        long left = total;
        List<Task> tasks = new ArrayList<>();
        int next = 0;
        do {
            int tasksLeft = partitions == null ? 1 : partitions - tasks.size();
            long target = partitions != null ? left / tasksLeft : guidedEffort(left, total);
            // Each later task must be left a split.
            int end = Math.max(next + 1, splits.size() - (tasksLeft - 1));
            List<Split> taken = new ArrayList<>();
            for (long effort = 0; next < Math.min(end, splits.size()); next++) {
                long more = splits.get(next).effort() + extraEffort;
                if (!taken.isEmpty() && effort + more / 2 > target) {
                    break;
                }
                append(taken, splits.get(next));
                effort += more;
                left -= more;
            }
            tasks.add(new Task(tasks.size(), taken));
        } while (next < splits.size());
        return tasks;
    }

    private long guidedEffort(long left, long total) {
        long least = Math.max(Math.min(LEAST_EFFORT, Math.max(LEAST_EFFORT / 10, total / cores)), total / MOST_TASKS);
        return Math.max(least, Math.min(Split.FULL_TASK, left / (3L * cores)));
    }

    private static void append(List<Split> taken, Split split) {
        Split joined = taken.isEmpty() ? null : taken.get(taken.size() - 1).joinedWith(split);
        if (joined == null) {
            taken.add(split);
        } else {
            taken.set(taken.size() - 1, joined);
        }
    }
}
