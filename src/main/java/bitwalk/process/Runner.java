package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Runs shell commands under limits, one at a time. Input and output are files, so a program that never reads or never
 * stops writing can't block us.
 */
public final class Runner implements Closeable {
    /** The most output of one process, in bytes. */
    public static final int OUTPUT_LIMIT = 16 << 20;

    private static final int ERRORS_KEPT = 2000;
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final Pattern SHELL_REFUSAL = Pattern.compile(
            "not found|No such file|Permission denied|[Cc]annot execute|Exec format error|[Ii]s a directory|error while loading shared");

    private final Limits limits;
    private final Workplace workplace;
    private final Feed feed;
    private final BooleanSupplier cancelled;
    private final Function<Path, Launcher> launchers;
    private final MemoryGuard guard;
    private final Scratch scratch;
    private final Thread shutdownHook = new Thread(this::clean);
    private volatile Launcher launcher;
    private long runs;

    /**
     * @param hiddenVariables those of our environment that the commands don't get
     * @param cancelled is asked every few milliseconds while a process runs
     */
    public Runner(
            Limits limits, Workplace workplace, Feed feed, List<String> hiddenVariables, BooleanSupplier cancelled)
            throws IOException {
        this(
                limits,
                workplace,
                feed,
                cancelled,
                folder -> Supervisor.open(hiddenVariables, folder).orElseGet(() -> new ShellLauncher(hiddenVariables)),
                MemoryGuard.OF_THIS_MACHINE);
    }

    Runner(
            Limits limits,
            Workplace workplace,
            Feed feed,
            BooleanSupplier cancelled,
            Function<Path, Launcher> launchers,
            MemoryGuard guard)
            throws IOException {
        this.limits = limits;
        this.workplace = workplace;
        this.feed = feed;
        this.cancelled = cancelled;
        this.launchers = launchers;
        this.guard = guard;
        this.scratch = new Scratch(Files.createTempDirectory("bitwalk-command-").toAbsolutePath());
        this.launcher = launchers.apply(scratch.folder());
        if (limits.memoryBytes() != null && !launcher.measuresMemory() && !ProcMeter.AVAILABLE) {
            clean();
            throw new IOException(
                    "can't measure memory on this machine; --memory-limit needs Linux, or macOS with perl");
        }
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** The shell's complaint, if it can't parse the command. Runs nothing. */
    public static Optional<String> whyMalformed(String command) throws IOException {
        if (command.isBlank()) {
            return Optional.of("it is empty");
        }
        Process shell = new ProcessBuilder("sh", "-n", "-c", command)
                .redirectErrorStream(true)
                .start();
        String complaint = new String(shell.getInputStream().readAllBytes(), UTF_8).strip();
        return shell.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(complaint);
    }

    /**
     * Runs the command to its end or to a limit. No process that it started is left afterwards.
     *
     * @throws InterruptedIOException if the task is cancelled
     */
    public Execution run(String command, byte[] input) throws IOException {
        if (!launcher.isUsable()) {
            launcher.close();
            launcher = launchers.apply(scratch.folder());
        }
        try (Scratch own = new Scratch(Files.createDirectory(scratch.folder().resolve(Long.toString(runs++))))) {
            Path folder = workplace.prepare(own.folder().resolve("work"));
            Feed.Wiring wiring = feed.connect(input, folder, own.folder());
            Path errorFile = Files.createFile(own.folder().resolve("err"));
            launcher.start(
                    new Launcher.Request(command, folder, wiring.standardInput(), wiring.standardOutput(), errorFile));
            LimitWatch watch;
            Launcher.Exit exit;
            try {
                ProcessHandle root = launcher.root();
                watch = new LimitWatch(limits, ProcMeter.AVAILABLE ? new ProcMeter(root) : Meter.portable(root), guard);
                await(watch, wiring, errorFile);
            } finally {
                exit = launcher.finish();
            }
            return outcome(exit, watch, wiring, new String(head(errorFile, ERRORS_KEPT), UTF_8).strip());
        }
    }

    /** Returns when the command has ended or must be stopped. */
    private void await(LimitWatch watch, Feed.Wiring wiring, Path errorFile) throws IOException {
        try {
            while (!launcher.await(Math.min(POLL_NANOS, watch.nanosLeft()))) {
                if (cancelled.getAsBoolean()) {
                    throw new InterruptedIOException("the task was cancelled");
                }
                if (watch.mustStop() || isFlooded(wiring)) {
                    return;
                }
                if (errorFile.toFile().length() > ERRORS_KEPT) {
                    try (FileChannel errors = FileChannel.open(errorFile, StandardOpenOption.WRITE)) {
                        errors.truncate(ERRORS_KEPT);
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the task was cancelled");
        }
    }

    private static Execution outcome(Launcher.Exit exit, LimitWatch watch, Feed.Wiring wiring, String errors)
            throws IOException {
        Usage usage = watch.complete(exit.usage());
        if (isFlooded(wiring)) {
            String detail = "printed more than " + (OUTPUT_LIMIT >> 20) + " MB";
            return new Execution(head(wiring.output(), ERRORS_KEPT), errors, Ending.OUTPUT_LIMIT, detail, usage);
        }
        byte[] output = head(wiring.output(), OUTPUT_LIMIT);
        LimitWatch.Breach breach = watch.breach(usage);
        if (breach != null) {
            return new Execution(output, errors, breach.ending(), breach.detail(), usage);
        }
        if (exit.status() != 0) {
            boolean refused = (exit.status() == 126 || exit.status() == 127)
                    && SHELL_REFUSAL.matcher(errors).find();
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

    private static boolean isFlooded(Feed.Wiring wiring) {
        return wiring.output().toFile().length() > OUTPUT_LIMIT
                || wiring.standardOutput().toFile().length() > OUTPUT_LIMIT;
    }

    private static boolean isReadable(Path file) {
        return Files.isRegularFile(file) && Files.isReadable(file);
    }

    @Override
    public void close() {
        clean();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException expected) {
            // The JVM is going down, and the hook finds nothing left to do.
        }
    }

    private void clean() {
        launcher.close();
        IOUtils.closeQuietly(scratch);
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
