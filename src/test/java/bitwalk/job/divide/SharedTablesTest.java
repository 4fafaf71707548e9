package bitwalk.job.divide;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.search.TableCache;
import bitwalk.search.TableFolder;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.File;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedTablesTest {
    private static final String NAME = "patterns-0123456789abcdef-6";

    private final TableFolder before = TableCache.OF_JVM.folder();

    @TempDir
    Path folder;

    private TableFolder own;

    @BeforeEach
    void giveThisExecutorAnEmptyFolder() {
        own = new TableFolder(folder.resolve("own"), 1 << 20);
        TableCache.OF_JVM.keepingIn(own);
    }

    @AfterEach
    void restore() {
        TableCache.OF_JVM.keepingIn(before);
    }

    private boolean leavesBuildingToOthers(String name) throws IOException {
        return new SharedTables(Location.local(folder.resolve("run")), name, 0).fetch(new Storage(new Configuration()));
    }

    @Test
    void anExecutorThatGetsTheTableBuildsNoneEvenIfItsOwnWasDamaged() throws IOException {
        assertThat(leavesBuildingToOthers("")).isTrue();
        LongBuffer table = LongBuffer.wrap(new long[] {1, 2, 3});
        own.store(NAME, "", List.of(table));
        Path file = own.path().resolve(NAME + ".table");
        Folder.write(folder, "run/" + NAME, Files.readAllBytes(file));
        Files.writeString(file, "this one is damaged");
        assertThat(own.load(NAME, "")).isNull();

        assertThat(leavesBuildingToOthers(NAME)).isTrue();
        assertThat(own.load(NAME, "")).isEqualTo(table);
    }

    @Test
    void anExecutorBuildsATableThatWasNeverShared() throws IOException {
        assertThat(leavesBuildingToOthers(NAME)).isFalse();
    }

    @Test
    void anExecutorBuildsATableThatItCannotRead() throws IOException {
        Files.createDirectories(folder.resolve("run/" + NAME));
        assertThat(leavesBuildingToOthers(NAME)).isFalse();
    }

    @Test
    void anExecutorBuildsATableThatCameDamaged() throws IOException {
        Folder.write(folder, "run/" + NAME, "this one is damaged");
        assertThat(leavesBuildingToOthers(NAME)).isTrue();
        assertThat(own.load(NAME, "")).isNull();
        assertThat(leavesBuildingToOthers(NAME)).isFalse();
    }

    @Test
    void withNoHomeToWriteInTablesAreKeptInSparksLocalFolder() throws Exception {
        Path boards = Folder.write(folder, "boards.in", Cases.file(Cases.recipe("board", "solvable", 16, 0), 200));
        Path local = Files.createDirectory(folder.resolve("local"));
        try (Child driver = new Child(
                folder,
                Map.of(
                        "HOME",
                        boards.resolve("home").toString(),
                        "XDG_CACHE_HOME",
                        "",
                        "SPARK_LOCAL_DIRS",
                        local.toString()),
                Child.java(folder.toString()),
                "bitwalk.cli.Main",
                List.of("solve", boards, "--problem", "board", "--master", "local[1]"))) {
            Child.until(
                    "a table is kept",
                    () -> hasTable(local.toFile()) || !driver.process().isAlive());
            assertThat(hasTable(local.toFile())).isTrue();
        }
    }

    /** Spark's own files come and go meanwhile. */
    private static boolean hasTable(File below) {
        File[] entries = below.listFiles();
        return entries == null
                ? below.getName().endsWith(".table")
                : Stream.of(entries).anyMatch(SharedTablesTest::hasTable);
    }
}
