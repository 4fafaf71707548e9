package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffAndReportTest extends RunTestBase {
    @Test
    void diffListsEachKindOfChangeInNaturalOrder() throws IOException {
        for (String name : List.of("1.in", "2.in", "10.in", "11.in")) {
            write(name, Cases.PUZZLE);
        }
        Path before = folder.resolve("before");
        Cli.run("solve", set, "--format", "text", "-o", before).expect(0);
        bitwalk("solve", set).expect(0);
        assertThat(Cli.run("diff", before, run).expect(0).out()).isEqualTo("No differences.\n");
        assertThat(Cli.run("diff", before, run, before, run).expect(2).err()).contains("Unmatched arguments");

        Path rows = before.resolve("cases/part-00000.tsv");
        Files.writeString(rows, Files.readString(rows).replaceFirst("(11\\.in.*)\tsolved\t2\t2", "$1\tsolved\t7\t7"));
        write("2.in", "0\n1 2 3 4 5 6 7 8\n");
        write("1.in", Cases.PUZZLE + "oops");
        Files.delete(set.resolve("10.in"));
        bitwalk("solve", set).expect(1);
        assertThat(Cli.run("diff", before, run).expect(1).out()).isEqualTo("""
                1.in case 2: added: invalid
                2.in case 1: input changed: 2 -> 0
                10.in case 1: removed: 2
                11.in case 1: answer changed: 7 -> 2
                4 differences: 1 answer changed, 1 input changed, 1 added, 1 removed
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "text"})
    void theReportKeepsUsersTextAsText(String format) throws IOException {
        String summary = stressWithMarkup(format);
        assertThat(Cli.run("report", run).expect(0).out()).startsWith(summary);
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .contains(
                        "1 solution, 1 failed",
                        "&lt;script&gt;",
                        "&lt;img",
                        "<circle",
                        "Verdicts",
                        "Errors and failures",
                        ">driver<",
                        "Slowest cases")
                .doesNotContain("<script", "<img", "http:", "https:");
        bitwalk("solve", set).expect(0);
    }

    @Test
    void onlyAWholeRunOfAKnownFormatOpens() throws IOException {
        bitwalk("solve", write("a.in", Cases.PUZZLE)).expect(0);
        assertThat(Cli.run("report", set).expect(2).err()).contains("is not a run");
        Files.delete(run.resolve("part-00000.parquet"));
        assertThat(Cli.run("diff", run, run).expect(2).err()).contains("is not whole");
        Folder.write(run, "_run.json", "{\"program\": \"bitwalk\", \"format_version\": 2}");
        assertThat(Cli.run("report", run).expect(2).err()).contains("needs a later bitwalk");
    }

    /** The folders under {@code format-1} were written in that format, and are never regenerated. */
    private void copyStoredRuns() throws IOException {
        Path stored = Path.of("src/test/resources/format-1");
        for (Map.Entry<String, String> file : Folder.contents(stored).entrySet()) {
            Folder.write(folder, file.getKey(), file.getValue().getBytes(ISO_8859_1));
        }
    }

    @Test
    void stressRunsOfEachReleaseStillOpen() throws IOException {
        copyStoredRuns();
        Path first = folder.resolve("stress-1.0.0");
        Path second = folder.resolve("stress-2.0.0");
        Cli.run("report", first).expect(0);
        assertThat(first.resolve("_report.html"))
                .content(UTF_8)
                .contains("echo 0", "1 finding", "shrunk to 1 case of 2 vertices", "expected 4, got 0");
        Cli.run("report", second).expect(0);
        assertThat(second.resolve("_report.html"))
                .content(UTF_8)
                .contains("2 solutions, 2 failed", "000000001~2.in", "<b>1</b><span class=\"note\">case in 1 file");
        // The second has two rows for its one case.
        assertThat(Cli.run("diff", first, second).expect(0).out()).endsWith("No differences.\n");
    }

    @Test
    void aRegenerateRunOfAnEarlierReleaseStillOpens() throws IOException {
        copyStoredRuns();
        Path old = folder.resolve("regenerate-2.0.0");
        assertThat(Cli.run("report", old).expect(0).out()).contains("with 1 new answer");
        assertThat(old.resolve("_report.html")).content(UTF_8).contains("1 finding", "expected -1, got 99");
        Path table = Folder.write(
                folder,
                "tests.jsonl",
                String.join(
                        "\n",
                        Files.readAllLines(Path.of("sample-data/table/tests.jsonl"))
                                .subList(0, 3)));
        bitwalk("regenerate", table, folder.resolve("new.jsonl")).expect(0);
        assertThat(Cli.run("diff", old, run).expect(0).out()).isEqualTo("No differences.\n");
    }

    @Test
    void runsOfFormatOneStillOpen() throws IOException {
        copyStoredRuns();
        Cli.run("diff", folder.resolve("parquet"), folder.resolve("text")).expect(0);
        assertThat(Cli.run("report", folder.resolve("text")).expect(0).out()).contains("6 in 3 files");
        Cli.run("report", folder.resolve("parquet")).expect(0);
        assertThat(folder.resolve("parquet/_report.html")).content(UTF_8).contains("No findings", "Slowest cases");
        bitwalk("check", folder.resolve("parquet")).expect(0);
        Cli.run("diff", folder.resolve("text"), run).expect(0);
        Cli.run("solve", run.resolveSibling("text"), "-o", folder.resolve("parquet"), "--overwrite")
                .expect(0);
        assertThat(folder.resolve("parquet/_edited/part-00000.parquet"))
                .hasSameBinaryContentAs(Path.of("src/test/resources/format-1/parquet/part-00000.parquet"));
    }

    @Test
    void theReportShowsAnErrorThatSomeoneHasEdited() throws IOException {
        bitwalk("solve", write("a.in", Cases.PUZZLE.replace("2 9\n", "0 9\n")), "--format", "text")
                .expect(1);
        Path rows = run.resolve("cases/part-00000.tsv");
        Files.writeString(rows, Files.readString(rows).replace("a.in:3: vertex", "seen; vertex"));
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html")).content(UTF_8).contains("seen; vertex 0 is out of range");
    }

    @Test
    void theReportNamesAnErrorsPlaceOnce() throws IOException {
        bitwalk("solve", write("a.in", Cases.PUZZLE.replace("2 9\n", "0 9\n"))).expect(1);
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .containsOnlyOnce("a.in")
                .containsOnlyOnce("<main")
                .contains("a.in:3 case 1", ">vertex 0 is out of range", ">case in 1 file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "text"})
    void theReportGroupsFindingsByCause(String format) throws IOException {
        write("a.in", Cases.PUZZLE.repeat(60));
        write("a.ans", "7\n".repeat(60));
        write("b.in", Cases.PUZZLE + "1\n<b>");
        write("c.in", Cases.PUZZLE + "1\nit's 9\n" + Cases.PUZZLE);
        bitwalk("check", set, "--format", format).expect(1);
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html"))
                .content(UTF_8)
                .containsOnlyOnce("expected 2, got 7")
                .contains("<b>60</b> <span class=\"kind\">WA", "<b>2</b> <span class=\"kind\">invalid", "&lt;b&gt;")
                .doesNotContain("more cause");
    }

    @Test
    void aDamagedTsvPartIsNamedWithItsLine() throws IOException {
        bitwalk("solve", write("a.in", Cases.PUZZLE), "--format", "text").expect(0);
        Path part = run.resolve("cases/part-00000.tsv");
        String whole = Files.readString(part);

        Files.writeString(part, whole + "cut\tshort\n");
        assertThat(Cli.run("report", run).expect(3).err()).contains("part-00000.tsv:3: the row has 2 fields");
        Files.writeString(part, whole.replace("a.in\t1", "a.in\tone"));
        assertThat(Cli.run("report", run).expect(3).err())
                .contains("part-00000.tsv:2: expected a number in the column case_index, found 'one'");
    }

    @Test
    void aReaderThatHasHadEnoughGetsNoMessage() throws IOException {
        Path input = write("a.in", Cases.PUZZLE);
        bitwalk("solve", input).expect(0);
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            Streams streams = new Streams(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8));
            assertThat(Main.run(Child.words("diff", run, run), streams)).isEqualTo(3);
            assertThat(Main.run(Child.words("answer", input), streams)).isEqualTo(3);
        }
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    /** This is the only shuffle that bitwalk has. */
    @Test
    void diffGivesTheSameWhenItsSortSpills() {
        Path fewer = folder.resolve("fewer");
        Cli.run("generate", "puzzle", "--count", 60, "-o", fewer).expect(0);
        bitwalk("generate", "puzzle", "--count", 80, "--format", "text").expect(0);
        assertThat(Cli.run(
                                "diff",
                                fewer,
                                run,
                                "--conf",
                                "spark.shuffle.spill.numElementsForceSpillThreshold=5",
                                "--conf",
                                "spark.shuffle.sort.bypassMergeThreshold=0")
                        .expect(1)
                        .out())
                .startsWith("000000061.in case 1: added")
                .endsWith("20 differences: 20 added\n");
    }

    @Test
    void aWholeRunIsASuccessThoughItsSummaryCannotBePrinted() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(InputStream.nullInputStream(), closed, new PrintStream(err, true, UTF_8));
        assertThat(Main.run(Child.words("solve", write("a.in", Cases.PUZZLE), "-o", run), streams))
                .isZero();
        assertThat(Main.run(Child.words("report", run), streams)).isZero();
        assertThat(err.toString(UTF_8)).contains("the run is whole").doesNotContain("failed");
    }

    @Test
    void timingsCatchASolutionThatDoesMoreWork() {
        for (int loops : new int[] {100_000, 5_000_000}) {
            Cli.run(
                            "stress",
                            "puzzle",
                            "--profile",
                            "impossible",
                            "--count",
                            6,
                            "--command",
                            "perl -e 'sqrt for 1.." + loops + "; print -1'",
                            "-o",
                            folder.resolve("run" + loops))
                    .expect(0);
        }
        Path quick = folder.resolve("run100000");
        Path slow = folder.resolve("run5000000");
        assertThat(Cli.run("diff", "--timings", quick, slow).expect(1).out())
                .contains(
                        "the solver on puzzle:impossible: too little time to tell",
                        "print -1' on puzzle:impossible: slower; p50 ",
                        "1 group got slower.");
        assertThat(Cli.run("diff", "--timings", slow, slow).expect(0).out())
                .contains("no change", "Nothing got slower");
    }
}
