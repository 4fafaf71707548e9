package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.process.Execution;
import bitwalk.process.Runner;
import bitwalk.process.Sandbox;
import bitwalk.process.ShellWords;
import bitwalk.process.Termination;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds solutions, in a temporary folder that goes when this is closed or the JVM ends. */
public final class Build implements AutoCloseable {
    private static final int SECONDS_TO_STOP = 5;
    private static final Duration TIME_ALLOWED = Duration.ofMinutes(5);
    private static final int BYTES_READ = 1 << 16;
    private static final int LINES_SHOWN = 12;
    private static final int LINE_WIDTH = 200;

    /** The status of a shell that can't find a program. */
    private static final int NOT_FOUND = 127;

    private final Languages languages;
    private final Map<String, String> environment;
    private final boolean sandboxed;
    private final Path folder = Files.createTempDirectory("bitwalk-build-").toRealPath();
    private final ExecutorService compilers =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    private final Thread shutdownHook = new Thread(this::clean);

    /**
     * It has either a program or a failure.
     *
     * @param folder all that the program needs to run. It may be copied anywhere
     */
    public record Result(
            SolutionSource submission,
            Path folder,
            @Nullable Program program,
            @Nullable RefusedException failure) {}

    /** {@code environment} is that of the compilers. */
    public Build(Languages languages, Map<String, String> environment, boolean sandboxed) throws IOException {
        this.languages = languages;
        this.environment = environment;
        this.sandboxed = sandboxed;
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** Builds on all of this machine's cores. The results are in the order of the solutions. */
    public List<Result> all(List<SolutionSource> submissions) throws IOException {
        List<Future<Result>> futures = new ArrayList<>();
        for (SolutionSource submission : submissions) {
            Path own = folder.resolve(Integer.toString(futures.size()));
            futures.add(compilers.submit(() -> build(submission, own)));
        }
        List<Result> results = new ArrayList<>();
        try {
            for (Future<Result> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the build was cancelled");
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

    private Result build(SolutionSource submission, Path own) throws IOException {
        try {
            BuildFolder sources = BuildFolder.copy(submission, languages, own);
            Template build = sources.language().build();
            if (build != null) {
                String command = sources.fill(build)
                        .with("folder", own.toString())
                        .with("java", Program.jdkTool("java"))
                        .with("javac", Program.jdkTool("javac"))
                        .filled();
                Execution execution = Runner.once(
                        "exec 2>&1; cd " + ShellWords.quoted(own.toString()) + " || exit\n" + command,
                        environment,
                        TIME_ALLOWED,
                        sandboxed ? new Sandbox(sources.headers(), List.of(own)) : null);
                if (execution.termination() != Termination.SUCCESS) {
                    String cause = execution.status() == NOT_FOUND
                            ? "a program is missing; install it, or change the command in " + languages.file()
                            : execution.detail();
                    throw new RefusedException(
                            "can't build " + submission.name() + ": " + cause, excerpt(command, execution.output()));
                }
            }
            return new Result(submission, own, sources.program(), null);
        } catch (RefusedException e) {
            return new Result(submission, own, null, e);
        }
    }

    private void clean() {
        compilers.shutdownNow();
        try {
            compilers.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        FileUtils.deleteQuietly(folder.toFile());
    }

    /** The command, and the part of its output that shows the first error. */
    private static List<String> excerpt(String command, byte[] log) {
        List<String> lines = new String(log, 0, Math.min(log.length, BYTES_READ), UTF_8)
                .strip()
                .lines()
                .toList();
        List<String> details = new ArrayList<>(List.of("$ " + command));
        // Warnings may come first, and would push the error out of sight.
        int firstError = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("error"))
                .findFirst()
                .orElse(0);
        int from = firstError < LINES_SHOWN / 2 ? 0 : firstError;
        int to = Math.min(lines.size(), from + LINES_SHOWN);
        if (from > 0) {
            details.add("...");
        }
        lines.subList(from, to)
                .forEach(line -> details.add(StringUtils.abbreviate(line.replace('\t', ' '), LINE_WIDTH)));
        if (to < lines.size()) {
            details.add("...");
        }
        return details;
    }
}
