package bitwalk.cli;

import bitwalk.job.engine.ExitStatus;
import bitwalk.text.Fault;
import bitwalk.text.Printable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the commands without Spark share: opening one local file or standard input, and wording what went wrong. */
abstract class OneFile {
    private final @Nullable String file;
    final Streams streams;

    /** Null or {@code -} means standard input. */
    OneFile(@Nullable String file, Streams streams) {
        this.file = "-".equals(file) ? null : file;
        this.streams = streams;
    }

    /** Does the command's work, and returns why it had to stop, or null. */
    abstract @Nullable Fault read(InputStream in, List<Fault> warnings) throws IOException;

    /** Returns the exit status. */
    final int run() {
        String name = file == null ? "<stdin>" : file;
        List<Fault> warnings = new ArrayList<>();
        try (InputStream opened = file == null ? null : new FileInputStream(file)) {
            Fault fault = read(opened == null ? streams.in() : opened, warnings);
            for (Fault warning : warnings) {
                streams.warn(warning.in(name));
            }
            if (fault != null) {
                streams.err().println(Printable.of(fault.in(name)));
            }
            return fault == null ? ExitStatus.OK : ExitStatus.FINDINGS;
        } catch (FileNotFoundException e) {
            boolean misspelt = name.contains("\uFFFD") && !new File(name).exists();
            streams.complain("can't read "
                    + (misspelt ? name + ": its name is not UTF-8; pass it on standard input" : e.getMessage()));
            return ExitStatus.CANNOT_START;
        } catch (StandardOutput.ReaderGoneException e) {
            return ExitStatus.FAILED;
        } catch (IOException e) {
            streams.complain(String.valueOf(e.getMessage()));
            return ExitStatus.FAILED;
        }
    }
}
