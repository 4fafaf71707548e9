package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Which files an INPUT stands for, and what is said of those that can't be read. */
class FindingInputsTest extends RunTestBase {
    @AfterEach
    void mendFileSystem() {
        FaultyFileSystem.reset();
    }

    @Test
    void twoStarsMatchFoldersAtAnyDepth() throws IOException {
        for (String name : List.of("a.in", "one/b.in", "one/two/c.in", "one/two/d.txt", "one/.git/e.in")) {
            write(name, Cases.PUZZLE);
        }
        Files.createSymbolicLink(set.resolve("one/two/loop"), set.resolve("one/two"));
        assertThat(bitwalk("solve", set + "/**/*.in").expect(0).out()).contains("Skipped:   1 dot file or folder\n");
        assertThat(table(Column.SOURCE)).containsExactly("a.in", "one/b.in", "one/two/c.in", "one/two/loop/c.in");
    }

    @Test
    void filesBesideParquetAreCounted() throws IOException {
        Cli.run("generate", "puzzle", "--count", 2, "--partitions", 1, "-o", folder.resolve("made"))
                .expect(0);
        Folder.write(set, "a.parquet", Files.readAllBytes(folder.resolve("made/part-00000.parquet")));
        write("_SUCCESS", "");
        write("more.csv", "split,rows\ntrain,2\n");
        assertThat(bitwalk("solve", set).expect(0).out())
                .contains("2 in 2 rows", "1 file without the input column, 1 marker or work file", "  more.csv\n");

        write("_first.in", Cases.PUZZLE);
        bitwalk("solve", set).expect(1);
        assertThat(table(Column.SOURCE)).contains("_first.in");
    }

    @Test
    void aRunWithoutInputsSaysWhichRunsHaveThem() throws IOException {
        Path tested = folder.resolve("tested");
        Cli.run("stress", "puzzle", "--input", write("a.in", Cases.PUZZLE), "--format", "text", "-o", tested)
                .expect(0);
        assertThat(bitwalk("solve", tested).expect(2).err())
                .contains("holds no inputs; only runs of generated cases, and Parquet runs of stress, do");
    }

    @Test
    void aZipThatCannotBeOpenedIsNotCalledDamaged() throws IOException {
        bitwalk("solve", Files.createSymbolicLink(folder.resolve("gone.zip"), folder.resolve("nothing")))
                .expect(1);
        assertThat(table(Column.ERROR)).singleElement().asString().startsWith("gone.zip:1: can't read");
    }

    @Test
    void aFolderThatMayNotBeListedIsRefused() throws IOException {
        write("a.in", Cases.PUZZLE);
        Path secret = Files.createDirectory(folder.resolve("secret"));
        deny("list");
        assertThat(bitwalk("solve", "faulty:" + secret, FaultyFileSystem.OPTIONS)
                        .expect(2)
                        .err())
                .contains("can't list", "secret: permission denied");
        assertThat(bitwalk("check", set, "--answers", "faulty:" + secret, FaultyFileSystem.OPTIONS)
                        .expect(2)
                        .err())
                .contains("can't list", "secret: permission denied");
    }

    @Test
    void aFileThatMayNotBeReadGetsARow() throws IOException {
        write("secret.in", Cases.PUZZLE);
        write("secret-orphan.ans", "2\n");
        deny("open");
        bitwalk(
                        "check",
                        "faulty:" + set,
                        "faulty:" + write("secret.parquet", "long enough to have a footer"),
                        FaultyFileSystem.OPTIONS)
                .expect(1);
        assertThat(table(Column.ERROR, Column.DETAIL)).hasSize(3).allMatch(row -> row.contains("(Permission denied)"));
    }

    /** Refuses as HDFS does. */
    private static void deny(String denied) {
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals(denied) && path.contains("secret")) {
                throw new AccessControlException("user=guest, access=READ");
            }
        });
    }
}
