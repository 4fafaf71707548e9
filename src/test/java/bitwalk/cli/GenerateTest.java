package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest extends RunTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"hike", "puzzle"})
    void filesDependOnlyOnSeedAndIndex(String problem) throws IOException {
        bitwalk("generate", problem, "--count", 40, "--seed", 5, "--format", "text", "--partitions", 1)
                .expect(0);
        Map<String, String> fewer = Folder.contents(run.resolve("data"));
        bitwalk(
                        "generate",
                        problem,
                        "--count",
                        60,
                        "--seed",
                        5,
                        "--format",
                        "text",
                        "--partitions",
                        7,
                        "--master",
                        "local[3]")
                .expect(0);
        assertThat(Folder.contents(run.resolve("data")))
                .hasSize(120)
                .containsAllEntriesOf(fewer)
                .containsKeys("000000001.in", "000000060.ans");
        assertThat(Cli.run("check", run, "--strict", "-o", folder.resolve("checked"))
                        .expect(0)
                        .out())
                .contains("60 AC");

        bitwalk("generate", problem, "--count", 40, "--seed", 5).expect(0);
        assertThat(Folder.rows(run)).allSatisfy(row -> {
            assertThat(row.text(Column.INPUT)).isEqualTo(fewer.get(row.source()));
            assertThat(row.text(Column.OUTPUT)).isEqualTo(fewer.get(row.source().replace(".in", ".ans")));
            assertThat(row.number(Column.SEED)).isEqualTo(5);
        });
    }

    @Test
    void aFileMadeInPiecesIsTheFileThatOneTaskMakes() throws IOException {
        List<Map<String, String>> data = new ArrayList<>();
        for (int partitions : List.of(1, 5)) {
            Path output = folder.resolve("in-" + partitions);
            Cli.run(
                            "generate",
                            "hike",
                            "--count",
                            40,
                            "--cases-per-file",
                            40,
                            "--format",
                            "text",
                            "--partitions",
                            partitions,
                            "-o",
                            output)
                    .expect(0);
            assertThat(Folder.names(output.resolve("cases"))).hasSize(partitions);
            data.add(Folder.contents(output.resolve("data")));
        }
        assertThat(data.get(1))
                .containsOnlyKeys("000000001.in", "000000001.ans")
                .isEqualTo(data.get(0));
    }

    @Test
    void countsRepeatedCases() {
        assertThat(bitwalk(
                                "generate",
                                "hike",
                                "--profile",
                                "small",
                                "--vertices",
                                1,
                                "--count",
                                100,
                                "--cases-per-file",
                                7)
                        .expect(0)
                        .out())
                .contains("100 in 15 files", "97 repeated cases");
    }

    @Test
    void refusesWhatItCannotMake() {
        assertThat(bitwalk("generate", "puzzle", "--count", 1, "--profile", "grid", "--vertices", 7)
                        .expect(2)
                        .err())
                .contains("it makes 4, 6, 8, 9, 10, 12");
        assertThat(bitwalk("generate", "hike", "--count", 1, "--vertices", 2049)
                        .expect(2)
                        .err())
                .contains("1 to 2048");
        assertThat(bitwalk("generate", "hike", "--count", 1, "--profile", "ring")
                        .expect(2)
                        .err())
                .contains("its profiles are random");
        assertThat(bitwalk("generate", "hike", "--count", 100_000, "--cases-per-file", 100_000)
                        .expect(2)
                        .err())
                .contains("--format text");
        assertThat(bitwalk("generate", "hike", "--count", 8, "--cases-per-file", 8, "--vertices", 2048)
                        .expect(2)
                        .err())
                .contains("lower --cases-per-file");
        assertThat(bitwalk("generate", "chess", "--count", 1).expect(2).err()).contains("the problems are");
        assertThat(run).doesNotExist();
    }

    @Test
    void anOverwriteKeepsWhatWasEditedInTheEarlierRun() throws IOException {
        Object[] generate = {"generate", "puzzle", "--count", 3, "--format", "text"};
        bitwalk(generate).expect(0);
        Map<String, String> made = Folder.contents(run.resolve("data"));
        Folder.write(run, "data/000000002.in", Cases.PUZZLE);
        assertThat(bitwalk(generate).expect(0).err()).contains("data/000000002.in was edited");
        assertThat(Folder.contents(run.resolve("_edited"))).isEqualTo(Map.of("data/000000002.in", Cases.PUZZLE));
        assertThat(Folder.contents(run.resolve("data"))).isEqualTo(made);

        // A copy's files have new times, which say nothing of edits.
        Path copy = folder.resolve("copy");
        for (Map.Entry<String, String> file : Folder.contents(run).entrySet()) {
            Folder.write(copy, file.getKey(), file.getValue().getBytes(ISO_8859_1));
        }
        Cli.run("generate", "puzzle", "--count", 3, "-o", copy, "--overwrite").expect(0);
        assertThat(Folder.contents(copy.resolve("_edited"))).containsOnlyKeys("data/000000002.in");
    }

    @Test
    void anOverwriteGoesByContentAndNotByTime() throws IOException {
        Object[] generate = {"generate", "puzzle", "--count", 3, "--format", "text"};
        Path older = Folder.write(folder, "older.in", Cases.PUZZLE);
        bitwalk(generate).expect(0);
        Cli.run("report", run).expect(0);
        Files.move(older, run.resolve("data/000000001.in"), StandardCopyOption.REPLACE_EXISTING);
        Path copy = folder.resolve("copy");
        for (Map.Entry<String, String> file : Folder.contents(run).entrySet()) {
            Folder.write(copy, file.getKey(), file.getValue().getBytes(ISO_8859_1));
        }
        Folder.write(copy, "_summary.txt", "my notes");

        bitwalk(generate).expect(0);
        assertThat(Folder.contents(run.resolve("_edited"))).isEqualTo(Map.of("data/000000001.in", Cases.PUZZLE));
        Cli.run(List.of(generate), "-o", "faulty:" + copy, "--overwrite", FaultyFileSystem.OPTIONS)
                .expect(0);
        assertThat(Folder.contents(copy.resolve("_edited")))
                .isEqualTo(Map.of("data/000000001.in", Cases.PUZZLE, "_summary.txt", "my notes"));
    }

    @Test
    void allFilesOfARunWithoutChecksumsAreKept() throws IOException {
        Object[] generate = {"generate", "puzzle", "--count", 3, "--format", "text"};
        Path older = Folder.write(folder, "older.in", Cases.PUZZLE);
        bitwalk(generate).expect(0);
        Files.delete(run.resolve("_checksums.json"));
        Files.move(older, run.resolve("data/000000001.in"), StandardCopyOption.REPLACE_EXISTING);
        bitwalk(generate).expect(0);
        assertThat(Folder.contents(run.resolve("_edited")))
                .containsEntry("data/000000001.in", Cases.PUZZLE)
                .containsKeys("data/000000003.in", "_run.json");
    }
}
