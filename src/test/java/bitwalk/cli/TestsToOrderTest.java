package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestsToOrderTest extends RunTestBase {
    private static final String SCRIPT = "printf '3 1 2 %d\\na a a\\na a a\\na a a\\n0\\n' $(($1 % 3 + 1))\n";

    @Test
    void aShippedGeneratorMakesTheFilesAndIsRecorded() throws IOException {
        Path script = write("gen.sh", SCRIPT);
        bitwalk(
                        "generate",
                        "hike",
                        "--count",
                        3,
                        "--generator",
                        "sh gen.sh",
                        "--ship",
                        script,
                        "--distinct",
                        "--strict")
                .expect(0);
        assertThat(Folder.rows(run)).hasSize(3).allSatisfy(row -> {
            assertThat(row.text(Column.PROFILE)).isEqualTo("generator");
            assertThat(row.text(Column.INPUT)).startsWith("3 1 2 " + (row.number(Column.SEED) % 3 + 1) + "\n");
        });
        assertThat(Files.readString(run.resolve("_run.json")))
                .contains("\"generator\" : \"sh gen.sh\"", "\"distinct\" : true");
    }

    @Test
    void stressTakesAShippedGeneratorWithNoSolution() throws IOException {
        Path script = write("gen.sh", SCRIPT);
        bitwalk("stress", "hike", "--count", 3, "--generator", "sh gen.sh", "--ship", script, "--strict")
                .expect(0);
        assertThat(Folder.rows(run))
                .extracting(row -> row.text(Column.PROFILE))
                .containsExactly("generator", "generator", "generator");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--input x --distinct| --distinct doesn't go with --input",
                "--input x --moves 3| --moves doesn't go with --input",
                "--input x --generator true| --generator doesn't go with --input",
                "--count 1 --strict| --strict needs --input or --generator",
                "--count 1 --ship x| --ship needs --command, --solution or --generator"
            })
    void stressRefusesOptionsThatWouldDoNothing(String options, String message) {
        Object[] arguments = ("stress hike " + options).split(" ", -1);
        assertThat(bitwalk(arguments).expect(2).err()).contains(message);
    }

    @Test
    void stressTakesCasesWithGivenAnswers() throws IOException {
        bitwalk("stress", "puzzle", "--count", 3, "--moves", "4..6", "--vertices", 6, "--distinct")
                .expect(0);
        assertThat(Folder.rows(run)).extracting(row -> row.number(Column.MOVES)).containsExactlyInAnyOrder(4L, 5L, 6L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "--moves,1..9,--profile,small| --profile doesn't go with --moves",
                "--moves,9..1| put the smaller number first",
                "--generator,true,--vertices,5| --vertices doesn't go with --generator",
                "--generator,true,--moves,5| --moves doesn't go with --generator",
                "--generator,true,--generator-time-limit,0| must be from 0.001",
                "--generator-time-limit,3| needs --generator",
                "--strict| --strict needs --generator",
                "--generator,(| can't start the generator",
                "--generator,./no-such-generator| can't start the generator",
                "--generator,true,--ship,no-such-file| is not a readable file",
                "--generator,sleep 60 #,--generator-time-limit,0.05| --generator-time-limit raises it",
                "--generator,echo 1 1 1 1 a #,--strict| line 1 of its output"
            })
    void whatCannotBeMadeIsRefused(String options, String message) {
        Object[] arguments = ("generate,hike,--count,2," + options).split(",", -1);
        assertThat(bitwalk(arguments).expect(2).err()).contains(message);
        assertThat(run).doesNotExist();
    }

    @Test
    void tooManyDistinctCasesAreRefused() {
        assertThat(bitwalk("generate", "hike", "--count", 10_000_001, "--distinct")
                        .expect(2)
                        .err())
                .contains("at most 10000000 cases");
    }
}
