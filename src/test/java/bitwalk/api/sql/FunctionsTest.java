package bitwalk.api.sql;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import bitwalk.api.UnansweredCaseException;
import bitwalk.search.CaseLimit;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import java.lang.ref.WeakReference;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskContext$;
import org.apache.spark.TaskKilledException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionsTest {
    private static final String BAD = "1\n0 2\n1 2 3 4 5 6 7 8";
    private static final String CAUSE = "vertex 0 is out of range; vertices count from 1 to 9";

    // Tasks run in this JVM, and report through these.
    private static final Queue<WeakReference<TaskSolver>> SOLVERS = new ConcurrentLinkedQueue<>();
    private static final AtomicInteger SOLVED = new AtomicInteger();
    private static final BlockingQueue<Throwable> ENDINGS = new LinkedBlockingQueue<>();

    private static SparkSession spark;

    @BeforeAll
    static void start() {
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "OFF")
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .config("spark.kryo.registrationRequired", true)
                .getOrCreate();
        spark.conf().set("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions");
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static Dataset<Row> sql(String query, Object... values) {
        return spark.sql(query, values);
    }

    private static List<String> lines(String query, Object... values) {
        return sql(query, values).collectAsList().stream()
                .map(row -> row.mkString("|"))
                .toList();
    }

    private static JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    @ParameterizedTest
    @CsvSource({"CODEGEN_ONLY, true", "NO_CODEGEN, false"})
    void tasksGiveTheStoredAnswersOfTheSamples(String mode, boolean wholeStage) {
        SparkSession session = spark.newSession();
        session.conf().set("spark.sql.catalog.bitwalk", Functions.class.getName());
        session.conf().set("spark.sql.codegen.factoryMode", mode);
        session.conf().set("spark.sql.codegen.wholeStage", wholeStage);
        List<Row> files = session.read()
                .format("binaryFile")
                .load("sample-data/*/*.in")
                .selectExpr(
                        "path",
                        "bitwalk.answer(content)",
                        "bitwalk.try_answer(string(content))",
                        "array_join(bitwalk.solve(content, true).answer, '\n') || '\n'")
                .collectAsList();
        assertThat(files).hasSizeGreaterThan(9).allSatisfy(file -> {
            String stored =
                    Files.readString(Path.of(URI.create(file.getString(0).replaceFirst("in$", "ans"))));
            assertThat(List.of(file.get(1), file.get(2), file.get(3))).containsOnly(stored);
        });
    }

    @Test
    void aLastArgumentNamesTheProblem() {
        assertThat(
                        lines(
                                "SELECT bitwalk.answer('1 2 0 3', 'board'), bitwalk.try_answer('1 2 0 3'),"
                                        + " bitwalk.answer('1 2 0 3', NULL), bitwalk.solve('1 0 2 3', true, 'board-empty-first')[0].path"))
                .containsExactly("1\n|null|null|1:2");
        assertThat(lines("SELECT bitwalk.answer(concat(sequence(1, 23), array(0, 24)), 'board')"))
                .containsExactly("1\n");
        assertThatThrownBy(() -> lines("SELECT bitwalk.try_answer('1 2 0 3', 'bored')"))
                .hasStackTraceContaining("there is no problem 'bored'");
    }

    @Test
    void aCatalogMayHaveACaseLimit() {
        for (String catalog : List.of("hasty", "muddled")) {
            spark.conf().set("spark.sql.catalog." + catalog, Functions.class.getName());
        }
        spark.conf().set("spark.sql.catalog.hasty.case-limit", "0.01");
        spark.conf().set("spark.sql.catalog.muddled.case-limit", "1d");
        String query = "SELECT bitwalk.answer(?, 'board'), hasty.solve(repeat(?, int(id)), false, 'board')[0].error"
                + " FROM range(1, 2)";
        assertThat(lines(query, Cases.NEAR_BOARD, Cases.ENDLESS_BOARD))
                .singleElement()
                .asString()
                .startsWith("1\n|")
                .contains("needs more than 0.01 s");
        assertThatThrownBy(() -> lines("SELECT muddled.answer('')"))
                .hasStackTraceContaining("muddled.case-limit must be a number of seconds, at least 0.001, not '1d'");
    }

    @Test
    void solveHasTheNamesTypesAndValuesOfARun() {
        Dataset<Row> cases = sql("SELECT inline(bitwalk.solve(?, true))", Cases.PUZZLE + BAD);
        assertThat(cases.schema().catalogString())
                .isEqualTo("struct<case_index:bigint,line:bigint,problem:string,vertices:int,fingerprint:string,"
                        + "status:string,moves:int,answer:string,path:string,error:string>");
        List<Row> rows = cases.collectAsList();
        assertThat(rows).hasSize(2);
        assertThat(rows.get(0).mkString(" ")).matches("1 1 puzzle 9 \\p{XDigit}{16} solved 2 2 1:1 2:2 null");
        assertThat(rows.get(1).mkString(" "))
                .isEqualTo("2 6 puzzle null null invalid null null null input:7: " + CAUSE);
        assertThat(sql("SELECT inline(bitwalk.solve(''))").columns()).doesNotContain("path");
        assertThat(lines("SELECT bitwalk.solve(?, false)[0].path", Cases.PUZZLE))
                .containsExactly("null");
    }

    @Test
    void nullGivesNull() {
        assertThat(lines("SELECT bitwalk.answer(NULL), bitwalk.try_answer(binary(NULL)), bitwalk.solve(NULL),"
                        + " bitwalk.solve('0', NULL)"))
                .containsExactly("null|null|null|null");
        assertThat(lines("SELECT bitwalk.ANSWER(if(id = 1, NULL, ?)) FROM range(0, 3, 1, 1)", Cases.HIKE))
                .containsExactly(Cases.HIKE_ANSWERS, "null", Cases.HIKE_ANSWERS);
    }

    @Test
    void anUnansweredCaseFailsOnlyAnswer() {
        assertThatThrownBy(() -> lines("SELECT bitwalk.answer(?)", Cases.PUZZLE + BAD))
                .isInstanceOf(UnansweredCaseException.class)
                .hasMessageStartingWith("line 7: " + CAUSE);
        assertThatThrownBy(() -> lines("SELECT bitwalk.answer(repeat(?, int(id))) FROM range(1, 2)", BAD))
                .hasMessageContaining("line 2: " + CAUSE);
        assertThat(lines("SELECT bitwalk.try_answer(x) FROM VALUES (?), (''), (?) AS t(x)", BAD, Cases.PUZZLE))
                .containsExactly("null", "null", "2\n");
    }

    @Test
    void binaryIsReadLikeAFile() {
        byte[] gzip = Cases.gzip(Cases.HIKE.getBytes(UTF_8));
        assertThat(lines("SELECT bitwalk.answer(?), bitwalk.answer(?)", gzip, Cases.HIKE.getBytes(UTF_16)))
                .containsExactly(Cases.HIKE_ANSWERS + "|" + Cases.HIKE_ANSWERS);
        byte[] wrongChecksum = gzip.clone();
        wrongChecksum[gzip.length - 6] ^= 1;
        for (byte[] damaged : List.of(wrongChecksum, Arrays.copyOf(gzip, 20), Arrays.copyOf(gzip, 3), new byte[9])) {
            assertThat(lines(
                            "SELECT bitwalk.try_answer(x), array_join(bitwalk.solve(x).status, ',') FROM VALUES (?) AS t(x)",
                            (Object) damaged))
                    .containsExactly("null|invalid");
        }
    }

    @Test
    void solveSaysWhereItStopsInAnInputOfTooManyCases() {
        assertThat(lines("SELECT size(c), c[99999].status, c[100000].status, c[100000].error"
                        + " FROM (SELECT bitwalk.solve(repeat('1 1 1 1 a\n', int(id))) c FROM range(100005, 100006))"))
                .singleElement()
                .asString()
                .startsWith("100001|solved|too_large|input:100001: solve takes at most 100000 cases");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer()             | takes one contest file, as a string or binary
            answer(7)            | takes one contest file, as a string or binary
            try_answer("", true) | takes one contest file, as a string or binary
            solve(NULL, 7)     | optionally a boolean
            solve("", true, 1)   | optionally a boolean
            solv("")             | `solv`
            more.solve("")       | `solve`
            """)
    void aWrongCallIsRefusedBeforeAnythingRuns(String call, String message) {
        assertThatThrownBy(() -> sql("SELECT bitwalk." + call))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theCatalogListsItsFunctions() {
        assertThat(lines("SHOW USER FUNCTIONS IN bitwalk"))
                .containsExactly("bitwalk.answer", "bitwalk.replay", "bitwalk.solve", "bitwalk.try_answer");
        assertThat(lines("SHOW CATALOGS")).contains("bitwalk");
    }

    @Test
    void eachThreadOfATaskKeepsOneSolverUntilTheTaskEnds() throws Exception {
        context().parallelize(List.of(1, 2, 3), 3).foreach(unused -> {
            WeakReference<TaskSolver> first = new WeakReference<>(TaskSolver.current());
            System.gc();
            assertThat(TaskSolver.current()).isSameAs(first.get());
            assertThat(SOLVERS).noneMatch(other -> other.refersTo(first.get()));
            SOLVERS.add(first);
            // PySpark 3.5 feeds Python from a second thread of the same task.
            TaskContext task = TaskContext.get();
            FutureTask<TaskSolver> second = new FutureTask<>(() -> {
                TaskContext$.MODULE$.setTaskContext(task);
                return TaskSolver.current();
            });
            new Thread(second).start();
            assertThat(second.get()).isNotSameAs(first.get());
        });
        SOLVERS.add(new WeakReference<>(TaskSolver.current()));
        assertThat(SOLVERS).hasSize(4);
        Child.until("every solver is collected", () -> {
            System.gc();
            return SOLVERS.stream().allMatch(solver -> solver.refersTo(null));
        });
    }

    @Test
    void aCancelledTaskStopsBeforeTheNextCaseOfItsInput() throws Exception {
        SOLVED.set(0);
        JavaFutureAction<Void> job = solving(Cases.NEAR_BOARD + Cases.NEAR_BOARD, true);
        Child.until("a case is solved", () -> SOLVED.get() > 0);
        job.cancel(false);
        assertThat(ENDINGS.take()).isInstanceOf(TaskKilledException.class);
        assertThat(SOLVED).hasValue(1);
    }

    @Test
    void aCancelledTaskStopsInMidSearch() throws Exception {
        SOLVED.set(0);
        JavaFutureAction<Void> job = solving(Cases.ENDLESS_BOARD, false);
        Child.until(
                "it searches",
                () -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .anyMatch(frame -> frame.getClassName().contains(".search.pattern.")));
        job.cancel(false);
        assertThat(ENDINGS.take()).isInstanceOf(CancellationException.class);
        assertThat(SOLVED).hasValue(0);
    }

    /** One task, which may wait after each board until it is cancelled. */
    private JavaFutureAction<Void> solving(String boards, boolean waits) {
        return context().parallelize(List.of(1), 1).foreachAsync(unused -> {
            Arguments arguments = new Arguments("solve", DataTypes.BinaryType, null, true, CaseLimit.DEFAULT);
            Object[] values = {boards.getBytes(UTF_8), UTF8String.fromString("board")};
            ENDINGS.add(catchThrowable(() -> TaskSolver.current()
                    .solve(arguments, new GenericInternalRow(values), result -> {
                        SOLVED.incrementAndGet();
                        assertThatCode(() -> Child.until(
                                        "it may go on",
                                        () -> !waits || TaskContext.get().isInterrupted()))
                                .doesNotThrowAnyException();
                        return null;
                    })));
        });
    }
}
