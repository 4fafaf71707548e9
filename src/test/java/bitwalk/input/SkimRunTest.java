package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SkimRunTest {
    @Test
    void aRunEndsWhereReadingAsManyCasesDoes() throws IOException {
        int passed = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Dice dice = new Dice(seed);
            byte[] text = Cases.file(Cases.recipe("puzzle", dice.pick(List.of("random", "sparse", "grid")), 9, seed), 6)
                    .getBytes(UTF_8);
            text[dice.between(text.length / 3, text.length - 1)] =
                    (byte) "0123456789 \n\r:/?a\u00F9".charAt(dice.below(18));
            long limit = dice.below(2) == 0 ? text.length : dice.below(text.length);
            CaseReader skimming = afterFirstCase(text);
            CaseReader reading = afterFirstCase(text);
            if (skimming.bookmark() != null) {
                int cases = skimming.skimRun(limit).cases();
                for (int i = 0; i < cases; i++) {
                    assertThat(reading.next().endsReading()).as("seed %d", seed).isFalse();
                }
                assertThat(skimming.bookmark()).as("seed %d", seed).isEqualTo(reading.bookmark());

                passed += cases;
            }
        }
        assertThat(passed).isGreaterThan(3000);
    }

    private static CaseReader afterFirstCase(byte[] text) throws IOException {
        CaseReader reader = new CaseReader(new ReadOptions("puzzle", false, false));
        reader.open(Text.of(text));
        reader.next();
        return reader;
    }
}
