package bitwalk.process;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/**
 * Tells from the files that a process left how it ended.
 *
 * @param output where its answer is, which may be its {@code standardOutput}
 */
record ProcessFiles(Path output, Path standardOutput, Path standardError) {
    /** How many bytes of standard error are kept. */
    static final int ERRORS_KEPT = 1 << 16;

    /** The names of the signals from 1 to 31. */
    private static final List<String> SIGNALS = List.of((SystemUtils.IS_OS_MAC
                    ? "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM URG STOP TSTP CONT CHLD TTIN TTOU IO XCPU XFSZ VTALRM PROF WINCH INFO USR1 USR2"
                    : "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
            .split(" ", -1));

    private static final int FLOOD_KEPT = 2000;
    private static final Pattern SHELL_REFUSAL = Pattern.compile(
            "not found|No such file|Permission denied|[Cc]annot execute|Exec format error|[Ii]s a directory|error while loading shared");

    /** What Java and the dynamic linker say of a program that was built for a later version of theirs. */
    private static final Pattern RUNTIME_TOO_OLD =
            Pattern.compile("UnsupportedClassVersionError|version `[^']+' not found");

    Execution of(Supervisor.Exit exit, LimitMonitor watch) throws IOException {
        byte[] errors = head(standardError, ERRORS_KEPT);
        int status = exit.status();
        Usage usage = watch.complete(exit.usage());
        if (isFlooded()) {
            String detail = "printed more than " + (Runner.OUTPUT_LIMIT >> 20) + " MB";
            return new Execution(head(output, FLOOD_KEPT), errors, Termination.OUTPUT_LIMIT, status, detail, usage);
        }
        byte[] printed = head(output, Runner.OUTPUT_LIMIT);
        LimitMonitor.Breach breach = watch.breach(usage, exit.late());
        if (breach != null) {
            return new Execution(printed, errors, breach.termination(), status, breach.detail(), usage);
        }

        if (status != 0) {
            String said = Execution.textOf(errors);
            boolean refused = switch (status) {
                case 126, 127 -> SHELL_REFUSAL.matcher(said).find();
                case 1 -> RUNTIME_TOO_OLD.matcher(said).find();
                default -> false;
            };
            String end = status > 128 && status < 160
                    ? "killed by signal " + (status - 128) + " (SIG" + SIGNALS.get(status - 129) + ")"
                    : "exit status " + status;
            Termination termination = refused ? Termination.NOT_STARTED : Termination.ERROR;
            String detail = said.isEmpty() ? end : end + "; standard error: " + said;
            return new Execution(printed, errors, termination, status, detail, usage);
        }
        if (printed.length == 0 && !isReadable(output)) {
            String detail = "wrote no file " + output.getFileName()
                    + (standardOutput.toFile().length() > 0
                            ? "; what it printed on standard output doesn't count"
                            : "");
            return new Execution(printed, errors, Termination.NO_OUTPUT, status, detail, usage);
        }
        return new Execution(printed, errors, Termination.SUCCESS, status, null, usage);
    }

    boolean isFlooded() {
        return output.toFile().length() > Runner.OUTPUT_LIMIT
                || standardOutput.toFile().length() > Runner.OUTPUT_LIMIT;
    }

    /** A link doesn't count, since we would read through it what the sandbox hides. */
    private static boolean isReadable(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(file);
    }

    private static byte[] head(Path file, int limit) throws IOException {
        int length = (int) Math.min(limit, file.toFile().length());
        if (length == 0 || !isReadable(file)) {
            return new byte[0];
        }
        try (InputStream in = new FileInputStream(file.toFile())) {
            return in.readNBytes(length);
        }
    }
}
