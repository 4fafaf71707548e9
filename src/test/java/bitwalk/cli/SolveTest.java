package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Profile;
import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest extends RunTestBase {
    @Test
    void anInputThatIsNamedLikeAnAnswerIsSolved() throws IOException {
        write("fan_in.txt", Cases.PUZZLE);
        write("fan_out.txt", Cases.PUZZLE);
        write("zoom_out.txt", Cases.PUZZLE);
        write("real_in.txt", Cases.PUZZLE);
        write("real_out.txt", "2\n");
        assertThat(bitwalk("solve", set).expect(0).out()).contains("Skipped:   1 answer file");
        assertThat(table(Column.SOURCE))
                .containsExactlyInAnyOrder("fan_in.txt", "fan_out.txt", "zoom_out.txt", "real_in.txt");
    }

    @Test
    void theSampleDataHasItsStoredAnswers() {
        assertThat(bitwalk("check", "sample-data").expect(0).out())
                .contains("82 AC")
                .endsWith(run + "\n");
    }

    @Test
    void sparkSqlReadsTheRunAsItIs() throws IOException {
        write("a.in", Cases.HIKE);
        write("b.in", Cases.PUZZLE);
        bitwalk("solve", set, "--path").expect(0);
        assertThat(Folder.names(run))
                .containsExactly("_SUCCESS", "_checksums.json", "_run.json", "_summary.txt", "part-00000.parquet");
        try (SparkSession spark = SparkSession.builder()
                .master("local")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate()) {
            assertThat(spark.read()
                            .parquet(run.toString())
                            .where("solve_ns > 0 and parse_ns > 0")
                            .select(
                                    "source",
                                    "case_index",
                                    "line",
                                    "problem",
                                    "vertices",
                                    "status",
                                    "moves",
                                    "answer",
                                    "executor")
                            .collectAsList())
                    .map(Object::toString)
                    .containsExactly(
                            "[a.in,1,1,hike,3,solved,2,2,driver]",
                            "[a.in,2,5,hike,2,impossible,null,impossible,driver]",
                            "[b.in,1,1,puzzle,9,solved,2,2,driver]");
            spark.sql("select '" + Cases.PUZZLE
                            + "' as input, 2 as output union all select null, null union all select '0', null")
                    .coalesce(1)
                    .write()
                    .parquet(folder.resolve("theirs").toString());
        }
        assertThat(table(Column.PATH)).endsWith("1:1 2:2");
        bitwalk("check", folder.resolve("theirs")).expect(0);
        assertThat(table(Column.SOURCE, Column.VERDICT))
                .singleElement()
                .asString()
                .matches("part-.*\\.parquet#1 AC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "gzip", "UTF-16", "zip"})
    void splittingAFileChangesNoRowAndNoAnswer(String saving) throws IOException {
        String text = Cases.file(Cases.recipe("hike", "", Profile.ANY_SIZE, 1), 400);
        byte[] bytes = text.getBytes(saving.equals("UTF-16") ? StandardCharsets.UTF_16 : UTF_8);
        Path file = saving.equals("zip")
                ? Folder.zip(folder.resolve("a.zip"), "a.in", text)
                : Folder.write(set, "a.in", saving.equals("gzip") ? Cases.gzip(bytes) : bytes);
        bitwalk("solve", file, "--path", "--partitions", 1).expect(0);
        List<String> whole = Folder.stableRows(run);
        bitwalk("solve", file, "--path", "--partitions", 13, "--format", "text").expect(0);
        assertThat(Folder.names(run.resolve("cases"))).hasSize(13);
        // TSV can't tell the empty path of 0 moves from null.
        assertThat(Folder.stableRows(run))
                .hasSize(400)
                .isEqualTo(
                        whole.stream().map(row -> row.replace("  ", " null ")).toList());
        assertThat(Folder.contents(run.resolve("answers")).values())
                .containsExactly(Cli.pipe(text.getBytes(UTF_8), "answer").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "text"})
    void oddNamesComeOutRight(String format) throws IOException {
        List<String> names = List.of(
                "a b.in",
                "a,b.in",
                "[x]{y}*.in",
                "c:d.in",
                "50%20.in",
                "_first.in",
                "=1+1.in",
                "-x.in",
                "\"q.in",
                "tab\tline\n\\.in",
                "#?.in",
                "e:f/g.in",
                "入力.in");
        for (String name : names) {
            write(name, Cases.PUZZLE);
        }
        bitwalk("solve", set, "--format", format).expect(0);
        assertThat(table(Column.SOURCE)).containsExactlyInAnyOrderElementsOf(names);
        if (format.equals("text")) {
            assertThat(Folder.contents(run.resolve("answers")))
                    .containsOnlyKeys(names.stream()
                            .map(name -> name.replace(".in", ".ans"))
                            .toList());
            assertThat(Files.readAllLines(run.resolve("cases/part-00000.tsv")))
                    .hasSize(14)
                    .noneMatch(line -> line.matches("[-=+@\"].*"))
                    .anyMatch(line -> line.startsWith("\\=1+1.in\t"));
        }
        bitwalk("solve", set.resolve("[x]{y}*.in")).expect(0);
        assertThat(table(Column.SOURCE)).containsExactly("[x]{y}*.in");
    }

    @Test
    void aFolderYieldsItsInputsAndCountsTheRest() throws IOException {
        for (String name : List.of(
                "1.IN",
                "2.txt",
                "10.dat",
                "bare",
                "sub/input07.txt",
                "sub/output07.txt",
                "1.ans",
                ".hidden.in",
                ".git/x.in",
                "out/x",
                "README.txt",
                "Makefile",
                "main.cpp")) {
            write(name, Cases.PUZZLE);
        }
        write("program", "\177ELF\0\0\0\1");
        Folder.write(set, "z.in.gz", Cases.gzip(Cases.PUZZLE.getBytes(UTF_8)));
        Files.createSymbolicLink(set.resolve("sub/loop"), set);
        Files.createSymbolicLink(
                set.resolve("linked"),
                Folder.write(folder, "elsewhere/far.in", Cases.PUZZLE).getParent());
        Cli.run("solve", set.resolve("1.IN"), "-o", set.resolve("nested")).expect(0);
        assertThat(bitwalk("solve", set).expect(0).out())
                .contains(
                        "2 dot files or folders, 2 answer files, 1 answer folder, 2 README or build files, 1 file with another extension, 1 binary, 1 nested run, 1 link");
        assertThat(table(Column.SOURCE))
                .containsExactly("1.IN", "2.txt", "10.dat", "bare", "linked/far.in", "sub/input07.txt", "z.in.gz");

        bitwalk("solve", set + "/{1,2}.*", set + "/s*/in*", set.resolve("2.txt"), set.resolve("main.cpp"))
                .expect(0);
        assertThat(table(Column.SOURCE)).containsExactly("1.IN", "2.txt", "main.cpp", "sub/input07.txt");
    }

    @Test
    void damagedAndMissingFilesGetARowEach() throws IOException {
        byte[] gzip = Cases.gzip(Cases.PUZZLE.repeat(50).getBytes(UTF_8));
        gzip[gzip.length - 6] ^= 1;
        Folder.write(set, "checksum.in.gz", gzip);
        Files.createSymbolicLink(set.resolve("dangling.in"), set.resolve("nothing"));
        byte[] zip = Files.readAllBytes(
                Folder.zip(folder.resolve("z.zip"), "a.in", Cases.PUZZLE.repeat(50), "../../b.in", Cases.PUZZLE));
        zip[40] ^= 1;
        Outcome outcome = bitwalk(
                        "solve",
                        set,
                        Folder.write(set, "entry.zip", zip),
                        Folder.write(set, "cut.zip", Arrays.copyOf(zip, 60)),
                        write("fake.parquet", "x"),
                        "--format",
                        "text")
                .expect(1);
        assertThat(table(Column.SOURCE, Column.STATUS))
                .containsExactly(
                        "checksum.in.gz invalid",
                        "cut.zip invalid",
                        "dangling.in invalid",
                        "entry.zip/../../b.in solved",
                        "entry.zip/a.in invalid",
                        "fake.parquet invalid");
        assertThat(outcome.out()).contains("gzip data is damaged", "zip entry is damaged");
        assertThat(Folder.contents(run.resolve("answers"))).containsOnlyKeys("entry.zip/__/__/b.ans");
    }

    @Test
    void whatCannotStartExitsWithTwoAndTouchesNothing() throws IOException {
        Path file = write("a.in", Cases.PUZZLE);
        Files.createDirectories(run);
        Cli.run("solve", file, "-o", run, "--format", "text").expect(0);
        Folder.write(run, "answers/mine.ans", "precious");
        Map<String, String> before = Folder.contents(folder);
        assertThat(Cli.run("solve", file, "-o", run).expect(2).err()).contains("use --overwrite");
        assertThat(bitwalk("solve", file).expect(2).err()).contains("files that bitwalk didn't write");
        assertThat(bitwalk("solve", run.resolve("answers/a.ans")).expect(2).err())
                .contains("holds the input");
        assertThat(Cli.run("solve", "sample-data", "-o", set, "--overwrite")
                        .expect(2)
                        .err())
                .contains("is not a run");
        assertThat(Cli.run("solve", "sample-data", "-o", file.resolve("below"))
                        .expect(2)
                        .err())
                .contains("can't write");
        assertThat(Cli.run("solve", "sample-data", "-o", folder.resolve("new"), "--master", "nonsense")
                        .expect(2)
                        .err())
                .contains("Spark can't start");
        assertThat(bitwalk("solve", folder.resolve("absent")).expect(2).err()).contains("does not exist");
        assertThat(bitwalk("solve", set + "/*.dat").expect(2).err()).contains("nothing matches");
        assertThat(bitwalk("solve", "sample-data/solutions").expect(2).err()).contains("no input in");
        assertThat(bitwalk("solve", file, "--partitions", 0).expect(2).err()).contains("--partitions");
        assertThat(Cli.run().expect(2).err()).contains("Usage: bitwalk");
        assertThat(Folder.contents(folder)).isEqualTo(before);
    }

    @Test
    void helpVersionAndCompletionSayWhatThereIs() {
        assertThat(Cli.run("--version").expect(0).out()).matches("bitwalk \\d+\\.\\d+\\.\\d+ .*\n");
        assertThat(Cli.run("generate", "--help").expect(0).out())
                .contains("Profiles of puzzle:", "hardest", "--cases-per-file");
        assertThat(Cli.run("completion").expect(0).out()).contains("stress", "--time-limit", "complete -F");
    }
}
