package bitwalk.api.sql;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.File;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The built jar under the real PySpark of other Spark releases, which {@code .ci/run} installs. */
@EnabledIfEnvironmentVariable(named = "BITWALK_TEST_SPARK_HOMES", matches = ".+")
@EnabledIfEnvironmentVariable(named = "BITWALK_TEST_PYTHON", matches = ".+")
class PySparkIT {
    private static final String START = """
            import gzip
            from pyspark.sql import SparkSession, functions as F
            spark = SparkSession.builder.getOrCreate()
            """;

    /** Follows the README's lines, which make the setting and {@code files}. */
    private static final String CHECKS = """
            same = F.udf(lambda text: text)
            answers = files.select("path", same(F.call_function("bitwalk.answer", "content"))).collect()
            print("stored:", {text == open(path[len("file:"):-2] + "ans").read() for path, text in answers})

            good = "3 1 2 2 9 1 9 2 9 3 4 5 6 7 8"
            tests = spark.createDataFrame([(good,), ("1\\n0 2\\n1 2 3 4 5 6 7 8",), (None,)], "input string")
            print("tried:", [row[0] for row in tests.selectExpr("bitwalk.try_answer(input)").collect()])
            cases = tests.selectExpr("inline(bitwalk.solve(input, true))").collect()
            print("cases:", [(case.status, case.moves, case.path) for case in cases])
            constants = "SELECT bitwalk.answer(?), bitwalk.answer(?), bitwalk.solve(NULL)"
            packed = [bytearray(gzip.compress(good.encode())), bytearray(good.encode("utf-16"))]
            print("constants:", list(spark.sql(constants, packed).first()))
            print("replayed:", spark.sql("SELECT bitwalk.replay('1 2 0 3', 'R', 'board').outcome").first()[0])
            try:
                tests.write.format("bitwalk").save("out")
            except Exception as error:
                print(error)
            print("listed:", [row[0] for row in spark.sql("SHOW USER FUNCTIONS IN bitwalk").collect()])
            for call in "answer(input)", "answer(7)", "unknown(input)":
                try:
                    tests.selectExpr("bitwalk." + call).collect()
                except Exception as error:
                    print(error)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("bitwalk.cli.SparkSubmitIT#homes")
    void theReadmeAndEveryFunctionWork(String home) throws Exception {
        String readme = Files.readString(Path.of("README.md"))
                .replaceFirst("(?s).*```python\n(spark\\.conf\\.set.*?)```.*", "$1");
        Files.createSymbolicLink(folder.resolve("sample-data"), Child.HOME.resolve("sample-data"));
        String out = Child.run(
                        folder,
                        Map.of("SPARK_HOME", home, "PYSPARK_PYTHON", System.getenv("BITWALK_TEST_PYTHON")),
                        "bash",
                        home + "/bin/spark-submit",
                        "--master=local[2]",
                        "--conf=spark.ui.enabled=false",
                        "--jars=" + Child.JAR,
                        Folder.write(folder, "script.py", START + readme + CHECKS))
                .expect(0)
                .out();
        assertThat(out)
                .containsPattern("solved\\| +59\\|")
                .contains(
                        "stored: {True}",
                        "tried: ['2\\n', None, None]",
                        "cases: [('solved', 2, '1:1 2:2'), ('invalid', None, None)]",
                        "constants: ['2\\n', '2\\n', None]",
                        "listed: ['bitwalk.answer', 'bitwalk.replay', 'bitwalk.solve', 'bitwalk.try_answer']",
                        "line 2: vertex 0 is out of range",
                        "it takes one contest file",
                        "replayed: shortest",
                        "only for reading",
                        "`bitwalk`.`unknown`");
    }

    /** The connectors for Spark 4.1 are on the tests' own class path. */
    private static String connectorsFor(String home) {
        Stream<String> jars = home.contains("3.5")
                ? Stream.of(new File(System.getenv("BITWALK_TEST_OLD_CONNECTORS")).listFiles())
                        .map(File::getPath)
                : Stream.of(System.getProperty("java.class.path").split(":"))
                        .filter(jar -> jar.matches(".*/(delta|iceberg|unitycatalog|jackson-datatype-jdk8)-[^/]*"));
        return jars.collect(Collectors.joining(","));
    }

    @ParameterizedTest
    @MethodSource("bitwalk.cli.SparkSubmitIT#homes")
    @EnabledIfEnvironmentVariable(named = "BITWALK_TEST_OLD_CONNECTORS", matches = ".+")
    void theGuidesNotebookWorksAndSoDoesIceberg(String home) throws Exception {
        String guide = Files.readString(Path.of("docs/guide.md")).replaceFirst("(?s).*```python\n(.*?)```.*", "$1");
        String more = """
    bitwalk = spark._jvm.bitwalk.api.Jobs
    print("copied:", bitwalk.run(["regenerate", "runs/lake", "runs/copy", "--partitions", 2]).status())
    spark.conf.set("spark.sql.catalog.ice", "org.apache.iceberg.spark.SparkCatalog")
    spark.conf.set("spark.sql.catalog.ice.type", "hadoop")
    spark.conf.set("spark.sql.catalog.ice.warehouse", "runs/ice")
    tests.writeTo("ice.db.tests").partitionedBy("profile").create()
    print("iceberg:", [bitwalk.run(command.split()).status() for command in
        ["check ice.db.tests", "regenerate ice.db.tests ice.db.copy", "check ice.db.copy",
         "check runs/ice/db/tests --update", "check ice.db.tests"]])
    """;
        String out = Child.run(
                        folder,
                        Map.of("SPARK_HOME", home, "PYSPARK_PYTHON", System.getenv("BITWALK_TEST_PYTHON")),
                        "bash",
                        home + "/bin/spark-submit",
                        "--master=local[2]",
                        "--conf=spark.ui.enabled=false",
                        "--conf=spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension",
                        "--conf=spark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog",
                        "--conf=spark.databricks.delta.snapshotPartitions=1",
                        "--jars=" + Child.JAR + "," + connectorsFor(home),
                        Folder.write(folder, "script.py", START + guide + more))
                .expect(0)
                .out();
        assertThat(out)
                .containsPattern("deep\\| +100\\|")
                .contains("Updated:   100 answers", "copied: 0", "iceberg: [1, 0, 0, 0, 0]");
    }

    @Test
    void theDataSourceAndTheFunctionsWorkOverSparkConnect() throws Exception {
        String[] homes = System.getenv("BITWALK_TEST_SPARK_HOMES").split(":", -1);
        String home = homes[homes.length - 1];
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String client = """
    import sys
    from pyspark.sql import SparkSession
    spark = SparkSession.builder.remote(sys.argv[1]).getOrCreate()
    spark.conf.set("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions")
    made = spark.read.format("bitwalk").option("generate", "hike").option("count", 40).load()
    print("same:", made.where("bitwalk.answer(input) = output").count())
    checked = spark.read.format("bitwalk").option("check", True).option("exclude", ["hike", "puzzle"]).option("where", "problem <> 'sum'")
    print("wrong:", checked.load(sys.argv[2] + "/table").where("verdict <> 'AC'").count())
    print("solved:", spark.read.format("bitwalk").load(sys.argv[2]).where("status = 'solved'").count())
    """;
        try (Child server = new Child(
                folder,
                Map.of("SPARK_HOME", home),
                "bash",
                home + "/bin/spark-submit",
                "--master=local[2]",
                "--conf=spark.ui.enabled=false",
                "--conf=spark.connect.grpc.binding.address=127.0.0.1",
                "--conf=spark.connect.grpc.binding.port=" + port,
                "--jars=" + Child.JAR,
                "--class=org.apache.spark.sql.connect.service.SparkConnectServer",
                "spark-internal")) {
            // The client tries again until the server is up.
            assertThat(Child.run(
                                    folder,
                                    Map.of(
                                            "PYTHONPATH",
                                            home + "/..:"
                                                    + Folder.names(Path.of(home, "python/lib")).stream()
                                                            .filter(name -> name.startsWith("py4j"))
                                                            .map(name -> home + "/python/lib/" + name)
                                                            .findFirst()
                                                            .orElseThrow()),
                                    System.getenv("BITWALK_TEST_PYTHON"),
                                    "-c",
                                    client,
                                    "sc://127.0.0.1:" + port,
                                    Child.HOME.resolve("sample-data"))
                            .expect(0)
                            .out())
                    .contains("same: 40", "wrong: 2", "solved: 59");
            assertThat(server.process().isAlive()).isTrue();
        }
    }

    @Test
    void theJavaApiAndTheAnswerCommandStillNeedNoSpark() throws Exception {
        Path program = Folder.write(folder, "Use.java", """
                class Use {
                    public static void main(String[] arguments) {
                        System.out.println(new bitwalk.api.Bitwalk().solve("2 1 2 2 x y y z").get(0).text());
                    }
                }
                """);
        assertThat(Child.run(folder, Map.of(), Child.JAVA, "-cp", Child.JAR, program)
                        .expect(0)
                        .out())
                .isEqualTo("impossible\n");
        assertThat(Child.run(Child.HOME, Map.of(), Child.JAVA, "-jar", Child.JAR, "answer", "sample-data/hike/tiny.in")
                        .expect(0)
                        .out())
                .isEqualTo(Files.readString(Path.of("sample-data/hike/tiny.ans")));
    }
}
