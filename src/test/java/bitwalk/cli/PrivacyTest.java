package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is made from private data is private. */
class PrivacyTest extends RunTestBase {
    private static void chmod(Path file, String mode) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    @Test
    void anOutputFolderKeepsItsMode() throws IOException {
        write("t.csv", "input\n1 2 0 3\n");
        Path fresh = Files.createDirectory(folder.resolve("new"));
        chmod(fresh, "rwx------");
        chmod(Files.createDirectory(run), "rwx--x---");
        bitwalk("solve", set, "--problem", "board").expect(0);
        bitwalk("regenerate", set, fresh, "--problem", "board").expect(0);
        assertThat(List.of(modeOf(run), modeOf(fresh))).containsExactly("rwx--x---", "rwx------");
    }

    @ParameterizedTest
    @CsvSource({
        "rwxr-xr-x, rw-r--r--, rwxr-xr-x, rw-r--r--",
        "rwxr-xr-x, rw-------, rwx------, rw-------",
        "rwxr-xr-x, rw-r-----, rwxr-x---, rw-r-----",
        "rwx------, rw-r--r--, rwx------, rw-------"
    })
    void runsAndNewAnswersAreNoMoreReadableThanTheirInputs(
            String inputFolder, String input, String runMode, String answer) throws IOException {
        chmod(write("in/a.in", Cases.PUZZLE), input);
        chmod(set.resolve("in"), inputFolder);
        assumeTrue(modeOf(Files.createDirectory(set.resolve("out"))).equals("rwxr-xr-x"), "the umask is 022");
        bitwalk("check", set, "--update").expect(0);
        assertThat(List.of(modeOf(run), modeOf(set.resolve("out/a.out")))).containsExactly(runMode, answer);
    }

    @Test
    void aWorkFolderIsClosedWhileItHoldsCopies() throws IOException {
        write("a.in", Cases.PUZZLE);
        String command = "ls -ld " + folder.resolve(".run.bitwalk-work") + " | cut -c 1-10";
        bitwalk("stress", "puzzle", "--input", set, "--command", command, "--no-shrink")
                .expect(1);
        assertThat(table(Column.GOT)).containsExactly("drwx------");
    }
}
