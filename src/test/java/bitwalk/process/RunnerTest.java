package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RunnerTest {
    private static final long MB = 1 << 20;
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final Limits ROOMY = Limits.ofWall(LONG);
    private static final String SPIN = "while :; do :; done";
    private static final FileFeed FILES = new FileFeed("hike.in", "hike.out");

    enum Kind {
        SUPERVISOR,
        SHELL;

        Launcher open(Path scratch) {
            if (this == SHELL) {
                return new ShellLauncher(List.of("HOME"));
            }
            assumeTrue(new File("/usr/bin/perl").canExecute());
            return Supervisor.open(List.of("HOME"), scratch).orElseThrow();
        }
    }

    @TempDir
    Path folder;

    private Runner runner(Kind kind, Limits limits, MemoryGuard guard) throws IOException {
        return new Runner(limits, new SharedFolder(folder), new StreamFeed(), () -> false, kind::open, guard);
    }

    private Execution run(Kind kind, Limits limits, String command) throws IOException {
        try (Runner runner = runner(kind, limits, MemoryGuard.OF_THIS_MACHINE)) {
            return runner.run(command, new byte[0]);
        }
    }

    private static Execution run(Workplace workplace, Feed feed, String command) throws IOException {
        try (Runner runner = new Runner(ROOMY, workplace, feed, List.of(), () -> false)) {
            return runner.run(command, "7\n".getBytes(UTF_8));
        }
    }

    /** A command that fills so much memory, and then runs some Perl. */
    private static String holding(int megabytes, String then) {
        assumeTrue(ProcMeter.AVAILABLE && new File("/usr/bin/perl").canExecute());
        return "perl -e '$x = 1; $x x= shift() << 20; " + then + "' " + megabytes;
    }

    private static String text(Execution execution) {
        return new String(execution.output(), UTF_8).strip();
    }

    @Test
    void eachProcessHasItsOwnUsageHoweverShortItLives() throws IOException {
        try (Runner runner = runner(Kind.SUPERVISOR, ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            Usage large = runner.run(holding(40, "1 while (times)[0] < 0.1") + "; true", new byte[0])
                    .usage();
            Usage small = runner.run("true", new byte[0]).usage();
            assertThat(large.peakBytes()).isBetween(40 * MB, 60 * MB);
            assertThat(large.cpuNanos()).isGreaterThanOrEqualTo(100_000_000);
            assertThat(small.peakBytes()).isBetween(1L, 8 * MB);
            assertThat(small.cpuNanos()).isPositive().isLessThan(large.cpuNanos());
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theProcessorLimitCountsChildrenThatLiveAndThatHaveEnded(Kind kind) throws IOException {
        assumeTrue(ProcMeter.AVAILABLE);
        Limits limits = new Limits(LONG, Duration.ofMillis(100), null);
        try (Runner runner = runner(kind, limits, MemoryGuard.OF_THIS_MACHINE)) {
            for (String command : List.of("(" + SPIN + ") & wait", "while :; do sh -c true; done")) {
                Execution execution = runner.run(command, new byte[0]);
                assertThat(execution.ending()).isEqualTo(Ending.TIME_LIMIT);
                assertThat(execution.detail()).isEqualTo("ran past the limit of 0.1 s of processor time");
                assertThat(execution.usage().cpuNanos()).isGreaterThan(100_000_000);
            }
            assertThat(runner.run("sleep 0.2", new byte[0]).ending()).isEqualTo(Ending.SUCCESS);
        }
    }

    @Test
    void aLimitHoldsForAProcessThatEndsBeforeItIsSeen() throws IOException {
        assertThat(run(Kind.SUPERVISOR, new Limits(LONG, Duration.ofNanos(1), null), "true")
                        .ending())
                .isEqualTo(Ending.TIME_LIMIT);
        assertThat(run(Kind.SUPERVISOR, new Limits(LONG, null, 1L), "exit 3").ending())
                .isEqualTo(Ending.MEMORY_LIMIT);
    }

    @Test
    void aProcessThatWaitsPastTheWallLimitIsToldApartAndHasItsUsage() throws IOException {
        Execution execution = run(Kind.SUPERVISOR, Limits.ofWall(Duration.ofMillis(200)), "sleep 600; true");
        assertThat(execution.ending()).isEqualTo(Ending.TIME_LIMIT);
        assertThat(execution.detail()).startsWith("ran past the limit of 0.2 s of wall time with only 0.");
        assertThat(execution.usage().peakBytes()).isPositive();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theMemoryLimitHoldsForAllProcessesTogether(Kind kind) throws IOException {
        String half = holding(40, "sleep 600");
        Execution execution = run(kind, new Limits(LONG, null, 64 * MB), half + " & " + half + " & wait");
        assertThat(execution.ending()).isEqualTo(Ending.MEMORY_LIMIT);
        assertThat(execution.detail()).endsWith("past the limit of 64 MB");
        assertThat(execution.usage().peakBytes()).isGreaterThan(64 * MB);
    }

    @Test
    void sharedPagesCountOnceAndReservedOnesNotAtAll() throws IOException {
        String forks = holding(40, "fork; fork; select undef, undef, undef, 0.2; wait; wait");
        assertThat(run(Kind.SUPERVISOR, new Limits(LONG, null, 100 * MB), forks).detail())
                .isNull();
        assertThat(run(Kind.SUPERVISOR, new Limits(LONG, null, 200 * MB), "'" + Child.JAVA + "' -Xmx4g -version")
                        .detail())
                .isNull();
    }

    @Test
    void withNoLimitALargeProgramIsStoppedOnlyWhenMemoryRunsOut() throws IOException {
        try (Runner runner = runner(Kind.SUPERVISOR, ROOMY, new MemoryGuard(folder))) {
            Folder.write(folder, "proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 4000000 kB\n");
            assertThat(runner.run(holding(80, "select undef, undef, undef, 0.1"), new byte[0])
                            .detail())
                    .isNull();
            Folder.write(folder, "proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 30000 kB\n");
            Execution execution = runner.run(holding(80, "sleep 600"), new byte[0]);
            assertThat(execution.ending()).isEqualTo(Ending.MEMORY_LIMIT);
            assertThat(execution.detail()).endsWith("running out of memory");
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void givesStatusStreamsAndEnvironment(Kind kind) throws IOException {
        try (Runner runner = runner(kind, ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            Execution execution =
                    runner.run("cat\necho \"${HOME-hidden} $PATH\"; echo oops >&2; exit 3", "7 ".getBytes(UTF_8));
            assertThat(text(execution)).isEqualTo("7 hidden " + System.getenv("PATH"));
            assertThat(execution.detail()).isEqualTo("exit status 3; standard error: oops");
            assertThat(execution.usage().cpuNanos()).isNotNull();
            assertThat(runner.run("kill -s TERM $$", new byte[0]).detail()).isEqualTo("killed by signal 15");
            assertThat(runner.run("./missing", new byte[0]).ending()).isEqualTo(Ending.NOT_STARTED);
        }
    }

    @Test
    void aProgramThatWasBuiltForALaterRuntimeHasNotStarted() throws IOException {
        Files.write(folder.resolve("Later.class"), HexFormat.of().parseHex("cafebabe000003e8" + "00".repeat(16)));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        try (Runner runner = runner(Kind.SHELL, ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            assertThat(runner.run("'" + java + "' -cp '" + folder + "' Later", new byte[0])
                            .ending())
                    .isEqualTo(Ending.NOT_STARTED);
            assertThat(runner.run("echo \"a: libc.so.6: version \\`GLIBC_9.9' not found\" >&2; exit 1", new byte[0])
                            .ending())
                    .isEqualTo(Ending.NOT_STARTED);
            assertThat(runner.run("echo 'key not found' >&2; exit 1", new byte[0])
                            .ending())
                    .isEqualTo(Ending.ERROR);
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aCommandThatKillsItsParentFailsAloneAndLeavesNothing(Kind kind) throws Exception {
        try (Runner runner = runner(kind, ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            assertThat(runner.run("echo $$ >pids; kill -s KILL $PPID; exec sleep 600", new byte[0])
                            .ending())
                    .isEqualTo(Ending.ERROR);
            Child.untilEnded(folder.resolve("pids"));
            assertThat(text(runner.run("echo 7", new byte[0]))).isEqualTo("7");
        }
    }

    /** A JVM that is killed does no more than this: its end of the pipe closes. */
    @Test
    void theSupervisorAloneEndsTheCommandAndDeletesItsFiles() throws Exception {
        Path file = Folder.write(folder, "scratch/file", "");
        Path pids = folder.resolve("pids");
        try (Launcher launcher = Kind.SUPERVISOR.open(folder.resolve("scratch"))) {
            launcher.start(new Launcher.Request("echo $$ >pids; exec sleep 600", folder, file, file, file));
            Child.until("it runs", () -> Files.exists(pids) && Files.size(pids) > 0);
        }
        Child.untilEnded(pids);
        assertThat(folder.resolve("scratch")).doesNotExist();
    }

    @Test
    void aDaemonWithNoEnvironmentIsEndedToo() throws Exception {
        assumeTrue(ProcMeter.AVAILABLE);
        run(
                Kind.SUPERVISOR,
                ROOMY,
                "env -i setsid sh -c 'echo $$ >pids; exec sleep 600' & until [ -s pids ]; do :; done");
        Child.untilEnded(folder.resolve("pids"));
    }

    @Test
    void anOwnFolderHoldsOnlyItsLinksAndIsDeletedWithoutFollowingThem() throws IOException {
        Path kept = Folder.write(folder, "data/kept", "x");
        Workplace own = new OwnFolder(List.of(kept.getParent()));
        String litter = "mkdir -p a/b; touch a/b/c; chmod 0 a/b a; mkdir deep; cd deep;"
                + " for i in $(seq 25); do n=$(printf %0200d 0); mkdir $n; cd -P $n || break; done; true";
        try (Runner runner = new Runner(ROOMY, own, new StreamFeed(), List.of(), () -> false)) {
            for (String command : List.of("touch left", litter, "true")) {
                List<String> lines = text(runner.run("pwd; ls -A; " + command, new byte[0]))
                        .lines()
                        .toList();
                assertThat(lines.subList(1, lines.size())).containsExactly("data");
                assertThat(Path.of(lines.get(0))).doesNotExist();
            }
        }
        assertThat(kept).hasContent("x");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "cat - hike.in >hike.out; echo noise # SUCCESS # 7 #",
                "true # NO_OUTPUT # '' # wrote no file hike.out",
                "mkfifo hike.out # NO_OUTPUT # '' # wrote no file hike.out",
                "cat hike.in # NO_OUTPUT # '' # wrote no file hike.out; what it printed on standard output doesn't count",
                "exit 1 # ERROR # '' # exit status 1",
                "yes '' >hike.out # OUTPUT_LIMIT # '' # printed more than 16 MB",
                "yes # OUTPUT_LIMIT # '' # printed more than 16 MB"
            })
    void withFilesOnlyTheOutputFileCounts(String command, Ending ending, String output, String detail)
            throws IOException {
        Execution execution = run(new OwnFolder(List.of()), FILES, command);
        assertThat(execution.ending()).isEqualTo(ending);
        assertThat(text(execution)).isEqualTo(output);
        assertThat(execution.detail()).isEqualTo(detail);
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/sol", "./target/sol", "sh 'my sol.sh'", "cat <hike.in >hike.out"})
    void aCommandFindsWhatItNamesAtHomeButLeavesTheUsersFilesAlone(String command) throws IOException {
        Folder.write(folder, "my sol.sh", "cp hike.in hike.out\n");
        assertThat(Folder.write(folder, "target/sol", "cp hike.in hike.out\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        List<Path> users = List.of(Folder.write(folder, "hike.in", "mine"), Folder.write(folder, "hike.out", "mine"));
        assertThat(text(run(new OwnFolder(List.of()).withFilesNamedIn(command, folder), FILES, command)))
                .isEqualTo("7");
        assertThat(users).allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @ParameterizedTest
    @CsvSource({"a, a", "../a, b", "a, ..", "'', b"})
    void filesNeedTwoPlainNames(String in, String out) {
        assertThatThrownBy(() -> new FileFeed(in, out)).hasMessageContaining("; give two");
    }
}
