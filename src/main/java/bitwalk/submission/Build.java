package bitwalk.submission;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** Solutions that have been built, in a temporary folder that goes when this is closed or the JVM ends. */
public final class Build implements AutoCloseable {
    private static final int SECONDS_TO_STOP = 5;

    private final Path folder;
    private final List<Template> commands = new ArrayList<>();
    private final ExecutorService compilers =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    private final Thread shutdownHook = new Thread(this::clean);

    private Build() throws IOException {
        folder = Files.createTempDirectory("bitwalk-build-").toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** Builds on all of this machine's cores, and refuses the first solution in the list that doesn't build. */
    public static Build of(List<Submission> submissions, Languages languages) throws IOException {
        Build build = new Build();
        try {
            build.compileAll(submissions, languages);
            return build;
        } catch (IOException | RuntimeException e) {
            build.close();
            throw e;
        }
    }

    /** All that the solutions need to run. It may be copied anywhere. */
    public Path folder() {
        return folder;
    }

    public Programs programs() {
        return new Programs(commands);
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

    private void compileAll(List<Submission> submissions, Languages languages) throws IOException {
        List<Future<Template>> results = new ArrayList<>();
        for (Submission submission : submissions) {
            Path own = Programs.folderOf(results.size(), folder);
            results.add(compilers.submit(() -> compile(submission, languages, own)));
        }
        compilers.shutdown();
        try {
            for (Future<Template> result : results) {
                commands.add(result.get());
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the build was cancelled");
        }
    }

    /** Returns the command that runs it. */
    private static Template compile(Submission submission, Languages languages, Path folder) throws IOException {
        BuildFolder sources = BuildFolder.copy(submission, languages, folder);
        Template build = sources.language().build();
        if (build != null) {
            String command = sources.fill(build)
                    .with("folder", folder.toString())
                    .with("java", Jdk.tool("java"))
                    .with("javac", Jdk.tool("javac"))
                    .filled();
            new Compilation(submission, command, folder, languages).run();
        }
        return sources.fill(sources.language().run());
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
}
