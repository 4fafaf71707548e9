package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** bitwalk inside someone else's Spark, as in a notebook. */
class BorrowedSparkTest extends RunTestBase {
    @ParameterizedTest
    @CsvSource({"JavaSerializer, false", "KryoSerializer, false", "KryoSerializer, true"})
    void everyCommandUsesTheRunningContextAndLeavesItAsItWas(String serializer, String registrationRequired)
            throws IOException {
        write("a.in", Cases.PUZZLE.repeat(20));
        write("a.ans", "2\n".repeat(20));
        SparkConf conf = new SparkConf()
                .setMaster("local[3]")
                .setAppName("theirs")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.ui.enabled", "false")
                .set("spark.serializer", "org.apache.spark.serializer." + serializer)
                .set("spark.kryo.registrationRequired", registrationRequired);
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            // Only the context's own Hadoop configuration knows this scheme.
            context.hadoopConfiguration().set("fs.theirs.impl", FaultyFileSystem.class.getName());
            context.setJobDescription("their job");
            Path made = folder.resolve("made");
            Path wrong = Folder.write(folder, "wrong.sh", "echo 99");

            assertThat(bitwalk("check", "theirs:" + set).expect(0).out()).contains("20 AC");
            assertThat(Folder.manifest(run).path("settings").path("master").asText())
                    .isEqualTo("local[3]");
            Cli.run("generate", "puzzle", "--count", 30, "-o", made).expect(0);
            assertThat(Cli.run("diff", run, made).expect(1).out()).contains("30 added, 20 removed");
            for (int time = 0; time < 2; time++) {
                assertThat(bitwalk(
                                        "stress",
                                        "puzzle",
                                        "--input",
                                        made,
                                        "--ship",
                                        wrong,
                                        "--command",
                                        "sh wrong.sh",
                                        "--max-failures",
                                        1)
                                .expect(1)
                                .out())
                        .contains("WA");
            }
            assertThat(Cli.run("report", run, "--master", "local").expect(0).err())
                    .contains("have no effect");
            assertThatThrownBy(() -> Main.main(new String[] {"report", set.toString()}))
                    .hasMessageStartingWith("bitwalk ended with exit status 2: ")
                    .hasMessageContaining(set.toString());

            assertThat(context.parallelize(List.of(1, 2, 3)).count()).isEqualTo(3);
            assertThat(context.getLocalProperty("spark.job.description")).isEqualTo("their job");
        }
    }

    @Test
    void aCallerWithNoSparkKeepsItsJvmAndGetsTheOutput() throws IOException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(printed, true, UTF_8));
            System.setErr(System.out);
            Main.main(new String[] {"answer", write("a.in", Cases.HIKE).toString()});
            assertThatThrownBy(() -> Main.main(new String[] {"solve", "a", "--formt"}))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("exit status 2");
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString(UTF_8)).startsWith(Cases.HIKE_ANSWERS).contains("Unknown option");
    }
}
