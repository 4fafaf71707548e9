package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Problems;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Hikes;
import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real drivers, killed and interrupted. */
class KilledDriverIT extends RunTestBase {
    private Child start(Object... arguments) throws IOException {
        // A test that is itself run in the background would hand down an ignored SIGINT.
        return new Child(
                folder,
                Map.of(),
                "env",
                "--default-signal=INT",
                Child.LAUNCHER,
                Child.words(arguments),
                "--output",
                run,
                "--overwrite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "KILL"})
    void aSignalLeavesTheEarlierRunAndNoProcess(String signal) throws Exception {
        bitwalk("solve", write("a.in", Cases.PUZZLE)).expect(0);
        Map<String, String> earlier = Folder.contents(run);
        Path pids = set.resolve("pids");
        try (Child driver = start(
                "stress",
                "hike",
                "--count",
                100,
                "--time-limit",
                600,
                "--command",
                "sleep 600 & echo $! >>'" + pids + "'; wait")) {
            Child.until("the command runs", () -> pids.toFile().length() > 0);
            assertThat(bitwalk("solve", set.resolve("a.in")).expect(2).err())
                    .contains("another run (process " + driver.process().pid());
            Child.run(folder, Map.of(), "kill", "-s", signal, driver.process().pid())
                    .expect(0);
            assertThat(driver.await().expect(signal.equals("INT") ? 130 : 137).err())
                    .doesNotContain("\tat ");
        }
        Child.untilEnded(pids);
        assertThat(Folder.contents(run)).isEqualTo(earlier);
        assertThat(Folder.names(folder)).hasSize(signal.equals("INT") ? 2 : 4);
        bitwalk("solve", set.resolve("a.in")).expect(0);
        assertThat(Folder.names(folder)).containsExactly("run", "set");
    }

    /** The driver, but it stops for good when the eleventh new answer is written and not yet in its place. */
    public static final class Stalling {
        private Stalling() {}

        public static void main(String[] args) {
            FaultyFileSystem.setHook((operation, path) -> {
                if (operation.equals("rename") && path.endsWith("/set/11.ans")) {
                    Files.createFile(Path.of("stalled"));
                    new Semaphore(0).acquireUninterruptibly();
                }
            });
            Main.main(args);
        }
    }

    @Test
    void aKillDuringAnUpdateLeavesEachAnswerOldOrNew() throws Exception {
        for (int i = 1; i <= 20; i++) {
            write(i + ".in", Cases.PUZZLE);
            write(i + ".ans", "old");
        }

        try (Child driver = new Child(
                folder,
                Map.of(),
                Child.java("."),
                Stalling.class.getName(),
                "check",
                "faulty:" + set,
                "--update",
                "-o",
                run,
                FaultyFileSystem.OPTIONS)) {
            Child.until("half are mended", () -> Files.exists(folder.resolve("stalled")));
            driver.process().destroyForcibly();
        }
        Map<String, String> left = Folder.contents(set);
        assertThat(IntStream.rangeClosed(1, 20).mapToObj(i -> left.get(i + ".ans")))
                .containsOnly("old", "2\n");
        assertThat(run.resolve("_summary.txt")).content(UTF_8).contains("Left:      up to 20 answer files");
        assertThat(Folder.manifest(run).path("exit_status").asInt()).isEqualTo(3);
        assertThat(Folder.contents(run.resolve("_replaced"))).hasSize(20);
        bitwalk("check", set, "--update").expect(0);
        assertThat(Folder.contents(set)).hasSize(40).doesNotContainValue("old");
        assertThat(Folder.contents(run.resolve("_replaced")).values())
                .hasSize(20)
                .containsOnly("old");
    }

    @Test
    void whatIsPastALimitIsRefusedInASmallHeap() throws Exception {
        write("a.in", "2000000000 1 2 3\n");
        write(
                "b.in",
                Problems.named("hike")
                        .format()
                        .write(List.of(Hikes.inTwoHalves(HikeCase.MAX_VERTICES), Hikes.inTwoHalves(3))));
        Outcome outcome = Child.run(
                        folder,
                        Map.of("BITWALK_JAVA_OPTS", "-Xmx512m"),
                        Child.LAUNCHER,
                        "solve",
                        set,
                        "--master",
                        "local[4]",
                        "-o",
                        run)
                .expect(1);
        assertThat(table(Column.STATUS))
                .hasSize(3)
                .startsWith("too_large", "too_large")
                .last()
                .isIn("solved", "impossible");
        assertThat(outcome.out()).contains("MB that its task has");
    }

    @Test
    void jvmsThatRaceForOneTableFolderLeaveWholeTables() throws Exception {
        Path boards = Files.writeString(
                folder.resolve("boards.in"), Cases.file(Cases.recipe("board", "solvable", 16, 0), 40));
        Map<String, String> environment =
                Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString());
        Object[] command = {Child.LAUNCHER, "answer", "--problem", "board", boards};
        String answers;
        try (Child one = new Child(folder, environment, command);
                Child other = new Child(folder, environment, command)) {
            answers = one.await().expect(0).out();
            assertThat(other.await().expect(0).out()).isEqualTo(answers).hasLineCount(40);
        }
        assertThat(folder.resolve("cache/bitwalk").toFile().list())
                .isNotEmpty()
                .allMatch(name -> name.endsWith(".table"));
        assertThat(Child.run(folder, environment, command).expect(0).out()).isEqualTo(answers);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "KILL"})
    void aRunIsResumedOnOtherCoresAfterASignal(String signal) throws Exception {
        List<Object> command = List.of(
                "generate",
                "puzzle",
                "--profile",
                "ring",
                "--count",
                150_000,
                "--format",
                "text",
                "--cases-per-file",
                5000);
        try (Child driver = start(Child.words(command), "--master", "local[1]")) {
            Child.until("a task is finished", this::hasFinishedTask);
            Child.run(folder, Map.of(), "kill", "-s", signal, driver.process().pid())
                    .expect(0);
            assertThat(driver.await().err().contains("--resume")).isEqualTo(signal.equals("INT"));
        }
        assertThat(run).doesNotExist();

        try (Child driver = start(Child.words(command), "--master", "local[2]", "--resume")) {
            assertThat(driver.await().expect(0).out()).contains("150,000 in 30 files", "tasks kept");
        }
        assertThat(Folder.names(folder)).containsExactly("run");
        Cli.run(Child.words(command), "-o", folder.resolve("whole")).expect(0);
        assertThat(Folder.contents(run.resolve("data"))).isEqualTo(Folder.contents(folder.resolve("whole/data")));
        Cli.run("diff", run, folder.resolve("whole")).expect(0);
    }

    private boolean hasFinishedTask() {
        File[] drivers = folder.resolve(".run.bitwalk-work").toFile().listFiles();
        return drivers != null
                && Stream.of(drivers)
                        .map(driver -> new File(driver, "journal").list((unused, name) -> name.startsWith("task-")))
                        .anyMatch(records -> records != null && records.length > 0);
    }
}
