package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.process.Ending;
import bitwalk.process.Execution;
import bitwalk.process.Launch;
import bitwalk.process.Limits;
import bitwalk.process.Runner;
import bitwalk.process.Sandbox;
import bitwalk.process.Workspace;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One run of a language's build command, on a solution's copy in {@code folder}. */
record Compilation(SolutionSource submission, String command, Path folder, Languages languages) {
    private static final int MINUTES_ALLOWED = 5;
    private static final int BYTES_READ = 1 << 16;
    private static final int LINES_SHOWN = 12;
    private static final int LINE_WIDTH = 200;
    private static final String NOT_FOUND = "exit status 127";

    /** Refuses a solution that doesn't build. An interrupt ends the compiler. */
    void run(Map<String, String> environment, @Nullable Sandbox sandbox) throws IOException {
        String inFolder = new Template("exec 2>&1; cd {folder} || exit\n")
                        .with("folder", folder.toString())
                        .filled()
                + command;
        Launch launch = new Launch(
                inFolder,
                Workspace.holding(Map.of(), Map.of()),
                environment,
                Limits.ofWall(Duration.ofMinutes(MINUTES_ALLOWED)),
                null,
                sandbox);
        try (Runner runner = new Runner(launch, () -> false)) {
            Execution execution = runner.run("", new byte[0]);
            if (execution.ending() != Ending.SUCCESS) {
                throw refusal(
                        NOT_FOUND.equals(execution.detail())
                                ? "a program is missing; install it, or change the command in " + languages.file()
                                : String.valueOf(execution.detail()),
                        execution.output());
            }
        }
    }

    private RefusedException refusal(String cause, byte[] log) {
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
        return new RefusedException("can't build " + submission.name() + ": " + cause, details);
    }
}
