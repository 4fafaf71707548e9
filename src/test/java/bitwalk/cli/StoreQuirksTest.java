package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import bitwalk.testing.StoreFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on stores that keep fewer promises than a disk. */
class StoreQuirksTest extends RunTestBase {
    private static final String THEIR_LOCK = "another machine\n1\n1\nid\n";

    private Path lock;

    @BeforeEach
    void writeInput() throws IOException {
        write("a.in", Cases.PUZZLE);
        lock = folder.resolve(".run.bitwalk-lock");
    }

    @AfterEach
    void mendFileSystem() {
        FaultyFileSystem.reset();
    }

    private Outcome solveTo(String scheme) {
        return Cli.run("solve", set, "-o", scheme + ":" + run, StoreFileSystem.options(scheme));
    }

    @Test
    void theLoserOfARaceForTheLockLeavesTheWinnersLock() {
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("upload") && path.equals(lock.toString())) {
                Files.writeString(lock, THEIR_LOCK);
            }
        });
        assertThat(solveTo("gs").expect(2).err()).contains("a run on another machine holds the lock");
        assertThat(lock).hasContent(THEIR_LOCK);
    }

    @Test
    void aServerThatIgnoresConditionsBreaksNoLockAndIsNotTrustedWithTasksPuts() throws IOException {
        Files.writeString(lock, THEIR_LOCK);
        assertThat(solveTo("s3n").expect(2).err()).contains("holds the lock");
        assertThat(lock).hasContent(THEIR_LOCK);

        Files.delete(lock);
        List<String> parts = new CopyOnWriteArrayList<>();
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("upload") && path.endsWith(".parquet")) {
                parts.add(path);
            }
        });
        solveTo("s3n").expect(0);
        assertThat(parts).singleElement().asString().contains("/attempt-");
        assertThat(table(Column.ANSWER)).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"upload", "rename"})
    void aFailedUpdateLeavesTheOldAnswers(String failing) throws IOException {
        write("a.ans", "7\n");
        AtomicBoolean failed = new AtomicBoolean();
        FaultyFileSystem.setHook((operation, path) -> {
            boolean isNewContent = operation.equals("upload")
                    ? path.endsWith("/set/a.ans") || failing.equals("upload")
                    : operation.equals("rename") && !path.endsWith("a.ans");
            if (isNewContent && path.startsWith(set + "/") && !failed.getAndSet(true)) {
                throw new IOException("the connection was lost");
            }
        });
        Object[] update = {"check", "abfs:" + set, "--update", StoreFileSystem.options("abfs")};
        bitwalk(update).expect(3);
        assertThat(Folder.contents(set)).isEqualTo(Map.of("a.in", Cases.PUZZLE, "a.ans", "7\n"));
        bitwalk(update).expect(0);
        assertThat(Folder.contents(set)).isEqualTo(Map.of("a.in", Cases.PUZZLE, "a.ans", "2\n"));
    }
}
