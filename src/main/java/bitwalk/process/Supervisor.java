package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * Has a small resident Perl process fork the commands, time them and collect their {@code rusage}. A child of the JVM would
 * inherit the JVM's peak memory, and Java can't ask what an ended process took. On Linux the Perl process also adopts every
 * orphan, so none escapes being counted and killed. It runs inside the sandbox, whose cost is thus paid once and charged to
 * no command. {@code supervisor.pl} describes the protocol.
 */
final class Supervisor implements Closeable {
    /** A process that is starting holds all our open files for a moment, and a copy that is open can't be executed. */
    static final Object STARTING = new Object();

    /** Takes the folder as its first argument. */
    static final String DELETE_FOLDER = "command -p chmod -R u+rwx \"$1\"; command -p rm -rf \"$1\"";

    /** Sets the stack's limit, runs the script, and deletes the workspace even if this JVM is killed outright. */
    private static final String WRAPPER = """
            trap '' HUP INT TERM
            ulimit -S -s "$2" || ulimit -S -s "$(ulimit -H -s)"
            ulimit -S -c 0
            (shift 2; exec "$@")
            """ + DELETE_FOLDER;

    /** The numbers of wait4, setsid, prctl and clock_gettime on Linux, by {@code os.arch}. */
    private static final Map<String, List<String>> LINUX_CALLS = Map.of(
            "amd64", List.of("61", "112", "157", "228"),
            "aarch64", List.of("260", "157", "167", "113"),
            "riscv64", List.of("260", "157", "167", "113"),
            "ppc64le", List.of("114", "66", "171", "246"),
            "s390x", List.of("114", "66", "172", "260"));

    private static final List<String> MAC_CALLS = List.of("7", "147", "0", "0");
    private static final int PEAK_UNIT = SystemUtils.IS_OS_MAC ? 1 : 1024;
    private static final Charset FILE_NAMES = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    /** Longer than the script tries to kill a command. */
    private static final long PATIENCE_SECONDS = 60;

    private final boolean sandboxed;
    private final Process shell;
    private final DataOutputStream requests;
    private final BufferedReader replies;
    private @Nullable ProcessHandle perl;

    /**
     * How a command ended.
     *
     * @param status as a shell gives it, which is 128 and the number for a signal
     * @param late whether it was stopped at the limit on wall time
     */
    record Exit(int status, Usage usage, boolean late) {}

    /** Makes the workspace. Throws, with a message for the user, if this machine can't run the script. */
    Supervisor(Launch launch) throws IOException {
        Workspace space = launch.space();
        sandboxed = launch.sandbox() != null;
        ProcessBuilder builder = new ProcessBuilder(words(launch)).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment()
                .put(
                        "TMPDIR",
                        sandboxed ? "/tmp" : space.root().resolve(Workspace.TMP).toString());
        if (sandboxed) {
            builder.environment().put("XDG_CACHE_HOME", "/tmp");
        }
        builder.environment().putAll(launch.environment());
        space.restore();
        synchronized (STARTING) {
            shell = builder.start();
        }
        requests = new DataOutputStream(shell.getOutputStream());
        replies = shell.inputReader(UTF_8);
        String complaint = "";
        for (String line = replies.readLine(); !"ready".equals(line); line = replies.readLine()) {
            if (line == null) {
                close();
                throw new IOException("can't start a program: " + complaint);
            }
            complaint = line;
        }
    }

    private static List<String> words(Launch launch) throws IOException {
        List<String> calls = SystemUtils.IS_OS_MAC
                ? MAC_CALLS
                : SystemUtils.IS_OS_LINUX ? LINUX_CALLS.get(SystemUtils.OS_ARCH) : null;
        if (calls == null) {
            throw new IOException(
                    "bitwalk runs programs only on macOS, and on Linux for x86-64, ARM64, RISC-V, POWER or s390x");
        }
        Path perl = Environment.program("perl")
                .orElseThrow(
                        () -> new IOException(
                                "bitwalk needs Perl to run and measure programs, and there is no 'perl' on the PATH; install it"));
        Workspace space = launch.space();
        Limits limits = launch.limits();
        List<String> words = new ArrayList<>(List.of(
                "/bin/sh", "-c", WRAPPER, "sh", space.root().toString(), Long.toString(limits.stackBytes() >> 10)));
        if (launch.sandbox() != null) {
            words.addAll(launch.sandbox().prefix(space, launch.environment(), launch.command()));
        }
        words.addAll(List.of(
                perl.toString(),
                "-e",
                IOUtils.toString(requireNonNull(Supervisor.class.getResource("supervisor.pl")), UTF_8)));
        words.addAll(calls);
        Stream.of(
                        space.workingFolder(),
                        space.stream("in"),
                        space.stream("out"),
                        space.stream("errors"),
                        ProcessFiles.ERRORS_KEPT,
                        limits.wall().toNanos() / 1e9,
                        limits.idleOnly() ? 1 : 0)
                .forEach(argument -> words.add(argument.toString()));
        return words;
    }

    /** The process from which those of a command descend. Null once it has ended. */
    @Nullable
    ProcessHandle root() {
        if (perl == null) {
            // The script is the shell's child, or in a sandbox that of bubblewrap.
            perl = shell.children()
                    .flatMap(child -> sandboxed ? child.children() : Stream.of(child))
                    .findFirst()
                    .orElse(null);
        }
        return perl;
    }

    /**
     * Returns null if the command has killed the script, after which this supervisor is of no use. {@code mustStop} is asked
     * every 10 ms, with the processor time of the processes that the script has collected.
     */
    @Nullable
    Exit run(String command, LongPredicate mustStop) throws IOException {
        send(command.getBytes(FILE_NAMES));
        String leader = null;
        for (String line = replies.readLine();
                line != null && !line.isEmpty() && line.charAt(0) <= '9';
                line = replies.readLine()) {
            String[] figures = line.split(" ", -1);
            long cpuNanos = 1000 * Long.parseLong(figures[1]);
            if (figures.length > 2) {
                Usage usage =
                        new Usage(1000 * Long.parseLong(figures[3]), cpuNanos, PEAK_UNIT * Long.parseLong(figures[2]));
                return new Exit(Integer.parseInt(figures[0]), usage, figures[4].equals("1"));
            }
            // Only the latest reply is of interest.
            if (!replies.ready() && mustStop.test(cpuNanos)) {
                send(new byte[0]);
            }
            leader = figures[0];
        }
        if (leader != null && !sandboxed) {
            new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader)
                    .start()
                    .onExit()
                    .join();
        }
        return null;
    }

    /** Waits until the workspace is deleted. */
    @Override
    public void close() {
        IOUtils.closeQuietly(requests);
        shell.onExit()
                .completeOnTimeout(shell, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }

    private void send(byte[] request) {
        try {
            requests.writeInt(request.length);
            requests.write(request);
            requests.flush();
        } catch (IOException expected) {
            // The script has ended, which the next reply shows.
        }
    }
}
