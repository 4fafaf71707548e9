package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import com.github.luben.zstd.Zstd;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one jar under the real spark-submit of other Spark releases, whose homes {@code .ci/run} lists. */
@EnabledIfEnvironmentVariable(named = "BITWALK_TEST_SPARK_HOMES", matches = ".+")
class SparkSubmitIT extends RunTestBase {
    static Stream<String> homes() {
        return Stream.of(System.getenv("BITWALK_TEST_SPARK_HOMES").split(":", -1));
    }

    private Outcome submit(String home, Object... arguments) throws Exception {
        return Child.run(
                folder,
                Map.of("SPARK_HOME", home),
                "bash",
                home + "/bin/spark-submit",
                "--master",
                "local[2]",
                Child.JAR,
                Child.words(arguments));
    }

    @ParameterizedTest
    @MethodSource("homes")
    void everySparkCommandWorks(String home) throws Exception {
        Path zip = Folder.zip(folder.resolve("z.zip"), "a.in", Cases.HIKE, "a.ans", Cases.HIKE_ANSWERS);
        assertThat(submit(home, "check", Child.HOME.resolve("sample-data"), zip, "-o", "samples")
                        .expect(0)
                        .out())
                .contains("84 AC");
        submit(home, "generate", "hike", "--count", 50, "-o", "made").expect(0);
        Path program = Folder.write(folder, "wrong.sh", "echo impossible");
        assertThat(submit(
                                home,
                                "stress",
                                "hike",
                                "--input",
                                "made",
                                "--ship",
                                program,
                                "--command",
                                "sh wrong.sh",
                                "--max-failures",
                                100,
                                "--format",
                                "text",
                                "-o",
                                "tested")
                        .expect(1)
                        .out())
                .contains("shrunk to 1 case of 1 vertex");
        assertThat(submit(home, "report", "tested").expect(0).err()).doesNotContain("SparkContext");
        assertThat(submit(home, "diff", "made", "samples").expect(1).out()).contains("84 added, 50 removed");
        bitwalk("generate", "hike", "--count", 50).expect(0);
        assertThat(Folder.stableRows(folder.resolve("made"))).isEqualTo(Folder.stableRows(run));
    }

    @ParameterizedTest
    @MethodSource("homes")
    void tablesAreRegenerated(String home) throws Exception {
        assertThat(submit(
                                home,
                                "regenerate",
                                Child.HOME.resolve("sample-data/table"),
                                "lines",
                                "--where",
                                "problem <> 'sum'")
                        .expect(0)
                        .out())
                .contains("with 2 new answers");

        bitwalk("generate", "puzzle", "--count", 20, "--partitions", 1).expect(0);
        Folder.write(set, "kind=a/t.parquet", Files.readAllBytes(run.resolve("part-00000.parquet")));
        submit(home, "regenerate", set, "parts", "--output-column", "again", "--where", "kind = 'a'")
                .expect(0);
        assertThat(bitwalk("check", folder.resolve("parts"), "--output-column", "again")
                        .expect(0)
                        .out())
                .contains("20 AC");
    }

    @ParameterizedTest
    @MethodSource("homes")
    void zstdAndAColumnOfNullsAreRegenerated(String home) throws Exception {
        String puzzle = "0\n1 2 3 4 5 6 7 8\n";
        Folder.write(set, "t.csv.zst", Zstd.compress(("input\n\"" + puzzle + "\"\n").getBytes(UTF_8)));
        MessageType schema = MessageTypeParser.parseMessageType(
                "message t { optional binary input (STRING); optional int32 output (UNKNOWN); }");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(set.resolve("t.parquet")))
                .withType(schema)
                .build()) {
            writer.write(new SimpleGroup(schema).append("input", puzzle));
        }
        submit(home, "regenerate", set, "new").expect(0);
        assertThat(bitwalk("check", folder.resolve("new")).expect(0).out()).contains("2 AC");
        try (ParquetReader<Group> reader = ParquetReader.builder(
                        new GroupReadSupport(),
                        new org.apache.hadoop.fs.Path(
                                folder.resolve("new/t.parquet").toUri()))
                .build()) {
            assertThat(reader.read().getString("output", 0)).isEqualTo("0\n");
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "BITWALK_TEST_NEWEST_SPARK", matches = ".+")
    void theNewestSparkRunsJobsAndQueries() throws Exception {
        List<String> submit = Child.words(
                Child.JAVA,
                "@" + Child.HOME.resolve("conf/jvm.options"),
                "-cp",
                System.getenv("BITWALK_TEST_NEWEST_SPARK") + "/*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                "local[2]",
                Child.JAR);
        Child.run(folder, Map.of(), submit, "generate", "puzzle", "--count", 20, "-o", "made")
                .expect(0);
        assertThat(Child.run(folder, Map.of(), submit, "check", "made", "--where", "vertices > 0")
                        .expect(0)
                        .out())
                .contains("20 AC");
    }

    @ParameterizedTest
    @MethodSource("homes")
    void aMissingConnectorGetsThePackageToAdd(String home) throws Exception {
        write("_delta_log/00000000000000000000.json", "{}");
        assertThat(submit(home, "solve", set).expect(2).err())
                .contains("--packages io.delta:delta-spark_" + (home.contains("3.5") ? "2.12:" : "4.1_2.13:"));
    }
}
