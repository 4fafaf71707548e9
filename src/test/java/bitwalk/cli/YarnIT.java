package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Gate;
import bitwalk.testing.Outcome;
import bitwalk.testing.Yarn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar on YARN, in both deploy modes. */
class YarnIT {
    /** Spark counts two cores at the start, so only a plan that looks beyond them has work for a third executor. */
    private static final List<String> GROWING = List.of(
            "--conf", "spark.dynamicAllocation.enabled=true",
            "--conf", "spark.dynamicAllocation.maxExecutors=3",
            "--conf", "spark.dynamicAllocation.schedulerBacklogTimeout=5s",
            "--conf", "spark.dynamicAllocation.sustainedSchedulerBacklogTimeout=1s");

    @TempDir
    static Path folder;

    private static Yarn yarn;
    private static Path input;
    private static Path program;

    @BeforeAll
    static void start() throws Exception {
        yarn = new Yarn(folder);
        input = Folder.write(folder, "many.in", Cases.file(Cases.recipe("puzzle", "sparse", 11, 3), 1_500));
        program = Folder.write(folder, "solution.sh", "echo \"impossible$CLASSPATH\"\n");
    }

    @AfterAll
    static void stop() {
        yarn.close();
    }

    private static Outcome run(String name, String deployMode, List<String> options, Object... arguments)
            throws Exception {
        try (Child submit = yarn.submit(name, deployMode, options, arguments)) {
            return submit.await();
        }
    }

    /** Starts with one executor, and lets no task finish until three have got one. The run is {@code /name}. */
    private static void runGrowing(String name, String deployMode, List<String> options, Object... arguments)
            throws Exception {
        Gate gate = new Gate(folder.resolve(name), 0);
        try (Child submit = yarn.submit(
                name,
                deployMode,
                Child.words(GROWING, gate.options(), options),
                Child.words(arguments),
                "-o",
                "/" + name)) {
            Child.until(
                    "three executors have a task",
                    () -> gate.holders().size() == 3 || !submit.process().isAlive());
            gate.open();
            submit.await().expect(0);
        }
        assertThat(gate.holders()).hasSize(3);
        assertThat(Folder.table(yarn.hdfs() + "/" + name, Column.EXECUTOR)).contains("1", "2", "3");
        assertThat(yarn.report(name).getFinalApplicationStatus()).isEqualTo(FinalApplicationStatus.SUCCEEDED);
    }

    private static void assertSolved(String name) throws IOException {
        Path local = folder.resolve("local-" + name);
        Cli.run("solve", input, "-o", local).expect(0);
        assertThat(Folder.stableRows(yarn.hdfs() + "/" + name)).isEqualTo(Folder.stableRows(local));
    }

    @Test
    void solveInClientModeUsesExecutorsThatJoinLate() throws Exception {
        runGrowing("solved", "client", List.of(), "solve", input.toUri());
        assertSolved("solved");
    }

    @Test
    void solveInClusterModeOutlivesItsFirstDriver() throws Exception {
        Gate gate = new Gate(folder.resolve("restarted"), 1);
        List<String> options = Child.words(gate.options(), "--conf", "spark.yarn.maxAppAttempts=2");
        try (Child submit = yarn.submit(
                "restarted", "cluster", options, "solve", input.toUri(), "--partitions", 8, "-o", "/restarted")) {
            // The gate lets each executor finish one task, and holds the next.
            Child.until(
                    "a task is finished, and another held",
                    () -> (hasFinishedTask("restarted") && !gate.holders().isEmpty())
                            || !submit.process().isAlive());
            assertThat(gate.holders()).isNotEmpty();
            yarn.killDriver("restarted");
            gate.open();
            submit.await().expect(0);
        }
        assertThat(yarn.report("restarted").getCurrentApplicationAttemptId().getAttemptId())
                .isEqualTo(2);
        assertSolved("restarted");
        assertThat(Folder.manifest(yarn.hdfs() + "/restarted")
                        .path("counts")
                        .path("kept_tasks")
                        .asInt())
                .isBetween(1, 7);
    }

    private static boolean hasFinishedTask(String name) throws IOException {
        org.apache.hadoop.fs.Path records =
                new org.apache.hadoop.fs.Path(yarn.hdfs() + "/." + name + ".bitwalk-work/*/journal/task-*");
        org.apache.hadoop.fs.FileStatus[] found =
                records.getFileSystem(new Configuration()).globStatus(records);
        return found != null && found.length > 0;
    }

    @Test
    void stressInClusterModeDrawsMoreExecutorsAndHidesTheirClassPath() throws Exception {
        runGrowing(
                "stressed",
                "cluster",
                Child.words("--files", program.toUri()),
                List.of(
                        "stress",
                        "hike",
                        "--profile",
                        "closed",
                        "--count",
                        64,
                        "--cases-per-file",
                        1,
                        "--time-limit",
                        60),
                List.of("--ship", "solution.sh", "--command", "sh solution.sh"));
        assertThat(Folder.table(yarn.hdfs() + "/stressed", Column.VERDICT))
                .hasSize(64)
                .containsOnly("AC");
    }

    /** The driver deletes its build before the first task, so only a shipped copy can run. */
    @Test
    void aSolutionBuiltInTheDriversContainerReachesTheExecutors() throws Exception {
        Path source = Folder.write(folder, "closed.c", "#include <stdio.h>\nint main() { puts(\"impossible\"); }");
        run(
                        "built",
                        "cluster",
                        Child.words("--files", source.toUri()),
                        List.of(
                                "stress",
                                "hike",
                                "--profile",
                                "closed",
                                "--count",
                                8,
                                "--cases-per-file",
                                1,
                                "--time-limit",
                                60),
                        List.of("--solution", "closed.c", "-o", "/built"))
                .expect(0);
        assertThat(Folder.table(yarn.hdfs() + "/built", Column.SOLUTION, Column.VERDICT))
                .hasSize(8)
                .containsOnly("closed.c AC");
    }

    @Test
    void stressInClientModeStopsEarlyAndKeepsWhatItJudged() throws Exception {
        run(
                        "stopped",
                        "client",
                        List.of(),
                        List.of(
                                "stress",
                                "hike",
                                "--profile",
                                "closed",
                                "--count",
                                2000,
                                "--cases-per-file",
                                1,
                                "--max-failures",
                                4),
                        List.of("--ship", program, "--command", "sh solution.sh | rev", "-o", "/stopped"))
                .expect(1);
        String run = yarn.hdfs() + "/stopped";
        assertThat(Folder.rows(run)).hasSizeBetween(4, 6);
        assertThat(Folder.manifest(run).path("counts").path("untried").asInt())
                .isEqualTo(2000 - Folder.rows(run).size());
    }

    @Test
    void aLocalRunKeepsTheUsersClassPath() throws Exception {
        Child.run(
                        folder,
                        Map.of("CLASSPATH", "impossible"),
                        Child.java(Child.JAR.toString()),
                        Main.class.getName(),
                        List.of("stress", "hike", "--profile", "closed", "--count", 1, "--time-limit", 60),
                        List.of("--command", "echo $CLASSPATH", "-o", "own"))
                .expect(0);
    }

    /** In client mode, only a context makes an application. */
    @Test
    void theContextStartsBeforeTheInputIsListed() throws Exception {
        List<String> noWait = List.of("--conf", "spark.scheduler.minRegisteredResourcesRatio=0");
        assertThat(run("early", "client", noWait, "solve", "/absent.in")
                        .expect(2)
                        .err())
                .contains("/absent.in does not exist");
        assertThat(yarn.report("early").getApplicationType()).isEqualTo("SPARK");
    }

    @Test
    void aSecondAttemptReportsTheFindingsOfTheFirst() throws Exception {
        Path bad = Folder.write(folder, "bad.in", "3 1 2");
        run(
                        "found",
                        "cluster",
                        List.of("--conf", "spark.yarn.maxAppAttempts=2"),
                        "solve",
                        bad.toUri(),
                        "--fail-on-findings",
                        "-o",
                        "/found")
                .expect(1);
        assertThat(yarn.report("found").getCurrentApplicationAttemptId().getAttemptId())
                .isEqualTo(2);
        assertThat(yarn.report("found").getDiagnostics())
                .contains("exit status 1")
                .doesNotContain("earlier run");
    }

    @Test
    void aRefusalReachesTheDiagnostics() throws Exception {
        run("refused", "cluster", List.of(), "solve", "/absent.in", "-o", "/refused")
                .expect(1);
        assertThat(yarn.report("refused").getDiagnostics())
                .containsPattern("^User class threw exception: .*exit status 2: .*/absent.in");
    }

    @Test
    void aUsageErrorBeforeAnyContextReachesTheDiagnostics() throws Exception {
        run("misused", "cluster", List.of(), "solve", "/set", "--no-such-option")
                .expect(1);
        assertThat(yarn.report("misused").getDiagnostics())
                .containsPattern("^User class threw exception: .*exit status 2: .*--no-such-option");
    }
}
