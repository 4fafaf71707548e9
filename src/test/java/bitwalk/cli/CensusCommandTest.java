package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusCommandTest extends RunTestBase {
    private List<String> cases(String command) throws IOException {
        bitwalk((Object[]) command.split(" ", -1)).expect(0);
        return table(Column.FINGERPRINT, Column.MOVES);
    }

    @Test
    void withoutACountItGivesEveryGraph() throws IOException {
        assertThat(cases("generate puzzle --profile census --vertices 7"))
                .hasSize(5096)
                .doesNotHaveDuplicates();
        assertThat(Folder.rows(run)).allMatch(row -> "census".equals(row.text(Column.PROFILE)));
        assertThat(Files.readString(run.resolve("_run.json"))).contains("\"count\" : 5096");
    }

    @Test
    void theCasesAreTheSameHoweverTheyAreAskedFor() throws IOException {
        String census = " puzzle --profile census --vertices 5 ";
        List<String> all = cases("generate" + census + "--count 1000");
        assertThat(all).hasSize(90);
        assertThat(cases("generate" + census + "--cases-per-file 100 --format text --partitions 3"))
                .isEqualTo(all);
        assertThat(cases("generate" + census + "--cases-per-file 40 --count 50"))
                .isEqualTo(all.subList(0, 50));
        assertThat(cases("stress" + census + "--seed 3")).isEqualTo(all);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "puzzle --profile census --distinct| --distinct doesn't go with profile census",
                "puzzle --profile census --moves 3| --moves doesn't go with profile census",
                "puzzle --profile census --generator true| --generator doesn't go with profile census",
                "puzzle --profile ring,census| profile census can't take turns with others",
                "puzzle --profile census --vertices 10| can't make 10 vertices; it makes one size",
                "puzzle --profile census --count 0| --count must be 1 or more",
                "hike --profile census| hike has no profile 'census'"
            })
    void whatACensusCannotDoIsRefused(String options, String message) {
        Object[] arguments = ("generate " + options).split(" ", -1);
        assertThat(bitwalk(arguments).expect(2).err()).contains(message);
    }
}
