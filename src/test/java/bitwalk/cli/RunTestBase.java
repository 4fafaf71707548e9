package bitwalk.cli;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a folder of inputs and a place for a run. */
abstract class RunTestBase {
    @TempDir
    Path folder;

    Path set;
    Path run;

    @BeforeEach
    void nameFolders() {
        set = folder.resolve("set");
        run = folder.resolve("run");
    }

    /** Writes a file of the set. */
    @com.google.errorprone.annotations.CanIgnoreReturnValue
    Path write(String name, String content) throws IOException {
        return Folder.write(set, name, content);
    }

    /** Runs a command into {@link #run}, replacing any earlier run there. */
    Outcome bitwalk(Object... arguments) {
        return Cli.run(Child.words(arguments), "--output", run, "--overwrite");
    }

    /** Makes a stress run with two findings, whose file name and program's output are HTML, and returns its summary. */
    @com.google.errorprone.annotations.CanIgnoreReturnValue
    String stressWithMarkup(String format) throws IOException {
        write("<img src=x>" + "long".repeat(40) + ".in", Cases.HIKE);
        return bitwalk("stress", "hike", "--input", set, "--command", "echo '<script>0</script>'", "--format", format)
                .expect(1)
                .out();
    }

    List<String> table(Column... columns) throws IOException {
        return Folder.table(run, columns);
    }
}
