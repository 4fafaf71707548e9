package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Notebook;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Delta and Iceberg tables through their real connectors, in one session that the commands borrow. */
class LakeTablesIT extends RunTestBase {
    private static final String PUZZLE = "'" + Cases.PUZZLE.replace("\n", "\\n") + "'";
    private static final AtomicInteger TABLES = new AtomicInteger();

    @TempDir
    static Path warehouse;

    private static SparkSession spark;

    /** A table's name in SQL, and its folder. */
    private record Lake(String name, Path path) {
        static Lake unused(String format) {
            String name = "t" + TABLES.incrementAndGet();
            return format.equals("delta")
                    ? new Lake("default." + name, warehouse.resolve(name))
                    : new Lake("ice.db." + name, warehouse.resolve("ice/db/" + name));
        }

        static Lake at(String format, Path path) {
            return new Lake(format.equals("delta") ? "delta.`" + path + "`" : "ice.db." + path.getFileName(), path);
        }

        List<String> select(String columns) {
            refresh();
            return sql("SELECT " + columns + " FROM " + name + " ORDER BY id");
        }

        private void refresh() {
            if (name.startsWith("ice.")) {
                spark.catalog().refreshTable(name);
            }
        }

        int commits() {
            refresh();
            return sql(name.startsWith("ice.") ? "SELECT * FROM " + name + ".snapshots" : "DESCRIBE HISTORY " + name)
                    .size();
        }
    }

    @BeforeAll
    static void start() {
        spark = Notebook.start(Map.of(
                "spark.sql.warehouse.dir",
                warehouse.toString(),
                "spark.sql.extensions",
                "io.delta.sql.DeltaSparkSessionExtension",
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog",
                "spark.databricks.delta.snapshotPartitions",
                1));
        // As in a notebook, this catalog is known only to the session.
        spark.conf().set("spark.sql.catalog.ice", "org.apache.iceberg.spark.SparkCatalog");
        spark.conf().set("spark.sql.catalog.ice.type", "hadoop");
        spark.conf()
                .set("spark.sql.catalog.ice.warehouse", warehouse.resolve("ice").toString());
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @CanIgnoreReturnValue
    private static List<String> sql(String statement) {
        return Notebook.lines(spark.sql(statement));
    }

    /** Row 1 is right, 2 and 4 are wrong, 3 has no answer, and 5 is wrong but has been deleted without its file being rewritten. */
    private static Lake tests(String format) {
        Lake table = Lake.unused(format);
        sql("CREATE TABLE " + table.name
                + " (id INT NOT NULL COMMENT 'the id', input STRING, output STRING, day DATE, notes MAP<STRING, TIMESTAMP>) USING "
                + format + " PARTITIONED BY (day) TBLPROPERTIES ('team' = 'judges', "
                + (format.equals("delta")
                        ? "'delta.enableDeletionVectors' = 'true')"
                        : "'write.delete.mode' = 'merge-on-read')"));
        sql(
                "INSERT INTO " + table.name + " SELECT /*+ COALESCE(1) */ id, " + PUZZLE
                        + ", output, date_add(DATE '1500-01-01', id % 2), map('at', TIMESTAMP '2020-01-01 00:00:00.123456') FROM VALUES (1, '2'), (2, '9'), (3, NULL), (4, '9'), (5, '9') AS given(id, output)");
        sql("DELETE FROM " + table.name + " WHERE id = 5");
        return table;
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void theCurrentSnapshotIsReadByPathAndByName(String format) throws IOException {
        Lake table = tests(format);
        assertThat(bitwalk("check", table.path, "--id-column", "id").expect(1).out())
                .contains("4 in 4 rows", "1 AC, 2 WA, 1 MISSING");
        assertThat(table(Column.SOURCE)).containsExactlyInAnyOrder("1", "2", "3", "4");
        JsonNode snapshot = Folder.manifest(run).at("/settings/snapshots/0");
        assertThat(snapshot.path("format").asText()).isEqualTo(format);
        assertThat(sql("SELECT id FROM " + table.name + " VERSION AS OF "
                        + snapshot.path("snapshot").asText()))
                .hasSize(4);

        bitwalk("solve", table.name, write("a.in", Cases.HIKE), "--where", "id > 1")
                .expect(0);
        assertThat(table(Column.SOURCE))
                .hasSize(5)
                .doesNotContain(table.name + "#5")
                .filteredOn(source -> source.startsWith(table.name + "#"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(bitwalk("stress", "puzzle", "--input", table.path, "--command", "echo 2")
                        .expect(0)
                        .out())
                .contains("4 AC");
        assertThat(spark.read()
                        .format("bitwalk")
                        .option("check", true)
                        .load(table.name)
                        .where("verdict = 'WA'")
                        .count())
                .isEqualTo(2);
        assertThat(bitwalk("solve", table.name, "--input-column", "question")
                        .expect(2)
                        .err())
                .contains(table.name + " has no string column 'question'", "input, output");
        assertThat(bitwalk("solve", table.name + "_absent").expect(2).err()).contains("does not exist");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void anUpdateIsOneCommitThatChangesOnlyAnswers(String format) throws IOException {
        Lake table = tests(format);
        List<String> others = table.select("id, input, day, string(notes)");
        int commits = table.commits();
        assertThat(bitwalk("check", table.name, "--update", "--where", "id < 4")
                        .expect(0)
                        .out())
                .contains("Mended:    2 answers");
        assertThat(table.select("output")).containsExactly("2", "2", "2", "9");
        assertThat(table.commits()).isEqualTo(commits + 1);
        assertThat(sql("SELECT output FROM " + table.name + " VERSION AS OF "
                        + Folder.manifest(run)
                                .at("/settings/snapshots/0/snapshot")
                                .asText() + " ORDER BY id"))
                .containsExactly("2", "9", "null", "9");

        assertThat(bitwalk("check", table.path, "--update").expect(0).out()).contains("Mended:    1 answer");
        assertThat(bitwalk("check", table.path, "--update").expect(0).out()).contains("no new commit");
        assertThat(table.commits()).isEqualTo(commits + 2);
        assertThat(table.select("output")).containsOnly("2");
        assertThat(table.select("id, input, day, string(notes)")).isEqualTo(others);
        assertThat(bitwalk("check", table.path, "--update", "--output-column", "absent")
                        .expect(2)
                        .err())
                .contains("no column for the answers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void whatSomeoneElseCommitsMeanwhileIsKept(String format) throws Exception {
        Lake table = tests(format);
        // The update is held between reading and writing, by a listener on which each of its phases waits.
        SparkListener writer = new SparkListener() {
            private boolean done;

            @Override
            public void onJobStart(SparkListenerJobStart job) {
                if (!done
                        && job.properties()
                                .getProperty("spark.job.description", "")
                                .endsWith(": solving")) {
                    done = true;
                    meanwhile(table);
                }
            }
        };
        spark.sparkContext().addSparkListener(writer);
        assertThat(bitwalk("check", table.path, "--update").expect(1).out())
                .contains("1 row that someone else changed");
        spark.sparkContext().removeSparkListener(writer);
        assertThat(table.select("id, output, notes IS NULL"))
                .containsExactly("1 2 false", "2 2 true", "3 theirs false", "4 2 false", "6 new true");
    }

    private static void meanwhile(Lake table) {
        sql(
                "MERGE INTO " + table.name
                        + " AS t USING (SELECT explode(array(2, 3, 6)) AS id) AS s ON t.id = s.id WHEN MATCHED AND t.id = 2 THEN UPDATE SET notes = NULL WHEN MATCHED THEN UPDATE SET output = 'theirs'"
                        + " WHEN NOT MATCHED THEN INSERT (id, input, output, day, notes) VALUES (s.id, 'x', 'new', NULL, NULL)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void regenerateMakesATableLikeTheOldOne(String format) {
        Lake old = tests(format);
        int commits = old.commits();
        Lake byName = Lake.unused(format);
        Lake byPath = Lake.at(format, Lake.unused(format).path);
        bitwalk("regenerate", old.name, byName.name).expect(0);
        assertThat(bitwalk("regenerate", old.path, byPath.path).expect(0).out()).contains("with 3 new answers");
        for (Lake fresh : List.of(byName, byPath)) {
            assertThat(fresh.select("output")).containsExactly("2", "2", "2", "2");
            assertThat(fresh.select("id, input, day, string(notes)"))
                    .isEqualTo(old.select("id, input, day, string(notes)"));
            assertThat(spark.table(fresh.name).schema())
                    .isEqualTo(spark.table(old.name).schema());
            assertThat(sql("DESCRIBE " + fresh.name))
                    .isEqualTo(sql("DESCRIBE " + old.name))
                    .anyMatch(line -> line.contains("Partition"));
            assertThat(propertiesOf(fresh)).contains("team judges").isEqualTo(propertiesOf(old));
        }
        assertThat(old.commits()).isEqualTo(commits);
        assertThat(bitwalk("regenerate", old.name, byName.name).expect(2).err()).contains("exists");
        assertThat(bitwalk("regenerate", old.path, byPath.path).expect(2).err()).contains("exists");
    }

    private static List<String> propertiesOf(Lake table) {
        return sql("SHOW TBLPROPERTIES " + table.name).stream()
                .filter(line -> !line.startsWith("current-snapshot-id"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void listsOfTestsAreMendedAndGivenAColumn(String format) {
        Lake table = Lake.unused(format);
        sql("CREATE TABLE " + table.name + " USING " + format + " AS SELECT 1 AS id, array(named_struct('input', "
                + PUZZLE + ", 'output', 2), named_struct('input', " + PUZZLE + ", 'output', 7)) AS tests");
        sql("ALTER TABLE " + table.name + " ADD COLUMNS (later STRING)");
        bitwalk("check", table.name, "--update", "--input-column", "tests.input", "--where", "later IS NULL")
                .expect(0);
        assertThat(table.select("to_json(tests.output)")).containsExactly("[2,2]");
        Lake fresh = Lake.unused(format);
        bitwalk("regenerate", table.name, fresh.name, "--input-column", "tests.input", "--output-column", "tests.text")
                .expect(0);
        assertThat(fresh.select("to_json(tests.text)")).containsExactly("[\"2\\n\",\"2\\n\"]");
    }

    @Test
    void anIcebergFolderThatCannotSpeakForItselfIsRefused() throws IOException {
        Lake table = tests("iceberg");
        FileUtils.copyDirectory(table.path.toFile(), set.toFile());
        assertThat(bitwalk("check", set, "--update").expect(2).err())
                .contains("moved or copied", table.path.toString());
        Path managed = Folder.write(folder, "managed/metadata/00001-a.metadata.json", "{}")
                .getParent()
                .getParent();
        assertThat(bitwalk("solve", managed).expect(2).err()).contains("give its name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    @EnabledIfEnvironmentVariable(named = "BITWALK_TEST_ICEBERG_PYTHON", matches = ".+")
    void theLauncherFetchesTheConnectorAndAnotherReaderReadsTheResults(String format) throws Exception {
        Lake old = Lake.unused(format);
        sql("CREATE TABLE " + old.name + " USING " + format + " PARTITIONED BY (id) AS SELECT id, " + PUZZLE
                + " AS input, string(id) AS output FROM range(3)");
        Path fresh = folder.resolve("fresh");
        Files.deleteIfExists(Child.HOME.resolve("target/" + format + ".classpath"));
        // The launcher can't look into a URL, so here the JVM has to ask for the connector.
        assertThat(Child.run(folder, Map.of(), Child.LAUNCHER, "regenerate", "file:" + old.path, fresh)
                        .expect(0)
                        .err())
                .contains("fetching the " + format + " connector");
        assertThat(Child.run(folder, Map.of(), Child.LAUNCHER, "check", old.path, "--update")
                        .expect(0)
                        .err())
                .doesNotContain("fetching");
        String reader = format.equals("delta")
                ? "import deltalake; read = lambda path: deltalake.DeltaTable(path).to_pyarrow_table()"
                : "from pyiceberg.table import StaticTable; read = lambda path: StaticTable.from_metadata(path).scan().to_arrow()";
        assertThat(Child.run(
                                folder,
                                Map.of(),
                                System.getenv(
                                        format.equals("delta") ? "BITWALK_TEST_PYTHON" : "BITWALK_TEST_ICEBERG_PYTHON"),
                                "-c",
                                reader
                                        + "\nimport os, sys\nfor path in sys.argv[1:]: print(read(path)['output'].to_pylist(), flush=True)"
                                        // Arrow's threads may abort Python while it shuts down.
                                        + "\nos._exit(0)",
                                fresh,
                                old.path)
                        .expect(0)
                        .out())
                .isEqualTo("['2', '2', '2']\n".repeat(2));
    }
}
