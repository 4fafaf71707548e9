package bitwalk.api.sql;

import static bitwalk.testing.Notebook.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.api.Jobs;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Notebook;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.FileUtils;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitwalkSourceTest {
    private static final String[] TIMINGS = {"parse_ns", "solve_ns", "states", "executor"};

    private static SparkSession spark;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        spark = Notebook.start(Map.of());
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static DataFrameReader read() {
        return spark.read().format("bitwalk");
    }

    private static List<String> stable(Dataset<Row> rows) {
        return lines(rows.drop(TIMINGS).orderBy("source", "case_index", "got"));
    }

    private Dataset<Row> runOf(Object... command) {
        Jobs.Result result = Jobs.run(Child.words(Child.words(command), "-o", folder.resolve("run"), "--overwrite"));
        assertThat(result.status()).as(result.summary()).isLessThan(2);
        return spark.read().parquet(result.output());
    }

    @Test
    void itHasTheRowsOfSolveAndCheckEachTimeItIsEvaluated() throws IOException {
        Path set = folder.resolve("set");
        Folder.write(
                set,
                "many.in.gz",
                Cases.gzip(
                        Cases.file(Cases.recipe("puzzle", "random", 9, 1), 3000).getBytes(UTF_8)));
        Folder.write(set, "bad.in", "1\n0 2\n1 2 3 4 5 6 7 8\n");
        Folder.write(set, "a.in", Cases.HIKE);
        Folder.write(set, "a.ans", "7\nimpossible\n3\n");
        Folder.write(set, "left.in", Cases.HIKE);
        String zip = Folder.zip(folder.resolve("z.zip"), "p.in", Cases.PUZZLE).toString();
        Dataset<Row> solved = read().option("with-path", true)
                .option("partitions", 5)
                .option("exclude", "['left.in', 'a.*']")
                .load(set.toString(), zip);
        Dataset<Row> run = runOf("solve", set, zip, "--path", "--exclude", "left.in", "--exclude", "a.*");
        assertThat(solved.schema()).isEqualTo(run.schema());
        assertThat(stable(solved)).hasSize(3002).isEqualTo(stable(run)).isEqualTo(stable(solved));
        assertThat(solved.rdd().getNumPartitions()).isEqualTo(5);

        Dataset<Row> checked = read().option("check", true).load(set.toString());
        assertThat(stable(checked)).isEqualTo(stable(runOf("check", set)));
        assertThat(lines(checked.where("source = 'a.in'").select("verdict"))).containsExactly("WA", "AC", "EXTRA");
        assertThat(checked.count()).isEqualTo(3006);
    }

    @Test
    void itHasTheRowsOfGenerateAndOfTables() {
        Dataset<Row> made = read().option("generate", "hike")
                .option("count", 30)
                .option("seed", 4)
                .option("profile", "small,corner")
                .option("cases-per-file", 7)
                .option("distinct", true)
                .load();
        assertThat(stable(made))
                .hasSize(30)
                .isEqualTo(stable(runOf(
                        "generate",
                        "hike",
                        "--count",
                        30,
                        "--seed",
                        4,
                        "--profile",
                        "small,corner",
                        "--cases-per-file",
                        7,
                        "--distinct")));
        assertThat(read().option("check", true)
                        .load(folder.resolve("run").toString())
                        .where("verdict = 'AC'")
                        .count())
                .isEqualTo(30);
    }

    @Test
    void aQueryThatNeedsNoAnswerSolvesNothing() throws IOException {
        // No time limit would let these be solved within the test.
        String rings = Cases.file(Cases.recipe("puzzle", "ring", 16, 0), 500);
        Dataset<Row> cases = read().load(Folder.write(folder, "rings.in", rings).toString());
        assertThat(cases.count()).isEqualTo(500);
        Dataset<Row> read = cases.select("source", "vertices", "fingerprint");
        assertThat(read.distinct().collectAsList()).hasSize(500);
        assertThat(read.queryExecution().executedPlan().toString()).contains("not solving");
        assertThat(cases.select("moves").queryExecution().executedPlan().toString())
                .contains("bitwalk, solving");
    }

    @Test
    void aQueryWithALimitStopsItsTask() {
        assertThat(read().option("generate", "puzzle")
                        .option("count", 500_000_000)
                        .load()
                        .select("status")
                        .limit(3)
                        .collectAsList())
                .hasSize(3);
    }

    @Test
    void loadingReadsNothingAndAFailureOfATaskFailsTheQuery() throws IOException {
        Dataset<Row> cases = read().load(folder.resolve("late.in").toString());
        assertThatThrownBy(cases::count).hasMessageContaining("late.in does not exist");
        Folder.write(folder, "late.in", Cases.PUZZLE);
        assertThat(cases.count()).isEqualTo(1);
        Folder.write(folder, "late.in", Cases.PUZZLE.repeat(2));
        assertThatThrownBy(cases::count).hasMessageContaining("changed or vanished");
    }

    @Test
    void aWrongOptionIsAnErrorThatNamesTheRightOnes() {
        assertThatThrownBy(() -> read().option("problm", "hike").load("x"))
                .hasMessageContainingAll("no option 'problm'", "check", "problem", "with-path");
        assertThatThrownBy(() ->
                        read().option("generate", "hike").option("exclude", "x").load())
                .hasMessageContainingAll("no option 'exclude' with generate", "count", "seed");
        assertThatThrownBy(() -> read().option("generate", "hike").load()).hasMessage("count is required");
        assertThatThrownBy(() -> read().option("problem", "chess").load("x")).hasMessageContaining("the problems are");
        assertThatThrownBy(() -> read().load()).hasMessageContaining("INPUT");
        assertThatThrownBy(() -> read().load("s3a://key:secret@bucket/x"))
                .hasMessageContaining("a URL with a password")
                .hasMessageNotContaining("key:secret");
    }

    @Test
    void noScratchFileOutlivesSpark() throws IOException {
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        Dataset<Row> cases = read().option("scratch", scratch.toString())
                .option("where", "problem <> 'sum'")
                .load("sample-data/table");
        try {
            assertThat(cases.count()).isEqualTo(6);
            assertThat(scratch).isNotEmptyDirectory();
            stop();
            start();
            assertThat(scratch).isEmptyDirectory();
        } finally {
            Reference.reachabilityFence(cases);
        }
    }

    @Test
    void measurementsAreNullUnlessTheyAreAskedFor() throws IOException {
        String input = Folder.write(folder, "a.in", Cases.PUZZLE).toString();
        assertThat(lines(read().load(input).selectExpr(TIMINGS))).containsExactly("null null null null");
        assertThat(lines(read().option("timings", true).load(input).selectExpr(TIMINGS)))
                .singleElement()
                .asString()
                .matches("[1-9]\\d* [1-9]\\d* \\d+ driver");
    }

    @Test
    void aLostShuffleLosesAndRepeatsNoRow() throws IOException {
        String endless = Folder.write(folder, "endless.in", Cases.ENDLESS_BOARD.repeat(4))
                .toString();
        stop();
        spark = Notebook.start(Map.of("spark.master", "local[1,4]"));
        try {
            assertThat(afterLostShuffle(read().option("generate", "puzzle")
                            .option("count", 10_000)
                            .load()))
                    .hasSize(10_000)
                    .doesNotHaveDuplicates();
            assertThatThrownBy(() -> afterLostShuffle(read().option("problem", "board")
                            .option("case-limit", "0.05")
                            .option("partitions", 1)
                            .load(endless)))
                    .hasMessageContaining("near its time limit");
        } finally {
            stop();
            start();
        }
    }

    /** The first reducer deletes the shuffle's files. */
    private static List<String> afterLostShuffle(Dataset<Row> rows) {
        File shuffles = SparkEnv.get().blockManager().diskBlockManager().localDirs()[0];
        return rows.repartition(4)
                .javaRDD()
                .map(row -> row.getAs("source") + " " + row.getAs("case_index"))
                .glom()
                .flatMap(cases -> {
                    TaskContext task = TaskContext.get();
                    if (task.partitionId() == 0 && task.stageAttemptNumber() == 0) {
                        assertThat(FileUtils.listFiles(shuffles, null, true))
                                .filteredOn(file -> file.getName().startsWith("shuffle_"))
                                .isNotEmpty()
                                .allMatch(File::delete);
                    }
                    return cases.iterator();
                })
                .collect();
    }

    @Test
    void filesAndTablesAreReadWithTheSessionsHadoopSettings() throws IOException {
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        spark.sql("SELECT '" + Cases.PUZZLE + "' AS input").write().parquet(folder + "/table");
        SparkSession session = spark.newSession();
        session.conf().set("fs.session.impl", FaultyFileSystem.class.getName());
        session.conf().set("fs.session.impl.disable.cache", true);
        String[] inputs = {"session:" + folder + "/set", "session:" + folder + "/table"};
        assertThat(lines(session.read().format("bitwalk").load(inputs).select("moves")))
                .containsExactly("2", "2");
        assertThatThrownBy(() -> read().load(inputs).count()).hasMessageContaining("can't reach session:");
        SparkSession.setActiveSession(session);
        try {
            assertThat(lines(runOf("solve", List.of(inputs)).select("moves"))).containsExactly("2", "2");
        } finally {
            SparkSession.setActiveSession(spark);
        }
    }

    @Test
    void aScratchFolderIsPrivateAndLastsOnlyWhileAQueryCanNeedIt() throws Exception {
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        JavaRDD<Row> rows = read().option("scratch", scratch.toString())
                .load(Folder.write(folder, "a.jsonl", "{\"input\": \"2 1 2 2 x y y z\"}\n")
                        .toString())
                .javaRDD();
        assertThat(rows.count()).isEqualTo(1);
        List<String> kept = Folder.names(scratch);
        assertThat(kept).hasSize(1);
        assertThat(Files.getPosixFilePermissions(scratch.resolve(kept.get(0))))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));

        int listeners = spark.sparkContext().listenerBus().listeners().size();
        for (int time = 0; time < 5; time++) {
            assertThat(read().option("scratch", scratch.toString())
                            .load(folder + "/a.jsonl")
                            .count())
                    .isEqualTo(1);
        }
        Child.until("the other DataFrames have left nothing", () -> {
            System.gc();
            return Folder.names(scratch).equals(kept)
                    && spark.sparkContext().listenerBus().listeners().size() <= listeners;
        });
        assertThat(rows.count()).isEqualTo(1);
    }

    @Test
    void aDataFrameThatCopiesNothingOrFailsLeavesNoFolder() throws IOException {
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        DataFrameReader reader = read().option("scratch", scratch.toString());
        Dataset<Row> plain =
                reader.load(Folder.write(folder, "a.in", Cases.PUZZLE).toString());
        assertThat(plain.count()).isEqualTo(1);
        Dataset<Row> refused = reader.option("where", "false").load("sample-data/table");
        assertThatThrownBy(refused::count).hasMessageContaining("no row that --where selects");
        assertThat(scratch).isEmptyDirectory();
        assertThat(plain.count()).isEqualTo(1);
    }

    @Test
    void aCommandTellsSparkWhatItDoesAndItsCallerHowItEnded() throws Exception {
        Path input = Folder.write(folder, "a.in", Cases.PUZZLE.repeat(200));
        List<String> descriptions = new CopyOnWriteArrayList<>();
        List<List<Long>> metrics = new CopyOnWriteArrayList<>();
        spark.sparkContext().addSparkListener(new SparkListener() {
            @Override
            public void onJobStart(SparkListenerJobStart job) {
                descriptions.add(job.properties().getProperty("spark.job.description", ""));
            }

            @Override
            public void onTaskEnd(SparkListenerTaskEnd task) {
                if (task.taskMetrics() != null) {
                    metrics.add(List.of(
                            task.taskMetrics().inputMetrics().bytesRead(),
                            task.taskMetrics().inputMetrics().recordsRead(),
                            task.taskMetrics().outputMetrics().recordsWritten(),
                            (long) Long.signum(
                                    task.taskMetrics().outputMetrics().bytesWritten())));
                }
            }
        });
        Path run = folder.resolve("run");
        Jobs.Result result = Jobs.run(Child.words("solve", input, "-o", run, "--partitions", 1));
        assertThat(result).isEqualTo(new Jobs.Result(0, Files.readString(run.resolve("_summary.txt")), run.toString()));
        assertThat(result.summary()).contains("cases a second");
        assertThat(descriptions).contains("bitwalk solve: reading", "bitwalk solve: solving");
        assertThat(metrics).contains(List.of(Files.size(input), 200L, 200L, 1L));

        JsonNode manifest = Folder.manifest(run);
        assertThat(manifest.path("application_id").asText())
                .isEqualTo(spark.sparkContext().applicationId());
        assertThat(manifest.at("/timings/cpu_ms").asLong()).isPositive();
        assertThat(manifest.at("/timings/phases_ms").fieldNames())
                .toIterable()
                .containsExactly("wait", "find", "split", "solve", "finish");

        Jobs.Result refused = Jobs.run(Child.words("solve", input, "-o", run));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.summary()).contains("holds an earlier run");
        assertThat(refused.output()).isNull();
        assertThat(Jobs.run(Child.words("solve", Folder.write(folder, "b.in", Cases.PUZZLE), "-o", run, "--overwrite"))
                        .summary())
                .contains("Time:")
                .doesNotContain("a second");
    }
}
