package bitwalk.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.problem.Problems;
import bitwalk.process.Environment;
import bitwalk.process.Launch;
import bitwalk.process.Limits;
import bitwalk.process.Runner;
import bitwalk.process.Workspace;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class CommandRunnerTest {
    @TempDir
    Path folder;

    private Attempt attempt(String command, Duration limit, BooleanSupplier cancelled) throws IOException {
        try (SolutionRunner runner = new CommandRunner(
                new Runner(
                        new Launch(
                                command.replace("pids", folder.resolve("pids").toString()),
                                Workspace.holding(Map.of(), Map.of()),
                                Environment.SMALL.variables(List.of()),
                                Limits.ofWall(limit),
                                null,
                                null),
                        cancelled),
                Runner.OUTPUT_LIMIT,
                "it",
                "")) {
            return runner.attempt(new TestFile(
                    "7\n".repeat(500_000).getBytes(UTF_8),
                    Problems.named("hike"),
                    List.of(Cases.recipe("hike", "small", 3, 0).make(0)),
                    List.of("7"),
                    Checker.PLAIN));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "head -n 1 # AC # 30",
                "printf ' 7\\r\\n\\n' # AC # 30",
                "head -c 50000000 /dev/zero >&2; echo 7 # AC # 30",
                "printf '\\377\\3767\\0\\r\\0\\n\\0' # WA # 30",
                "printf '\\357\\273\\2777' # WA # 30",
                "printf '7\\302\\240' # WA # 30",
                "printf '7\\n\\032' # WA # 30",
                "echo 7 | gzip # WA # 30",
                "printf '\\037\\213 is no gzip' # WA # 30",
                "echo 07 # WA # 30",
                "echo 7 7 # WA # 30",
                "true # WA # 30",
                "echo 7; exit 3 # RE # 30",
                "exit 127 # RE # 30",
                "kill -s SEGV $$ # RE # 30",
                "echo 7; kill 0 # RE # 30",
                "yes # OLE # 30",
                "echo 8; sleep 600 # TLE # 1",
                "yes >&2 # TLE # 1"
            })
    void givesTheVerdict(String command, Verdict verdict, int seconds) throws IOException {
        Attempt attempt = attempt(command, Duration.ofSeconds(seconds), () -> false);
        assertThat(attempt.verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo 7", "trap '' TERM; sleep 600"})
    void noProcessOutlivesItsAttempt(String ending) throws Exception {
        String daemon = Files.exists(Path.of("/proc/self/environ")) ? "(setsid sleep 600 & echo $! >>pids); " : "";
        attempt(
                "sleep 600 & echo $! >pids; (env -i sleep 600 & echo $! >>pids); " + daemon + ending,
                Duration.ofSeconds(2),
                () -> false);
        Child.untilEnded(folder.resolve("pids"));
    }

    @Test
    void aCancelledTaskEndsItsProcess() throws Exception {
        Path pids = folder.resolve("pids");
        assertThatThrownBy(() -> attempt(
                        "echo $$ >pids; exec sleep 600",
                        Duration.ofMinutes(10),
                        () -> pids.toFile().length() > 0))
                .isInstanceOf(InterruptedIOException.class);
        Child.untilEnded(pids);
    }
}
