package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells from what a process left behind how it ended. */
final class Aftermath {
    /** How many bytes of standard error are kept. */
    static final int ERRORS_KEPT = 2000;

    private static final int FLOOD_KEPT = 2000;
    private static final Pattern SHELL_REFUSAL = Pattern.compile(
            "not found|No such file|Permission denied|[Cc]annot execute|Exec format error|[Ii]s a directory|error while loading shared");

    /** What Java and the dynamic linker say of a program that was built for a later version of theirs. */
    private static final Pattern RUNTIME_TOO_OLD =
            Pattern.compile("UnsupportedClassVersionError|version `[^']+' not found");

    private Aftermath() {}

    static Execution of(Launcher.Exit exit, LimitWatch watch, Feed.Wiring wiring, Path errorFile) throws IOException {
        String errors = new String(head(errorFile, ERRORS_KEPT), UTF_8).strip();
        Usage usage = watch.complete(exit.usage());
        if (isFlooded(wiring)) {
            String detail = "printed more than " + (Runner.OUTPUT_LIMIT >> 20) + " MB";
            return new Execution(head(wiring.output(), FLOOD_KEPT), errors, Ending.OUTPUT_LIMIT, detail, usage);
        }
        byte[] output = head(wiring.output(), Runner.OUTPUT_LIMIT);
        LimitWatch.Breach breach = watch.breach(usage);
        if (breach != null) {
            return new Execution(output, errors, breach.ending(), breach.detail(), usage);
        }
        if (exit.status() != 0) {
            boolean refused = switch (exit.status()) {
                case 126, 127 -> SHELL_REFUSAL.matcher(errors).find();
                case 1 -> RUNTIME_TOO_OLD.matcher(errors).find();
                default -> false;
            };
            return new Execution(
                    output, errors, refused ? Ending.NOT_STARTED : Ending.ERROR, exit.describe(errors), usage);
        }
        if (!isReadable(wiring.output())) {
            boolean printed = wiring.standardOutput().toFile().length() > 0;
            String detail = "wrote no file " + wiring.output().getFileName()
                    + (printed ? "; what it printed on standard output doesn't count" : "");
            return new Execution(output, errors, Ending.NO_OUTPUT, detail, usage);
        }
        return new Execution(output, errors, Ending.SUCCESS, null, usage);
    }

    static boolean isFlooded(Feed.Wiring wiring) {
        return wiring.output().toFile().length() > Runner.OUTPUT_LIMIT
                || wiring.standardOutput().toFile().length() > Runner.OUTPUT_LIMIT;
    }

    private static boolean isReadable(Path file) {
        return Files.isRegularFile(file) && Files.isReadable(file);
    }

    private static byte[] head(Path file, int limit) throws IOException {
        if (!isReadable(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(limit);
        }
    }
}
