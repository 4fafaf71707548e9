package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a shell command under limits, one process at a time. Input and output are files, so a program that never reads or
 * never stops writing can't block us.
 */
public final class Runner implements Closeable {
    /** The most output of one process, in bytes. */
    public static final int OUTPUT_LIMIT = 16 << 20;

    /** The status that a shell gives for SIGKILL. */
    private static final int KILLED = 128 + 9;

    private final Launch launch;
    private final Workspace space;
    private final BooleanSupplier cancelled;
    private final MemoryGuard guard;
    private @Nullable Supervisor supervisor;

    /** {@code cancelled} is asked every few milliseconds while a process runs. */
    public Runner(Launch launch, BooleanSupplier cancelled) {
        this(launch, cancelled, MemoryGuard.OF_THIS_MACHINE);
    }

    Runner(Launch launch, BooleanSupplier cancelled, MemoryGuard guard) {
        this.launch = launch;
        this.space = launch.space();
        this.cancelled = cancelled;
        this.guard = guard;
        if (launch.files() != null) {
            space.leaveOut(launch.files().in());
            space.leaveOut(launch.files().out());
        }
    }

    /** The shell's complaint, if it can't parse the command. Runs nothing. */
    public static Optional<String> whyMalformed(String command) throws IOException {
        if (command.isBlank()) {
            return Optional.of("it is empty");
        }
        Process shell = new ProcessBuilder("/bin/sh", "-n", "-c", command)
                .redirectErrorStream(true)
                .start();
        String complaint = new String(shell.getInputStream().readAllBytes(), UTF_8).strip();
        return shell.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(complaint);
    }

    /** Why this machine can't run programs, in this sandbox or with none, if it can't. */
    public static Optional<String> whyUnable(@Nullable Sandbox sandbox) {
        try {
            return Optional.ofNullable(
                    once("true", Environment.SMALL.variables(List.of()), Duration.ofMinutes(1), sandbox)
                            .detail());
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Runs a command that needs no input, in an empty workspace. An interrupt ends it. */
    public static Execution once(
            String command, Map<String, String> environment, Duration wall, @Nullable Sandbox sandbox)
            throws IOException {
        Launch launch = new Launch(
                command, Workspace.holding(Map.of(), Map.of()), environment, Limits.ofWall(wall), null, sandbox);
        try (Runner runner = new Runner(launch, () -> false)) {
            return runner.run("", new byte[0]);
        }
    }

    /**
     * Runs the command to its end or to a limit. No process that it started is left afterwards.
     *
     * @param arguments are appended to the command
     * @throws InterruptedIOException if the task is cancelled
     */
    public Execution run(String arguments, byte[] input) throws IOException {
        if (supervisor == null) {
            supervisor = new Supervisor(launch);
        } else {
            space.restore();
        }
        IoFiles files = launch.files();
        Path folder = space.workingFolder();
        Files.write(space.stream("in"), files == null ? input : new byte[0], StandardOpenOption.CREATE_NEW);
        if (files != null) {
            Files.write(folder.resolve(files.in()), input, StandardOpenOption.CREATE_NEW);
        }
        ProcessFiles written = new ProcessFiles(
                files == null ? space.stream("out") : folder.resolve(files.out()),
                space.stream("out"),
                space.stream("errors"));
        LimitMonitor monitor = new LimitMonitor(launch.limits(), supervisor::root, guard);
        Supervisor.Exit exit = supervisor.run(
                launch.command() + arguments, ended -> isCancelled() || monitor.mustStop(ended) || written.isFlooded());
        if (isCancelled()) {
            throw new InterruptedIOException("the task was cancelled");
        }
        if (exit == null) {
            close();
            Usage none = new Usage(0, null, null);
            return new Execution(
                    new byte[0], new byte[0], Termination.ERROR, KILLED, "killed with its supervisor", none);
        }
        return written.of(exit, monitor);
    }

    @Override
    public void close() {
        if (supervisor != null) {
            supervisor.close();
            supervisor = null;
        }
    }

    private boolean isCancelled() {
        return cancelled.getAsBoolean() || Thread.currentThread().isInterrupted();
    }
}
