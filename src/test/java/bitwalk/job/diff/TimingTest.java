package bitwalk.job.diff;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimingTest {
    private static final long MILLISECOND = 1_000_000;

    /** Times that spread over a factor of 30. The seed chooses the cases, and noise moves each time by up to a fifth. */
    private static Timing.Sample sample(int cases, long seed, double nanos) {
        Timing.Sample sample = new Timing.Sample();
        Dice noise = new Dice(Double.hashCode(nanos));
        for (int i = 0; i < cases; i++) {
            long fingerprint = Dice.mix(Dice.mix(seed) + i);
            sample.add(fingerprint, (long)
                    (nanos * Math.pow(30, new Dice(fingerprint).below(1000) / 1000.0) * noise.between(90, 110) / 100));
        }
        return sample;
    }

    private static Timing.Change of(String solution, Timing.Sample before, Timing.Sample after) {
        return new Timing(new Timing.Group(solution, "hike", ""), before, after).change();
    }

    @Test
    void theSameCasesTwiceAsSlowAreCaughtAndAMachinesDriftIsNot() {
        for (int cases : new int[] {10, 100_000}) {
            Timing.Sample before = sample(cases, 1, 5 * MILLISECOND);
            assertThat(of("a.cpp", before, sample(cases, 1, 10 * MILLISECOND))).isEqualTo(Timing.Change.SLOWER);
            assertThat(of("a.cpp", sample(cases, 1, 10 * MILLISECOND), before)).isEqualTo(Timing.Change.FASTER);
            assertThat(of("a.cpp", before, sample(cases, 1, 6.2 * MILLISECOND))).isEqualTo(Timing.Change.NONE);
        }
    }

    @Test
    void otherCasesOfTheSameKindShowAChangeOnlyIfThereAreEnough() {
        assertThat(IntStream.range(0, 200)
                        .mapToObj(seed ->
                                of("a.cpp", sample(20, -1 - seed, 5 * MILLISECOND), sample(20, seed, 5 * MILLISECOND))))
                .containsOnly(Timing.Change.NONE);
        assertThat(of("a.cpp", sample(1000, 1, 5 * MILLISECOND), sample(1000, 2, 10 * MILLISECOND)))
                .isEqualTo(Timing.Change.SLOWER);
    }

    @Test
    void aSolverThatHasNotWarmedUpSaysNothing() {
        assertThat(of(null, sample(5000, 1, 1000), sample(5000, 1, 8000))).isEqualTo(Timing.Change.TOO_LITTLE);
        assertThat(of(null, sample(500_000, 1, 1000), sample(500_000, 1, 2000))).isEqualTo(Timing.Change.SLOWER);
    }
}
