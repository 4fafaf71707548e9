package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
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
import org.apache.commons.io.IOUtils;

/**
 * Runs shell commands under limits, one at a time. Input and output are files, so a program that never reads or never
 * stops writing can't block us.
 */
public final class Runner implements Closeable {
    /** The most output of one process, in bytes. */
    public static final int OUTPUT_LIMIT = 16 << 20;

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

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
            return Aftermath.of(exit, watch, wiring, errorFile);
        }
    }

    /** Returns when the command has ended or must be stopped. */
    private void await(LimitWatch watch, Feed.Wiring wiring, Path errorFile) throws IOException {
        try {
            while (!launcher.await(Math.min(POLL_NANOS, watch.nanosLeft()))) {
                if (cancelled.getAsBoolean()) {
                    throw new InterruptedIOException("the task was cancelled");
                }
                if (watch.mustStop() || Aftermath.isFlooded(wiring)) {
                    return;
                }
                if (errorFile.toFile().length() > Aftermath.ERRORS_KEPT) {
                    try (FileChannel errors = FileChannel.open(errorFile, StandardOpenOption.WRITE)) {
                        errors.truncate(Aftermath.ERRORS_KEPT);
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the task was cancelled");
        }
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
}
