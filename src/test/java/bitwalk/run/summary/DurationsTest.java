package bitwalk.run.summary;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.spark.Packed;
import java.util.Arrays;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DurationsTest {
    @Property(seed = "2", tries = 100)
    void percentilesAreWithinOnePercentAfterTravellingAndMerging(@ForAll long seed) {
        Dice dice = new Dice(seed);
        long[] values = LongStream.generate(() -> (long) dice.between(100, 999) << dice.below(30))
                .limit(200)
                .sorted()
                .toArray();
        Durations shorter = new Durations();
        Durations longer = new Durations();
        Arrays.stream(values, 0, 50).forEach(shorter::add);
        Arrays.stream(values, 50, 200).forEach(longer::add);

        Durations all = Packed.of(shorter).get();
        all.merge(Packed.of(longer).get());

        assertThat(all.percentile(0.5)).isCloseTo(values[99], org.assertj.core.data.Percentage.withPercentage(1));
        assertThat(all.percentile(1)).isEqualTo(values[199]);
    }
}
