package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.Problems;
import bitwalk.problem.Recipe;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The quick ways to read need single blanks, and a number at the very start. So a file with more blanks is read the general way. */
class QuickReadingTest {
    private static final String NOISE = "0123456789 \n\n\r,x:/";

    @Property(seed = "1", tries = 3000)
    void givesWhatTheGeneralWayDoesEvenForADamagedFile(@ForAll long seed) throws IOException {
        Dice dice = new Dice(seed);
        String problem = dice.pick(List.of("puzzle", "hike", "board", "board"));
        Recipe recipe = Cases.recipe(
                problem,
                "corner",
                dice.pick(problem.equals("board") ? List.of(4, 6, 9, 9, 16) : List.of(3, 6, 9, 9)),
                dice.below(1000));
        StringBuilder text = new StringBuilder();
        boolean inLines = problem.equals("board") && dice.below(3) == 0;
        for (int i = dice.between(1, 4); i > 0; i--) {
            StringBuilder one = new StringBuilder();
            recipe.make(i).write(one);
            text.append(inLines ? one.substring(one.indexOf("\n") + 1).strip().replace('\n', ' ') + "\n" : one);
        }
        for (int damage = dice.below(3); damage > 0; damage--) {
            int at = dice.below(text.length());
            int noise = dice.below(NOISE.length());
            text.replace(at, at + dice.below(2), NOISE.substring(noise, noise + dice.below(2)));
        }
        String file = text.toString().replace("\n", dice.pick(List.of("\n", "\n", "\r\n")));
        ReadOptions options = problem.equals("board") || dice.below(2) == 0
                ? ReadOptions.of(Problems.named(problem))
                : ReadOptions.DEFAULT;

        assertThat(entries(file, options))
                .as(file)
                .isEqualTo(entries(" " + file.replace(" ", "  ").replace("\n", "\n "), options));
    }

    private static List<String> entries(String file, ReadOptions options) throws IOException {
        CaseReader reader = new CaseReader(options);
        reader.open(Text.of(file.getBytes(UTF_8)));
        List<String> entries = new ArrayList<>();
        for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
            entries.add(entry.index() + " " + entry.line() + " "
                    + (entry.value() == null ? entry.fault() : entry.value().fingerprint()));
        }
        entries.add(reader.warnings().toString());
        return entries;
    }
}
