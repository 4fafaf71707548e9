package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What {@code check --update} must not lose: backups, links and owners. */
class UpdateTest extends RunTestBase {
    private static final String SOLVED = "0\n1 2 3 4 5 6 7 8\n";

    private void link(String name, String target) throws IOException {
        Files.createDirectories(set.resolve(name).getParent());
        Files.createSymbolicLink(set.resolve(name), Path.of(target));
    }

    @Test
    void noOverwriteDropsABackup() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.ans", "71");
        bitwalk("check", set, "--update").expect(0);
        assertThat(bitwalk("check", set, "--update").expect(0).err()).contains("backups (1) stay");
        for (int time = 0; time < 2; time++) {
            write("a.ans", "72");
            bitwalk("check", set, "--update").expect(0);
        }
        bitwalk("generate", "puzzle", "--count", 1).expect(0);
        assertThat(Folder.contents(run.resolve("_replaced"))).isEqualTo(Map.of("a.ans", "72", "a~2.ans", "71"));

        Files.delete(run.resolve("_replaced/a.ans"));
        bitwalk("solve", set).expect(0);
        assertThat(Folder.contents(run.resolve("_replaced"))).containsOnlyKeys("a~2.ans");
    }

    @Test
    void eachRealFileIsMendedOnceAndLinksStayUnlessTheyMustGo() throws IOException {
        Path outside = Folder.write(folder, "outside.ans", "old");
        for (String group : List.of(
                "a-chain", "a-link", "a-real", "b-differs", "c-outside", "d-store", "e-dangling", "f-real", "h-real")) {
            write(group + "/1.in", group.equals("b-differs") ? SOLVED : Cases.PUZZLE);
        }
        write("a-real/1.ans", "old");
        link("a-link/1.ans", "../a-real/1.ans");
        link("a-chain/1.ans", "../a-link/1.ans");
        link("b-differs/1.ans", "../a-real/1.ans");
        link("c-outside/1.ans", outside.toString());
        write("store/expected.bin", "old");
        link("d-store/1.ans", "../store/expected.bin");
        link("e-dangling/1.ans", "/no/such/folder/1.ans");
        // This link is right today, and would be wrong once its target is mended.
        write("f-real/1.ans", "0\n");
        write("g-right/1.in", SOLVED);
        link("g-right/1.ans", "../f-real/1.ans");
        // And this one is wrong, but its target is right for another input.
        write("h-real/1.ans", "2\n");
        write("i-wrong/1.in", SOLVED);
        link("i-wrong/1.ans", "../h-real/1.ans");

        bitwalk("check", set, "--update").expect(0);

        assertThat(Folder.names(set).stream().filter(group -> Files.isSymbolicLink(set.resolve(group + "/1.ans"))))
                .containsExactly("a-chain", "a-link", "d-store");
        assertThat(outside).hasContent("old");
        assertThat(Folder.contents(run.resolve("_replaced")))
                .containsEntry("a-real/1.ans", "old")
                .doesNotContainKey("a-link/1.ans");
        assertThat(bitwalk("check", set).expect(0).out()).contains("11 AC");
    }

    @Test
    void aLinkThroughALinkThatMustGoKeepsItsOwnAnswer() throws IOException {
        write("a.in", Cases.PUZZLE);
        write("a.ans", "old");
        write("b.in", SOLVED);
        link("b.ans", "a.ans");
        write("c.in", Cases.PUZZLE);
        link("c.ans", "b.ans");
        write("d.in", SOLVED + SOLVED);
        link("d.ans", "b.ans");

        bitwalk("check", set, "--update").expect(0);

        assertThat(bitwalk("check", set).expect(0).out()).contains("5 AC");
    }

    @Test
    void aMendedFileKeepsItsOwnerAndMode() throws IOException {
        write("a.in", Cases.PUZZLE);
        Path answer = write("a.ans", "old");
        Files.setPosixFilePermissions(answer, PosixFilePermissions.fromString("rw-------"));
        if (System.getProperty("user.name").equals("root")) {
            Files.setAttribute(answer, "unix:uid", 1000);
            Files.setAttribute(answer, "unix:gid", 1000);
        }
        Map<String, Object> before = Files.readAttributes(answer, "unix:uid,gid,mode");

        bitwalk("check", set, "--update").expect(0);

        assertThat(answer).hasContent("2\n");
        assertThat(Files.readAttributes(answer, "unix:uid,gid,mode")).isEqualTo(before);
    }

    @Test
    void onlyMissingSolvesNothingThatHasAnAnswer() throws IOException {
        for (String name : List.of("wrong", "blank", "none")) {
            write(name + ".in", Cases.PUZZLE);
        }
        write("wrong.ans", "9\n");
        write("blank.ans", "");
        assertThat(bitwalk("check", set, "--update", "--only-missing").expect(0).out())
                .contains("2 in 2 files", "1 test that has its answer");
        assertThat(Folder.contents(set))
                .containsAllEntriesOf(Map.of("wrong.ans", "9\n", "blank.ans", "2\n", "none.ans", "2\n"));
        assertThat(bitwalk("check", set, "--update", "--only-missing").expect(0).out())
                .contains("0 in 0 files");
    }

    @Test
    void nothingIsReplacedWhereAFileMayMeanSomethingElse() throws IOException {
        write("joined.in", Cases.HIKE + Cases.HIKE);
        write("joined.ans", Cases.HIKE_ANSWERS.repeat(2));
        write("boards.in", "0 1 2 3 4 5 6 7 8\n0 8 7 6 5 4 3 2 1\n");
        write("boards.ans", "22\n28\n");
        write("tabs.in", "0 1 2 3 4 5 6 7 8\n0 8 7 6 5 4 3 2 1\n".replace(' ', '\t'));
        write("tabs.ans", "22\n28\n");
        write("built_in.txt", Cases.HIKE);
        write("built_out.txt", "A puzzle\n" + Cases.PUZZLE);
        Map<String, String> before = Folder.contents(set);

        assertThat(bitwalk("check", set, "--update").expect(1).out())
                .contains(
                        "--problem board", "1 file with a case or no text in place of answers", "\n  built_out.txt\n");
        assertThat(table(Column.ERROR)).anyMatch(error -> error.startsWith("joined.in:9: a case follows the end mark"));
        assertThat(Folder.contents(set)).isEqualTo(before);
    }

    @Test
    void storedMovesAreNeverReplacedByTheirNumber() throws IOException {
        write("a.in", "1 2 3 4 0 6 7 5 8\n");
        for (String moves : List.of("2 DR\n", "dr\n", "2 5:5 8:8\n", "2 D,R\n", "2 5:5, 8:8,\n")) {
            write("a.ans", moves);
            assertThat(bitwalk("check", set, "--update", "--problem", "board")
                            .expect(1)
                            .out())
                    .contains("a.in holds moves", "nothing is written");
            assertThat(set.resolve("a.ans")).hasContent(moves);
        }
        Path table = Folder.write(folder, "t.csv", "input,output\n1 2 0 3,R\n");
        assertThat(bitwalk("regenerate", table, folder.resolve("new.csv"), "--problem", "board")
                        .expect(1)
                        .out())
                .contains("holds moves");
        assertThat(folder.resolve("new.csv")).doesNotExist();
    }

    @Test
    void aWrongCountOfCasesIsAFindingInASplitFileToo() throws IOException {
        write("cut.in", "60\n" + Cases.PUZZLE.repeat(50));
        write("cut.ans", "2\n".repeat(60));

        assertThat(bitwalk("check", set, "--update", "--skip-count", "--partitions", 4)
                        .expect(1)
                        .out())
                .contains("50 AC", "the count says 60 cases, and the file has 50");
        assertThat(set.resolve("cut.ans")).hasContent("2\n".repeat(60));
    }

    @Test
    void answersThatAreRightForTheOtherGoalStay() throws IOException {
        write("a.in", "1 0 2 3 4 5 6 7 8\n1 2 0 3 4 5 6 7 8\n0 2 1 3 4 5 6 7 8\n");
        write("a.ans", "1\n2\n-1\n");
        write("b.in", "3 1 2 0 4 5 6 7 8\n");
        write("b.ans", "1\n");
        write("new.in", "1 0 2 3\n");
        Map<String, String> before = Folder.contents(set);
        assertThat(bitwalk("check", set, "--update", "--problem", "board")
                        .expect(1)
                        .out())
                .contains("seem right with --problem board --empty-first, so nothing is written");
        assertThat(Folder.contents(set)).isEqualTo(before);

        Path table = Folder.write(folder, "t.csv", "input,output\n1 0 2 3,1\n1 2 0 3 4 5 6 7 8,2\n");
        assertThat(bitwalk("regenerate", table, folder.resolve("new.csv"), "--problem", "board")
                        .expect(1)
                        .out())
                .contains("--empty-first");
        assertThat(folder.resolve("new.csv")).doesNotExist();

        // One answer that fits the other goal by chance is no reason, where others fit this one.
        write("a.in", "1 2 3 4 5 6 7 0 8\n");
        write("a.ans", "1\n");
        bitwalk("check", set, "--update", "--problem", "board").expect(0);
        assertThat(set.resolve("b.ans")).hasContent("21\n");
    }

    @Test
    void aWrongAnswerThatIsNamedLikeAnInputIsReplacedAndItsBackupStaysPrivate() throws IOException {
        write("in/a.in", Cases.PUZZLE);
        Files.setPosixFilePermissions(write("out/a.in", "7\n"), PosixFilePermissions.fromString("rw-------"));

        bitwalk("check", set, "--update").expect(0);
        assertThat(Folder.contents(set.resolve("out"))).isEqualTo(Map.of("a.in", "2\n"));
        assertThat(Files.getPosixFilePermissions(run.resolve("_replaced/out/a.in")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
