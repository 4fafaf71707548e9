package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults in tasks and files, on a local Spark that retries. */
class FaultsTest extends RunTestBase {
    private final AtomicBoolean struck = new AtomicBoolean();

    @BeforeEach
    void writeAnEarlierRun() throws IOException {
        write("a.in", Cases.PUZZLE.repeat(200));
        bitwalk("solve", set).expect(0);
    }

    @AfterEach
    void mendFileSystem() {
        FaultyFileSystem.reset();
        assertThat(struck).as("the fault struck").isTrue();
        assertThat(Folder.names(folder)).as("no lock is left").isSubsetOf(".run.bitwalk-work", "run", "set");
    }

    private Outcome onFaultyDisk(String command, Object... more) {
        return Cli.run(
                command,
                "faulty:" + set,
                "-o",
                "faulty:" + run,
                "--overwrite",
                "--format",
                "text",
                "--partitions",
                4,
                "--master",
                "local[2,3]",
                FaultyFileSystem.OPTIONS,
                Child.words(more));
    }

    @Test
    void aTaskThatFailsOnceAfterWritingRowsCountsOnce() throws IOException {
        List<String> expected = Folder.stableRows(run);
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.endsWith("pieces") && !struck.getAndSet(true)) {
                throw new IOException("a passing fault");
            }
        });
        assertThat(onFaultyDisk("solve").expect(0).out()).contains("200 in 1 file: 200 solved");
        assertThat(Folder.stableRows(run)).isEqualTo(expected);
        assertThat(run.resolve("answers/a.ans")).hasContent("2\n".repeat(200));
    }

    @ParameterizedTest
    @ValueSource(strings = {"part-00002.tsv", "_run.json", "_SUCCESS"})
    void aFailingWriteLeavesTheEarlierRun(String file) throws IOException {
        Map<String, String> earlier = Folder.contents(run);
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.endsWith(file)) {
                struck.set(true);
                throw new IOException("No space left on device");
            }
        });
        assertThat(onFaultyDisk("solve").expect(3).err())
                .contains("the job failed: No space left on device")
                .doesNotContain("\tat ");
        assertThat(Folder.contents(run)).isEqualTo(earlier);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInputThatChangesOrVanishesFailsTheRun(boolean vanishes) throws IOException {
        Map<String, String> earlier = Folder.contents(run);
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.endsWith(".tsv") && !struck.getAndSet(true)) {
                Files.delete(set.resolve("a.in"));
                if (!vanishes) {
                    write("a.in", Cases.PUZZLE.replace("7 8", "8 7").repeat(200));
                }
            }
        });
        assertThat(onFaultyDisk("solve").expect(3).err()).contains("a.in changed or vanished");
        assertThat(Folder.contents(run)).isEqualTo(earlier);
    }

    @Test
    void anUpdateThatFailsHalfWayLeavesEachFileOldOrNew() throws IOException {
        write("a.ans", "old");
        write("b.in", Cases.PUZZLE);
        write("b.ans", "old");
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.contains("set/.bitwalk-draft") && struck.getAndSet(true)) {
                throw new IOException("No space left on device");
            }
        });
        assertThat(onFaultyDisk("check", "--update").expect(3).err()).contains("not every answer file was updated");
        assertThat(Folder.contents(set))
                .hasSize(4)
                .containsEntry("a.ans", "2\n".repeat(200))
                .containsEntry("b.ans", "old");
        assertThat(Folder.contents(run.resolve("_replaced"))).isEqualTo(Map.of("a.ans", "old", "b.ans", "old"));
        assertThat(Folder.manifest(run).path("exit_status").asInt()).isEqualTo(3);
        assertThat(Folder.manifest(run).path("counts").path("mended").asInt()).isEqualTo(1);
        assertThat(run.resolve("_summary.txt"))
                .content(UTF_8)
                .contains("1 answer file replaced", "Left:      up to 1 answer file");
    }

    @Test
    void aDiskThatIsFullAtTheStartLeavesNoLock() {
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("write")) {
                struck.set(true);
                throw new IOException("No space left on device");
            }
        });
        assertThat(onFaultyDisk("solve").expect(2).err()).contains("No space left on device");
    }

    @Test
    void aTaskThatRunsOutOfMemorySaysHowToGetMore() {
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.endsWith(".tsv")) {
                struck.set(true);
                throw new OutOfMemoryError("Java heap space");
            }
        });
        assertThat(onFaultyDisk("solve").expect(3).err()).contains("out of memory", "-Xmx", "--executor-memory");
    }
}
