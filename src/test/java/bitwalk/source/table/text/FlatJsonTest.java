package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class FlatJsonTest {
    private static final List<String> RECORDS = List.of(
            "{\"id\":-120,\"input\":\"1 2\\n\\\"\\/\",\"output\":null}\n",
            "{\"output\": 0, \"input\": \"a\\t\\\\\", \"input\": \"\"}\r\n");
    private static final String NOISE = "{}[]\":,\\ -01.enul\t\né";

    @Test
    void givesWhatJacksonDoesOrGivesUp() throws IOException {
        Dice dice = new Dice(1);
        Predicate<String> wanted = name -> !name.equals("id");
        int taken = 0;
        for (int round = 0; round < 30_000; round++) {
            StringBuilder text = new StringBuilder(dice.pick(RECORDS));
            for (int damage = dice.below(3); damage > 0; damage--) {
                int at = dice.below(text.length());
                int noise = dice.below(NOISE.length());
                text.replace(at, at + dice.below(2), NOISE.substring(noise, noise + dice.below(2)));
            }
            byte[] record = text.toString().getBytes(UTF_8);
            JsonValue flat = FlatJson.parse(record, wanted);
            if (flat != null) {
                assertThat(flat).as(text.toString()).isEqualTo(JsonValue.parse(record, wanted));
                taken++;
            }
        }
        assertThat(taken).isBetween(12_000, 25_000);
    }
}
