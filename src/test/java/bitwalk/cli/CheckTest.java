package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest extends RunTestBase {
    @ParameterizedTest
    @CsvSource({
        "x.in, x.ans",
        "x.in, x.out",
        "x.txt, x.a",
        "x, x.a",
        "X.IN, X.OUT",
        "in/x, out/x",
        "in/x.in, out/x.out",
        "input/s/x.txt, output/s/x.txt",
        "input07.txt, output07.txt",
        "input/input07.txt, output/output07.txt"
    })
    void findsAndMendsAnswersInEveryLayout(String input, String answer) throws IOException {
        write(input, Cases.HIKE);
        write(answer, "4\nimpossible\n");
        write(another(input), Cases.PUZZLE);
        bitwalk("check", set).expect(1);
        assertThat(table(Column.VERDICT, Column.GOT)).containsExactly("WA 4", "AC impossible", "MISSING null");
        assertThat(bitwalk("check", set, "--update").expect(0).out()).contains("1 answer file replaced", "1 created");
        assertThat(Folder.contents(set))
                .hasSize(4)
                .containsEntry(answer, Cases.HIKE_ANSWERS)
                .containsEntry(another(answer), "2\n");
        assertThat(Folder.contents(run.resolve("_replaced"))).isEqualTo(Map.of(answer, "4\nimpossible\n"));
    }

    private static String another(String name) {
        return name.replace("07", "08").replaceFirst("(^|/)x", "$1y").replace("X.", "Y.");
    }

    @Test
    void namesAWrongAnswerInASplitFileByCaseAndLine() throws IOException {
        write("a.in", Cases.PUZZLE.repeat(100));
        Folder.write(
                set,
                "a.ans",
                ("\uFEFF" + "2\r\n".repeat(76) + "5\r\n" + "2\r\n".repeat(23) + "9\r\n").getBytes(UTF_16LE));
        assertThat(bitwalk("check", set, "--partitions", 7).expect(1).out())
                .contains("99 AC, 1 WA, 1 EXTRA", "a.in:381 case 77: WA, expected 2, got 5 (stored at a.ans:77)");
        assertThat(table(Column.CASE_INDEX, Column.VERDICT, Column.GOT)).endsWith("null EXTRA 9");
        bitwalk("check", set, "--partitions", 7, "--update").expect(0);
        assertThat(set.resolve("a.ans")).content(UTF_8).isEqualTo("2\n".repeat(100));
    }

    @Test
    void anUpdateLeavesAloneWhatIsRightUnansweredOrUnpaired() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.out", "\177ELF\0\0\0\1");
        write("bad.in", Cases.PUZZLE.replace("7 8", "7 7") + Cases.PUZZLE);
        write("bad.ans", "1\n7\n");
        write("lost.ans", "5\n");
        write("right.in", Cases.PUZZLE);
        write("right.ans", " 2 \r\n");
        write("two.in", Cases.PUZZLE);
        write("two.txt", Cases.HIKE);
        Map<String, String> expected = Folder.contents(set);
        write(".bitwalk-draft-1f", "left by a kill");
        bitwalk("check", set, "--update").expect(1);
        assertThat(table(Column.SOURCE, Column.VERDICT))
                .startsWith("a.in MISSING", "bad.in null", "bad.in WA", "lost.ans EXTRA", "right.in AC");
        expected.putAll(Map.of("a.ans", "2\n", "two.in.ans", "2\n", "two.txt.ans", Cases.HIKE_ANSWERS));
        assertThat(Folder.contents(set)).isEqualTo(expected);
    }

    @Test
    void readsAnswersFromASiblingOrAnotherFolder() throws IOException {
        write("in/1", Cases.PUZZLE);
        write("out/1", "2");
        write("out/2", "2");
        bitwalk("check", set.resolve("in")).expect(1);
        assertThat(table(Column.SOURCE, Column.VERDICT)).containsExactly("../out/2 EXTRA", "1 AC");
        bitwalk("check", set.resolve("in/1")).expect(0);
        Path elsewhere = folder.resolve("elsewhere");
        bitwalk("check", set.resolve("in"), "--answers", elsewhere, "--update").expect(0);
        assertThat(Folder.contents(elsewhere)).isEqualTo(Map.of("1.ans", "2\n"));
        bitwalk("check", set.resolve("in"), "--answers", elsewhere).expect(0);
    }

    @Test
    void readsZipsAndParquetAndRefusesToUpdateThem() throws IOException {
        Path zip = Folder.zip(
                folder.resolve("t.zip"),
                "in/1",
                Cases.PUZZLE,
                "out/1",
                "2\n",
                "2.in",
                Cases.HIKE,
                "2.ans",
                "2\n",
                "__MACOSX/._2.in",
                "\0");
        bitwalk("check", zip).expect(1);
        assertThat(table(Column.SOURCE, Column.VERDICT))
                .containsExactly("t.zip/2.in AC", "t.zip/2.in MISSING", "t.zip/in/1 AC");
        Path made = folder.resolve("made");
        Cli.run("generate", "puzzle", "--count", 100, "--cases-per-file", 3, "--partitions", 1, "-o", made)
                .expect(0);
        assertThat(bitwalk("check", made, "--partitions", 5).expect(0).out()).contains("100 in 34 rows", "100 AC");
        bitwalk("check", zip, "--update").expect(2);
        bitwalk("check", made, "--update").expect(2);
    }

    @Test
    void anUpdateNeverOverwritesAFileNamedLikeAnInput() throws IOException {
        write("x.in", Cases.PUZZLE);
        Path copy = Folder.write(folder, "copy/x.in", Cases.PUZZLE).getParent();

        bitwalk("check", set, "--answers", copy, "--update").expect(0);
        assertThat(Folder.contents(copy)).isEqualTo(Map.of("x.in", Cases.PUZZLE, "x.ans", "2\n"));
        bitwalk("check", set, "--answers", copy).expect(0);
    }

    @Test
    void aFolderCalledInputFarAboveTheSetIsNoLayout() throws IOException {
        Path tests = write("input/contests/abc/x.in", Cases.PUZZLE).getParent();
        write("output/notes.md", "unrelated");
        bitwalk("check", tests, "--update").expect(0);
        assertThat(Folder.contents(set))
                .containsOnlyKeys("input/contests/abc/x.in", "input/contests/abc/x.ans", "output/notes.md");

        write("in/sub/y.txt", Cases.PUZZLE);
        write("out/sub/y.txt", "2\n");
        bitwalk("check", set.resolve("in/sub/y.txt")).expect(0);
    }

    @Test
    void onlyAnswersThatWereNotReadCountAsSkipped() throws IOException {
        for (String input : List.of("a.in", "b.in", "input1.txt", "sub/in/c")) {
            write(input, Cases.PUZZLE);
        }
        for (String answer : List.of("a.ans", "b.ans", "b.out", "output1.txt", "sub/out/c")) {
            write(answer, "2\n");
        }
        write("lib.a", "\177ELF\0\0\0\1");
        assertThat(bitwalk("check", set).expect(0).out()).contains("4 AC", "Skipped:   1 answer file, 1 binary\n");
    }

    @Test
    void theLetterCaseOfAnAnswersExtensionDoesNotMatter() throws IOException {
        write("x.in", Cases.PUZZLE);
        write("x.Ans", "2\n");
        assertThat(bitwalk("check", set).expect(0).out()).contains("1 AC");
    }

    @Test
    void anAnswerFileThatIsAWebPageAndHasNoInputGetsARow() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.ans", "2\n");
        write("lost.ans", "<html>5</html>");
        assertThat(bitwalk("check", set).expect(1).out()).contains("lost.ans: EXTRA", "RTF or HTML");
    }

    @Test
    void namesWhatItDidNotRead() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.ans", "2\n");
        write("a.out", "9\n");
        write("b.case", Cases.PUZZLE);
        write("cut.in", "0\n");
        write("cut.ans", "");
        write("stray.in", "1 1 1 1\na\n0\n");
        write("stray.ans", "0\n");
        Outcome outcome = bitwalk("check", set, "--strict").expect(0);
        assertThat(outcome.out()).contains("another extension\n  b.case\n", "Problems:  1 hike, 1 puzzle\n");
        assertThat(outcome.err())
                .contains("a.out: not read, since a.ans is the answer of a.in", "cut.in:1: the file has no case");
        assertThat(bitwalk("check", set.resolve("a.in"), set.resolve("a.ans"))
                        .expect(1)
                        .err())
                .contains("a.ans: read as an input");
        assertThat(bitwalk("check", set.resolve("stray.in"), "--problem", "puzzle")
                        .expect(1)
                        .out())
                .contains("the whole file reads cleanly if you use --problem hike");
    }

    @Test
    void anUpdateSaysWhereItLeavesAnOldAnswerOrStartsAFolder() throws IOException {
        write("in/x.in", Cases.PUZZLE);
        write("out/x.in", Cases.PUZZLE);
        assertThat(bitwalk("check", set, "--update").expect(0).err()).contains("out/x.in: left as it is");
        Cli.run("report", run).expect(0);
        assertThat(run.resolve("_report.html")).content(UTF_8).contains("test updated");
        assertThat(bitwalk("check", set, "--update", "--answers", folder.resolve("anz"))
                        .expect(0)
                        .err())
                .contains("anz is no folder; --update creates it");
    }

    @Test
    void aMissingAnswerFileIsListedOnceHoweverItsCasesAreSplit() throws IOException {
        write("a.in", Cases.PUZZLE.repeat(100));
        write("b.in", Cases.PUZZLE);
        write("b.ans", "7\n");
        assertThat(bitwalk("check", set, "--partitions", 7).expect(1).out())
                .contains("Findings:  101", "a.in:1 case 1: MISSING", "b.in:1 case 1: WA")
                .containsOnlyOnce(": MISSING");
    }

    @Test
    void repeatedCasesAreNamedAndAreNoFinding() throws IOException {
        write("a.in", Cases.HIKE);
        write("a.ans", Cases.HIKE_ANSWERS);
        write("b.in", "2 1 2 2\nxy\nyz\n");
        write("b.ans", "impossible");
        assertThat(bitwalk("check", set).expect(0).out())
                .contains("Repeats:   1 repeated case\n  b.in case 1 repeats a.in case 2\n");
        assertThat(Folder.manifest(run).path("counts").path("repeats").asInt()).isEqualTo(1);
    }

    @Test
    void theSummaryShowsWhatLeavesOutAFileWithNoCase() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.ans", "2");
        write("list.txt", "a b c");
        write("gen/[GEN]", "#!/bin/sh\n./gen 1\n");
        assertThat(bitwalk("check", set).expect(1).out())
                .contains("\n  --exclude 'gen/\\[GEN\\]' --exclude ./list.txt\n");
        bitwalk("check", set, "--exclude", "gen/\\[GEN\\]", "--exclude", "./list.txt")
                .expect(0);
    }
}
