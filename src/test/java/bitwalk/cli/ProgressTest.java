package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void theTimeLeftFollowsTheEffortOfTheTasks() {
        BitSet finished = new BitSet();
        finished.set(0);
        double share =
                new Cluster.Activity("solving", 0, 3, List.of(6_000_000L, 1_000_000L, 1_000_000L)).shareAfter(finished);
        assertThat(Progress.words(new Feedback.Pace(3000, Duration.ofSeconds(30), share)))
                .isEqualTo("3,000 cases, 100 a second, about 10 s left");
    }
}
