package bitwalk.job.engine;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlannerTest {
    /** Cases from {@code first} on. */
    private record Stretch(long first, long cases, long effort) implements Split {
        @Override
        public Split read(SplitReader reader, Visitor visitor) {
            throw new AssertionError("planning reads nothing");
        }

        @Override
        public Split joinedWith(Split next) {
            return new Stretch(first, cases + ((Stretch) next).cases, effort + next.effort());
        }
    }

    private static List<Task> plan(LongStream efforts, Integer partitions) {
        Splitter<Long> splitter = new Splitter<>(4096, 0);
        AtomicLong index = new AtomicLong();
        efforts.forEach(effort -> splitter.add(index.incrementAndGet(), effort));
        assertThat(splitter.ranges()).hasSizeLessThanOrEqualTo(4096);
        return new Planner(2, partitions)
                .pack(
                        splitter.ranges().stream()
                                .<Split>map(range -> new Stretch(
                                        requireNonNullElse(range.from(), 1L), range.items(), range.effort()))
                                .toList(),
                        0);
    }

    @Property(seed = "1", tries = 200)
    void tasksCoverEveryCaseOnceInOrder(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int cases = dice.between(1, 30_000);
        int partitions = dice.between(1, Math.min(cases, 100));
        List<Task> tasks = plan(LongStream.range(0, cases).map(i -> dice.below(100) == 0 ? 100_000 : 20), partitions);
        long next = 1;
        for (Task task : tasks) {
            assertThat(task.splits()).hasSize(1);
            Stretch stretch = (Stretch) task.splits().get(0);
            assertThat(stretch.first).isEqualTo(next);
            next += stretch.cases;
        }
        assertThat(next).isEqualTo(cases + 1L);
        assertThat(tasks).hasSize(partitions);
    }

    @Test
    void slowNeighboursGoToDifferentTasks() {
        List<Task> tasks = plan(LongStream.range(0, 10_000).map(i -> i >= 5000 && i < 5004 ? 100_000 : 20), null);
        assertThat(tasks).isNotEmpty().allMatch(task -> task.effort() < 200_000);
    }

    @Test
    void anHourOfWorkMakesTasksForHundredsOfCoresThoughTwoAreThere() {
        List<Task> tasks = plan(LongStream.range(0, 36_000).map(i -> 100_000), null);
        assertThat(tasks).hasSizeGreaterThan(500).allMatch(task -> task.effort() < 1.5 * Split.FULL_TASK);
    }
}
