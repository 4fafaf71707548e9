package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Profile;
import bitwalk.run.rows.Column;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar on a standalone cluster with separate executor JVMs, and on real HDFS. */
class ClusterIT {
    private static final Path SCRIPT = Child.HOME.resolve("scripts/cluster");

    @TempDir
    static Path folder;

    private static MiniDFSCluster dfs;
    private static String hdfs;
    private static Path set;

    private static Map<String, String> environment() {
        return Map.of("BITWALK_CLUSTER_DIR", folder.resolve("cluster").toString(), "BITWALK_CLUSTER_PORT", "0");
    }

    @BeforeAll
    static void start() throws Exception {
        dfs = new MiniDFSCluster.Builder(
                        new Configuration(), folder.resolve("dfs").toFile())
                .build();
        hdfs = "hdfs://127.0.0.1:" + dfs.getNameNodePort();
        Child.run(folder, environment(), SCRIPT, "start").expect(0);
        set = folder.resolve("set");
        Folder.write(set, "many, [odd].in", Cases.file(Cases.recipe("puzzle", "", Profile.ANY_SIZE, 3), 3000));
        Folder.write(
                set,
                "hike.in.gz",
                Cases.gzip(Cases.file(Cases.recipe("hike", "", Profile.ANY_SIZE, 3), 400)
                        .getBytes(UTF_8)));
        Folder.write(set, "_wrong.in", Cases.HIKE);
        Folder.write(set, "_wrong.ans", "9\n");
        upload("/set");
    }

    private static void upload(String path) throws IOException {
        Storage storage = new Storage(new Configuration());
        for (String name : Folder.names(set)) {
            storage.write(
                    storage.locate(hdfs + path + "/" + name), storage.contentOf(Location.local(set.resolve(name))));
        }
    }

    @AfterAll
    static void stop() throws Exception {
        try {
            Child.run(folder, environment(), SCRIPT, "stop").expect(0);
        } finally {
            dfs.shutdown();
        }
    }

    private static Child submit(List<String> sparkOptions, Object... arguments) throws IOException {
        return new Child(
                folder,
                environment(),
                SCRIPT,
                "submit",
                "--executor-cores",
                1,
                "--total-executor-cores",
                2,
                "--conf",
                "spark.scheduler.minRegisteredResourcesRatio=1",
                sparkOptions,
                Child.JAR,
                Child.words(arguments));
    }

    private static Outcome run(List<String> sparkOptions, Object... arguments) throws Exception {
        try (Child child = submit(sparkOptions, arguments)) {
            return child.await();
        }
    }

    private static void assertSameAsLocal(String remote, int status, Object... arguments) throws IOException {
        Path local = folder.resolve("local");
        Cli.run(Child.words(arguments), "-o", local, "--overwrite").expect(status);
        assertThat(Folder.stableRows(remote)).isEqualTo(Folder.stableRows(local));
        assertThat(Folder.manifest(remote).path("counts"))
                .isEqualTo(Folder.manifest(local).path("counts"));
    }

    @Test
    void solveSpreadsOneFileOverTheExecutors() throws Exception {
        run(
                        List.of("--conf", "spark.hadoop.fs.defaultFS=" + hdfs),
                        "solve",
                        "/set",
                        "--path",
                        "--partitions",
                        12,
                        "-o",
                        "/solved")
                .expect(0);
        assertSameAsLocal(hdfs + "/solved", 0, "solve", set, "--path");
        assertThat(Folder.table(hdfs + "/solved", Column.EXECUTOR, Column.PROBLEM))
                .contains("0 puzzle", "1 puzzle");
    }

    @Test
    void checkMendsAnswersOnHdfs() throws Exception {
        upload("/to-mend");
        run(List.of(), "check", hdfs + "/to-mend", "--update", "--format", "text", "-o", hdfs + "/checked")
                .expect(0);
        Cli.run("check", set, "--format", "text", "-o", folder.resolve("checked"))
                .expect(1);
        assertThat(Folder.stableRows(hdfs + "/checked")).isEqualTo(Folder.stableRows(folder.resolve("checked")));
        Cli.run("check", hdfs + "/to-mend", "--overwrite", "-o", hdfs + "/checked")
                .expect(0);
    }

    @Test
    void generateReportAndDiffRunOnTheCluster() throws Exception {
        run(List.of(), "generate", "hike", "--count", 300, "-o", hdfs + "/made").expect(0);
        assertSameAsLocal(hdfs + "/made", 0, "generate", "hike", "--count", 300);
        assertThat(run(List.of(), "report", hdfs + "/made").expect(0).out()).contains("300 in 300 files");
        run(List.of(), "diff", hdfs + "/made", hdfs + "/made").expect(0);
    }

    @Test
    void inputThatOnlyTheDriverSeesIsStaged() throws Exception {
        // Each process has its own /proc/self/cwd, so executors can't follow these paths.
        Folder.zip(folder.resolve("z.zip"), "a:b.in", Cases.PUZZLE);
        run(
                        List.of(),
                        "solve",
                        "/proc/self/cwd/set",
                        "/proc/self/cwd/z.zip",
                        "--format",
                        "text",
                        "-o",
                        hdfs + "/staged")
                .expect(0);
        assertSameAsLocal(hdfs + "/staged", 0, "solve", set, folder.resolve("z.zip"), "--format", "text");
    }

    @Test
    void anOutputThatOnlyTheDriverSeesIsRefused() throws Exception {
        assertThat(run(List.of(), "solve", hdfs + "/set", "-o", "/proc/self/cwd/unseen/run")
                        .expect(2)
                        .err())
                .contains("can't see the folder");
        assertThat(folder.resolve("unseen")).isEmptyDirectory();
    }

    @Test
    void aRunThatOnlyTheDriverSeesIsRefusedByReportAndDiff() throws Exception {
        Cli.run("solve", set.resolve("_wrong.in"), "-o", folder.resolve("private"))
                .expect(0);
        String unseen = "/proc/self/cwd/private";
        assertThat(run(List.of(), "report", unseen).expect(2).err()).contains("can't see the folder");
        assertThat(run(List.of(), "diff", unseen, unseen).expect(2).err()).contains("can't see the folder");
    }

    /** The driver deletes its build before the first task, so only a shipped copy can run. */
    @Test
    void builtSolutionsReachTheExecutors() throws Exception {
        Path solutions = folder.resolve("solutions");
        Folder.write(solutions, "a.c", "#include <stdio.h>\nint main() { puts(\"impossible\"); }");
        Folder.write(
                solutions,
                "b.java",
                "package p; class B { public static void main(String[] a) { System.out.println(\"impossible\"); } }");
        run(
                        List.of(),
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
                        List.of("--solution", solutions, "-o", hdfs + "/built"))
                .expect(0);
        assertThat(Folder.table(hdfs + "/built", Column.EXECUTOR, Column.SOLUTION, Column.VERDICT))
                .hasSize(16)
                .containsOnly("0 a.c AC", "0 b.java AC", "1 a.c AC", "1 b.java AC");
    }

    /** The shipped program stalls once, for good. Speculation or the death of its executor must get the run past it. */
    @ParameterizedTest
    @ValueSource(strings = {"speculation", "killed"})
    void aStalledTaskIsRunAgainAndCountsOnce(String rescue) throws Exception {
        Path stalled = folder.resolve(rescue);
        Path program = Folder.write(
                folder,
                "solution.sh",
                "if [ -e %1$s.first ] && mkdir %1$s; then echo $$ >%1$s/pid; exec sleep 600; fi\ntouch %1$s.first; echo impossible\n"
                        .formatted(stalled));
        List<Object> arguments = List.of(
                "stress",
                "hike",
                "--profile",
                "closed",
                "--count",
                64,
                "--cases-per-file",
                1,
                "--ship",
                program,
                "--command",
                "sh solution.sh",
                "--time-limit",
                600);
        List<String> options = rescue.equals("killed")
                ? List.of()
                : List.of(
                        "--conf",
                        "spark.speculation=true",
                        "--conf",
                        "spark.speculation.quantile=0.5",
                        "--conf",
                        "spark.speculation.efficiency.enabled=false");
        try (Child driver = submit(options, arguments, "-o", hdfs + "/" + rescue)) {
            Child.until(
                    "the program stalls", () -> stalled.resolve("pid").toFile().length() > 0);
            if (rescue.equals("killed")) {
                ProcessHandle process = ProcessHandle.of(Long.parseLong(
                                Files.readString(stalled.resolve("pid")).strip()))
                        .orElseThrow();
                ProcessHandle executor = process.parent()
                        .flatMap(shell -> Stream.iterate(
                                        shell, each -> each.parent().orElseThrow())
                                .filter(each -> each.info().command().orElse("").endsWith("/java"))
                                .findFirst())
                        .orElseThrow();
                executor.destroyForcibly();
            }
            assertThat(driver.await().expect(0).out()).contains("64 AC");
        }
        Child.untilEnded(stalled.resolve("pid"));
        assertSameAsLocal(hdfs + "/" + rescue, 0, arguments);
    }

    /** Each executor has a table folder of its own, and the tasks that search build no large table. */
    @Test
    void aDividedSearchSharesItsTablesAndOutlivesAnExecutor() throws Exception {
        Path board =
                Folder.write(folder, "hard.in", "1 2 4 14 7 6 5 16 3 8 18 22 23 13 0 12 10 24 20 15 11 9 21 19 17\n");
        List<Object> arguments = List.of("solve", board, "--problem", "board", "--path", "--case-limit", 1_000_000_000);
        List<String> options = List.of("--conf", "spark.bitwalk.tables=own-tables");
        try (Child driver = submit(options, arguments, "-o", hdfs + "/divided")) {
            Child.until(
                    "both executors have a table",
                    () -> executorsWithTables().size() == 2 || !driver.process().isAlive());
            List<ProcessHandle> searching = executorsWithTables();
            assertThat(searching).as("executors that work on the one case").hasSize(2);
            assertThat(searching.get(0).destroyForcibly()).isTrue();
            driver.await().expect(0);
        }
        assertSameAsLocal(hdfs + "/divided", 0, arguments);
        assertThat(Folder.table(hdfs + "/divided", Column.MOVES)).containsExactly("74");
    }

    private static List<ProcessHandle> executorsWithTables() throws IOException {
        List<ProcessHandle> executors = new ArrayList<>();
        for (String worker : List.of("worker-1", "worker-2")) {
            String pid = Files.readString(folder.resolve("cluster/" + worker + ".pid"));
            ProcessHandle.of(Long.parseLong(pid.strip()))
                    .orElseThrow()
                    .children()
                    .filter(executor -> {
                        String[] names = new File("/proc/" + executor.pid() + "/cwd/own-tables").list();
                        return names != null && Stream.of(names).anyMatch(name -> name.endsWith(".table"));
                    })
                    .forEach(executors::add);
        }
        return executors;
    }

    @ParameterizedTest
    @CsvSource({"finding, --strict, FINISHED", "asked, --fail-on-findings, FAILED", "broken, --partitions=0, FAILED"})
    void inClusterDeployModeOnlyAFailureFailsTheApplication(String name, String option, String state) throws Exception {
        Path input = Folder.write(folder, "invalid.in", "x y");
        Outcome outcome = run(
                List.of("--deploy-mode", "cluster", "--conf", "spark.standalone.submit.waitAppCompletion=true"),
                "solve",
                input,
                option,
                "-o",
                hdfs + "/" + name);
        assertThat(outcome.out() + outcome.err()).containsPattern("State of driver \\S+ is " + state);

        assertThat(dfs.getFileSystem().exists(new org.apache.hadoop.fs.Path("/" + name + "/_SUCCESS")))
                .isEqualTo(!name.equals("broken"));
    }
}
