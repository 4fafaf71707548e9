package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.ThreadUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RunnerTest {
    private static final long MB = 1 << 20;
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final Limits ROOMY = Limits.ofWall(LONG);
    private static final String SPIN = "while :; do :; done";
    private static final IoFiles FILES = new IoFiles("hike.in", "hike.out");

    @TempDir
    Path folder;

    /** Its command is the argument of each run. */
    private static Runner runner(Limits limits, MemoryGuard guard) throws IOException {
        return runner(limits, Workspace.holding(Map.of(), Map.of()), null, guard);
    }

    private static Runner runner(Limits limits, Workspace space, @Nullable IoFiles files, MemoryGuard guard) {
        return new Runner(
                new Launch("", space, Environment.SMALL.variables(List.of("HOME")), limits, files, null),
                () -> false,
                guard);
    }

    /** What a command prints on each of two runs, when {@link #folder} is the user's. */
    private List<String> twiceAtHome(String command, @Nullable IoFiles files) throws IOException {
        try (Runner runner = runner(
                ROOMY,
                Workspace.forCommand(command, Map.of(), folder.resolve("home")),
                files,
                MemoryGuard.OF_THIS_MACHINE)) {
            return List.of(
                    text(runner.run(command, "7\n".getBytes(UTF_8))), text(runner.run(command, "8\n".getBytes(UTF_8))));
        }
    }

    private static Execution run(Limits limits, String command) throws IOException {
        try (Runner runner = runner(limits, MemoryGuard.OF_THIS_MACHINE)) {
            return runner.run(command, new byte[0]);
        }
    }

    /** A command that fills so much memory, and then runs some Perl. */
    private static String holding(int megabytes, String then) {
        assumeTrue(OS.LINUX.isCurrentOs());
        return "perl -e '$x = 1; $x x= shift() << 20; " + then + "' " + megabytes;
    }

    private static String text(Execution execution) {
        return new String(execution.output(), UTF_8).strip();
    }

    @Test
    void eachProcessHasItsOwnUsageHoweverShortItLives() throws IOException {
        try (Runner runner = runner(ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            Usage large = runner.run(holding(40, "1 while (times)[0] < 0.1") + "; true", new byte[0])
                    .usage();
            Usage small = runner.run("true", new byte[0]).usage();
            assertThat(large.peakBytes()).isBetween(40 * MB, 60 * MB);
            assertThat(large.cpuNanos()).isGreaterThanOrEqualTo(100_000_000);
            assertThat(small.peakBytes()).isBetween(1L, 8 * MB);
            assertThat(small.cpuNanos()).isPositive().isLessThan(large.cpuNanos());
        }
    }

    @Test
    void theProcessorLimitCountsChildrenThatLiveAndThatHaveEnded() throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs());
        Limits limits = new Limits(LONG, false, Duration.ofMillis(100), null);
        try (Runner runner = runner(limits, MemoryGuard.OF_THIS_MACHINE)) {
            for (String command : List.of("(" + SPIN + ") & wait", "while :; do sh -c true; done")) {
                Execution execution = runner.run(command, new byte[0]);
                assertThat(execution.termination()).isEqualTo(Termination.TIME_LIMIT);
                assertThat(execution.detail()).isEqualTo("ran past the limit of 0.1 s of processor time");
                assertThat(execution.usage().cpuNanos()).isGreaterThan(100_000_000);
            }
            assertThat(runner.run("sleep 0.2", new byte[0]).termination()).isEqualTo(Termination.SUCCESS);
        }
    }

    @Test
    void aLimitHoldsForAProcessThatEndsBeforeItIsSeen() throws IOException {
        assertThat(run(new Limits(LONG, false, Duration.ofNanos(1), null), "true")
                        .termination())
                .isEqualTo(Termination.TIME_LIMIT);
        assertThat(run(new Limits(LONG, false, null, 1L), "exit 3").termination())
                .isEqualTo(Termination.MEMORY_LIMIT);
    }

    @Test
    void aProcessThatWaitsPastTheWallLimitIsToldApartAndHasItsUsage() throws IOException {
        Execution execution = run(Limits.ofWall(Duration.ofMillis(200)), "sleep 600; true");
        assertThat(execution.termination()).isEqualTo(Termination.TIME_LIMIT);
        assertThat(execution.detail()).startsWith("ran past the limit of 0.2 s of wall time with only 0.");
        assertThat(execution.usage().peakBytes()).isPositive();
    }

    @Test
    void theMemoryLimitHoldsForAllProcessesTogether() throws IOException {
        String half = holding(40, "sleep 600");
        Execution execution = run(new Limits(LONG, false, null, 64 * MB), half + " & " + half + " & wait");
        assertThat(execution.termination()).isEqualTo(Termination.MEMORY_LIMIT);
        assertThat(execution.detail()).endsWith("past the limit of 64 MB");
        assertThat(execution.usage().peakBytes()).isGreaterThan(64 * MB);
    }

    @Test
    void sharedPagesCountOnceAndReservedOnesNotAtAll() throws IOException {
        String forks = holding(40, "fork; fork; select undef, undef, undef, 0.2; wait; wait");
        assertThat(run(new Limits(LONG, false, null, 100 * MB), forks).detail()).isNull();
        assertThat(run(new Limits(LONG, false, null, 200 * MB), "'" + Child.JAVA + "' -Xmx4g -version")
                        .detail())
                .isNull();
    }

    @Test
    void withNoLimitALargeProgramIsStoppedOnlyWhenMemoryRunsOut() throws IOException {
        try (Runner runner = runner(ROOMY, new MemoryGuard(folder))) {
            Folder.write(folder, "proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 4000000 kB\n");
            assertThat(runner.run(holding(80, "select undef, undef, undef, 0.1"), new byte[0])
                            .detail())
                    .isNull();
            Folder.write(folder, "proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 30000 kB\n");
            Execution execution = runner.run(holding(80, "sleep 600"), new byte[0]);
            assertThat(execution.termination()).isEqualTo(Termination.MEMORY_LIMIT);
            assertThat(execution.detail()).endsWith("running out of memory");
        }
    }

    @Test
    void aProgramThatWasBuiltForALaterRuntimeHasNotStarted() throws IOException {
        Files.write(folder.resolve("Later.class"), HexFormat.of().parseHex("cafebabe000003e8" + "00".repeat(16)));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        try (Runner runner = runner(ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            assertThat(runner.run("'" + java + "' -cp '" + folder + "' Later", new byte[0])
                            .termination())
                    .isEqualTo(Termination.NOT_STARTED);
            assertThat(runner.run("echo \"a: libc.so.6: version \\`GLIBC_9.9' not found\" >&2; exit 1", new byte[0])
                            .termination())
                    .isEqualTo(Termination.NOT_STARTED);
            assertThat(runner.run("echo 'key not found' >&2; exit 1", new byte[0])
                            .termination())
                    .isEqualTo(Termination.ERROR);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "cat - hike.in >hike.out; echo noise # SUCCESS # 7 #",
                "true # NO_OUTPUT # '' # wrote no file hike.out",
                "ln -s /etc/passwd hike.out # NO_OUTPUT # '' # wrote no file hike.out",
                "mkfifo hike.out # NO_OUTPUT # '' # wrote no file hike.out",
                "cat hike.in # NO_OUTPUT # '' # wrote no file hike.out; what it printed on standard output doesn't count",
                "exit 1 # ERROR # '' # exit status 1",
                "yes '' >hike.out # OUTPUT_LIMIT # '' # printed more than 16 MB",
                "yes # OUTPUT_LIMIT # '' # printed more than 16 MB"
            })
    void withFilesOnlyTheOutputFileCounts(String command, Termination ending, String output, String detail)
            throws IOException {
        Execution execution;
        try (Runner runner = runner(ROOMY, Workspace.holding(Map.of(), Map.of()), FILES, MemoryGuard.OF_THIS_MACHINE)) {
            execution = runner.run(command, "7\n".getBytes(UTF_8));
        }
        assertThat(execution.termination()).isEqualTo(ending);
        assertThat(text(execution)).isEqualTo(output);
        assertThat(execution.detail()).isEqualTo(detail);
    }

    @ParameterizedTest
    @CsvSource({"a, a", "../a, b", "a, ..", "'', b"})
    void filesNeedTwoPlainNames(String in, String out) {
        assertThatThrownBy(() -> new IoFiles(in, out)).hasMessageContaining("; give two");
    }

    @Test
    void givesStatusStreamsAndEnvironment() throws IOException {
        try (Runner runner = runner(ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            Execution execution =
                    runner.run("cat\necho \"${HOME-hidden} $PATH\"; echo oops >&2; exit 3", "7 ".getBytes(UTF_8));
            assertThat(text(execution)).isEqualTo("7 hidden " + System.getenv("PATH"));
            assertThat(execution.detail()).isEqualTo("exit status 3; standard error: oops");
            assertThat(runner.run("kill -s TERM $$", new byte[0]).detail()).isEqualTo("killed by signal 15 (SIGTERM)");
            assertThat(runner.run("./missing", new byte[0]).termination()).isEqualTo(Termination.NOT_STARTED);
        }
    }

    @Test
    void theStackMayGrowToTheMemoryLimitOrToAGigabyte() throws IOException {
        assumeTrue(text(run(ROOMY, "ulimit -H -s")).equals("unlimited"));
        assertThat(text(run(ROOMY, "ulimit -s"))).isEqualTo("1048576");
        assertThat(text(run(new Limits(LONG, false, null, 300 * MB), "ulimit -s")))
                .isEqualTo("307200");
    }

    @Test
    void anIdleLimitCountsSleepButNotTheTimeOnOrWaitingForACore() throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs());
        Limits limits = new Limits(Duration.ofMillis(200), true, LONG, null);
        assertThat(run(limits, "perl -e '1 while (times)[0] < 0.6' | cat").detail())
                .isNull();
        assertThat(run(limits, "sleep 600").detail()).endsWith("it was waiting");
    }

    /** To the supervisor, a watch that doesn't return is a JVM that has paused. */
    @Test
    void aPauseOfTheJvmIsNotChargedToTheCommand() throws IOException {
        Launch launch = new Launch(
                "sleep 0.1",
                Workspace.holding(Map.of(), Map.of()),
                Environment.SMALL.variables(List.of()),
                Limits.ofWall(Duration.ofMillis(1500)),
                null,
                null);
        AtomicBoolean paused = new AtomicBoolean();
        try (Runner runner = new Runner(launch, () -> {
            if (!paused.getAndSet(true)) {
                ThreadUtils.sleepQuietly(Duration.ofSeconds(2));
            }
            return false;
        })) {
            Execution execution = runner.run("", new byte[0]);
            assertThat(execution.detail()).isNull();
            assertThat(execution.usage().wallNanos()).isLessThan(1_500_000_000);
        }
    }

    @Test
    void aCommandThatKillsItsParentFailsAloneAndLeavesNothing() throws Exception {
        Path pids = folder.resolve("pids");
        try (Runner runner = runner(ROOMY, MemoryGuard.OF_THIS_MACHINE)) {
            assertThat(runner.run("echo $$ >" + pids + "; kill -s KILL $PPID; exec sleep 600", new byte[0])
                            .termination())
                    .isEqualTo(Termination.ERROR);
            Child.untilEnded(pids);
            assertThat(text(runner.run("echo 7", new byte[0]))).isEqualTo("7");
        }
    }

    @Test
    void aDaemonWithNoEnvironmentIsEndedToo() throws Exception {
        assumeTrue(OS.LINUX.isCurrentOs());
        Path pids = folder.resolve("pids");
        run(
                ROOMY,
                "env -i setsid sh -c 'echo $$ >" + pids + "; exec sleep 600' & until [ -s " + pids + " ]; do :; done");
        Child.untilEnded(pids);
    }

    @Test
    void eachProcessFindsTheFolderAsTheFirstDid() throws IOException {
        Path shipped = Folder.write(folder, "data/kept", "x");
        String litter = "mkdir -p a/b; touch a/b/c; chmod 0 a/b a; mkdir deep; cd deep;"
                + " for i in $(seq 25); do n=$(printf %0200d 0); mkdir $n; cd -P $n || break; done";
        Workspace space = Workspace.holding(Map.of("kept", shipped), Map.of());
        try (Runner runner = runner(ROOMY, space, null, MemoryGuard.OF_THIS_MACHINE)) {
            for (String command : List.of(
                    "touch left $TMPDIR/left",
                    "printf y >kept",
                    "rm kept; ln -s " + folder + " kept",
                    litter,
                    "chmod 0 kept .",
                    "true")) {
                assertThat(text(runner.run("ls -A; ls -A $TMPDIR; cat kept; " + command, new byte[0])))
                        .isEqualTo("kept\nx");
            }
        }
        assertThat(space.root()).doesNotExist();
        assertThat(shipped).hasContent("x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"target/sol", "./target/sol", "sh 'my sol.sh'", "sh ../other/sol.sh", "cat <hike.in >hike.out"})
    void aCommandFindsWhatIsAtHomeButLeavesTheUsersFilesAlone(String command) throws IOException {
        Folder.write(folder, "home/my sol.sh", ". ./target/sol\n");
        Folder.write(folder, "other/sol.sh", "cp hike.in hike.out\n");
        assertThat(Folder.write(folder, "home/target/sol", "cp hike.in hike.out\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Folder.write(folder, "home/hike.in", "mine");
        Folder.write(folder, "home/hike.out", "mine");
        Map<String, String> before = Folder.contents(folder);

        assertThat(twiceAtHome(command, FILES)).containsExactly("7", "8");
        assertThat(Folder.contents(folder)).isEqualTo(before);
    }

    @Test
    void aCommandsScratchFilesAreItsOwnEvenWhereTheUserHasFilesOfTheirNames() throws IOException {
        for (int i = 0; i < 300; i++) {
            Files.setLastModifiedTime(Folder.write(folder, "home/" + i + ".in", ""), FileTime.fromMillis(0));
        }
        Folder.write(
                folder,
                "home/run.sh",
                "cat >>old.tmp; echo a >>new.tmp; echo b >>build/old.tmp; cat old.tmp new.tmp build/old.tmp; ls | wc -l");
        Folder.write(folder, "home/old.tmp", "1");
        Folder.write(folder, "home/build/old.tmp", "2");
        Map<String, String> before = Folder.contents(folder);

        assertThat(twiceAtHome("sh run.sh | xargs", null)).containsExactly("17 a 2b 304", "18 a 2b 304");
        assertThat(Folder.contents(folder)).isEqualTo(before);
    }

    @Test
    void nothingThatACommandWritesByARelativeNameReachesTheUsersFiles() throws IOException {
        List<String> names = List.of("large.log", "huge.log", "linked.log", "logs/old.log", ".cache/x", "../above.log");
        for (String name : names) {
            Files.setLastModifiedTime(Folder.write(folder, "home/" + name, "mine"), FileTime.fromMillis(0));
        }
        Files.move(folder.resolve("home/linked.log"), folder.resolve("target.log"));
        Files.createSymbolicLink(folder.resolve("home/linked.log"), folder.resolve("target.log"));
        Folder.write(folder, "home/large.log", "x".repeat(3 << 20));
        try (java.io.RandomAccessFile huge =
                new java.io.RandomAccessFile(folder.resolve("home/huge.log").toFile(), "rw")) {
            huge.setLength(1L << 30);
        }
        Folder.write(
                folder,
                "home/run.sh",
                "wc -c <large.log; mkdir -p .cache; for name in " + String.join(" ", names) + "; do echo >$name; done");

        assertThat(twiceAtHome("sh run.sh", null)).containsOnly(Integer.toString(3 << 20));
        assertThat(names)
                .allMatch(name -> folder.resolve("home/" + name).toFile().length() >= "mine".length());
    }
}
