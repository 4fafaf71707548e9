package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading Delta and Iceberg tables, and making new ones. */
class LakeTablesIT extends LakeTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void theCurrentSnapshotIsReadByPathAndByName(String format) throws IOException {
        Lake table = tests(format);
        assertThat(bitwalk("check", table.path(), "--id-column", "id").expect(1).out())
                .contains("4 in 4 rows", "1 AC, 2 WA, 1 MISSING");
        assertThat(table(Column.SOURCE)).containsExactlyInAnyOrder("1", "2", "3", "4");
        JsonNode snapshot = Folder.manifest(run).at("/settings/snapshots/0");
        assertThat(snapshot.path("format").asText()).isEqualTo(format);
        assertThat(sql("SELECT id FROM " + table.name() + " VERSION AS OF "
                        + snapshot.path("snapshot").asText()))
                .hasSize(4);

        bitwalk("solve", table.name(), write("a.in", Cases.HIKE), "--where", "id > 1")
                .expect(0);
        assertThat(table(Column.SOURCE))
                .hasSize(5)
                .doesNotContain(table.name() + "#5")
                .filteredOn(source -> source.startsWith(table.name() + "#"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(bitwalk("stress", "puzzle", "--input", table.path(), "--command", "echo 2")
                        .expect(1)
                        .out())
                .contains("4 AC", "2 files with a wrong or missing answer");
        assertThat(spark.read()
                        .format("bitwalk")
                        .option("check", true)
                        .load(table.name())
                        .where("verdict = 'WA'")
                        .count())
                .isEqualTo(2);
        assertThat(bitwalk("solve", table.name(), "--input-column", "question")
                        .expect(2)
                        .err())
                .contains(table.name() + " has no string column 'question'", "input, output");
        assertThat(bitwalk("solve", table.name() + "_absent").expect(2).err()).contains("does not exist");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void regenerateMakesATableLikeTheOldOne(String format) throws IOException {
        Lake old = tests(format);
        Set<PosixFilePermission> closed = PosixFilePermissions.fromString("rwx------");
        Files.setPosixFilePermissions(old.path(), closed);
        int commits = old.commits();
        Lake byName = Lake.unused(format);
        Lake byPath = Lake.at(format, Lake.unused(format).path());
        bitwalk("regenerate", old.name(), byName.name()).expect(0);
        assertThat(bitwalk("regenerate", old.path(), byPath.path()).expect(0).out())
                .contains("with 3 new answers");
        for (Lake fresh : List.of(byName, byPath)) {
            assertThat(fresh.select("output")).containsExactly("2", "2", "2", "2");
            assertThat(fresh.select("id, input, day, string(notes)"))
                    .isEqualTo(old.select("id, input, day, string(notes)"));
            assertThat(spark.table(fresh.name()).schema())
                    .isEqualTo(spark.table(old.name()).schema());
            assertThat(sql("DESCRIBE " + fresh.name()))
                    .isEqualTo(sql("DESCRIBE " + old.name()))
                    .anyMatch(line -> line.contains("Partition"));
            assertThat(propertiesOf(fresh)).contains("team judges").isEqualTo(propertiesOf(old));
            assertThat(Files.getPosixFilePermissions(fresh.path())).isEqualTo(closed);
        }
        assertThat(old.commits()).isEqualTo(commits);
        assertThat(bitwalk("regenerate", old.name(), byName.name()).expect(2).err())
                .contains("exists");
        assertThat(bitwalk("regenerate", old.path(), byPath.path()).expect(2).err())
                .contains("exists");
    }

    private static List<String> propertiesOf(Lake table) {
        return sql("SHOW TBLPROPERTIES " + table.name()).stream()
                .filter(line -> !line.startsWith("current-snapshot-id"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void listsOfTestsAreMendedAndGivenAColumn(String format) {
        Lake table = Lake.unused(format);
        sql("CREATE TABLE " + table.name() + " USING " + format + " AS SELECT 1 AS id, array(named_struct('input', "
                + PUZZLE + ", 'output', 2), named_struct('input', " + PUZZLE + ", 'output', 7)) AS tests");
        sql("ALTER TABLE " + table.name() + " ADD COLUMNS (later STRING)");
        bitwalk("check", table.name(), "--update", "--input-column", "tests.input", "--where", "later IS NULL")
                .expect(0);
        assertThat(table.select("to_json(tests.output)")).containsExactly("[2,2]");
        sql("UPDATE " + table.name() + " SET tests = transform(array(7, 2, NULL), n -> named_struct('input', " + PUZZLE
                + ", 'output', n))");
        assertThat(bitwalk("check", table.name(), "--update", "--input-column", "tests.input")
                        .expect(0)
                        .out())
                .contains("Updated:   2 answers");
        Lake fresh = Lake.unused(format);
        bitwalk(
                        "regenerate",
                        table.name(),
                        fresh.name(),
                        "--input-column",
                        "tests.input",
                        "--output-column",
                        "tests.text")
                .expect(0);
        assertThat(fresh.select("to_json(tests.text)")).containsExactly("[\"2\\n\",\"2\\n\",\"2\\n\"]");
    }

    @Test
    void regenerateRefusesADeltaTableThatItCannotCopy() throws IOException {
        Lake generated = Lake.unused("delta");
        String schema = """
                {"type": "struct", "fields": [
                  {"name": "input", "type": "string", "nullable": true, "metadata": {}},
                  {"name": "output", "type": "string", "nullable": true, "metadata": {}},
          {"name": "size", "type": "integer", "nullable": true, "metadata": {"delta.generationExpression": "length(input)"}},
                  {"name": "id", "type": "long", "nullable": true, "metadata":
                    {"delta.identity.start": 1, "delta.identity.step": 1, "delta.identity.allowExplicitInsert": true}}]}""";
        // Delta's SQL has no words for these columns.
        Folder.write(generated.path(), "_delta_log/00000000000000000000.json", """
                {"protocol": {"minReaderVersion": 1, "minWriterVersion": 6}}
                {"metaData": {"id": "%s", "format": {"provider": "parquet", "options": {}}, "schemaString": %s, "partitionColumns": [], "configuration": {}}}
                """.formatted(
                        UUID.randomUUID(), TextNode.valueOf(schema)));
        sql("CREATE TABLE " + generated.name() + " USING delta LOCATION '" + generated.path() + "'");
        sql("INSERT INTO " + generated.name() + " (input) VALUES (" + PUZZLE + ")");
        assertNotCopied(generated, "size (delta.generationExpression)", "id (delta.identity.");
        Lake clustered = Lake.unused("delta");
        sql("CREATE TABLE " + clustered.name() + " USING delta CLUSTER BY (id) AS SELECT 1 AS id, " + PUZZLE
                + " AS input, '9' AS output");
        assertNotCopied(clustered, "clustering");
    }

    @Test
    void regenerateRefusesAnIcebergTableThatItCannotCopy() throws IOException {
        Lake table = Lake.unused("iceberg");
        sql("CREATE TABLE " + table.name()
                + " (id INT NOT NULL, input STRING, owners ARRAY<DATE>, hash BINARY, score BIGINT, output STRING)"
                + " USING iceberg TBLPROPERTIES ('format-version' = '3')");
        // Spark's SQL has no words for these.
        Path metadata = table.path().resolve("metadata/v1.metadata.json");
        Files.writeString(
                metadata.resolveSibling("v2.metadata.json"),
                Files.readString(metadata)
                        .replace("\"date\"", "\"uuid\"")
                        .replace("\"binary\"", "\"fixed[4]\"")
                        .replace("\"long\"", "\"long\",\"write-default\":1")
                        .replace("\"schema-id\":0,", "\"schema-id\":0,\"identifier-field-ids\":[1],"));
        table.refresh();
        sql("INSERT INTO " + table.name() + " VALUES (1, " + PUZZLE + ", NULL, X'01020304', 1, '9')");
        assertNotCopied(table, "uuid", "fixed[4]", "identifier-field-ids", "write-default");
    }

    private void assertNotCopied(Lake table, String... losses) {
        for (Object old : List.of(table.path(), table.name())) {
            assertThat(bitwalk("regenerate", old, set).expect(2).err())
                    .contains(losses)
                    .contains("--update");
        }
        assertThat(set).doesNotExist();
        assertThat(bitwalk("check", table.name(), "--update").expect(0).out()).contains("Updated:   1 answer");
        assertThat(table.select("output")).singleElement().asString().startsWith("2");
    }

    @Test
    void regenerateKeepsConstraintsAndDefaultsOfDelta() {
        Lake old = Lake.unused("delta");
        sql("CREATE TABLE " + old.name()
                + " (id INT DEFAULT 7, input STRING, team VARCHAR(3)) USING delta COMMENT 'ours' TBLPROPERTIES"
                + " ('delta.feature.allowColumnDefaults' = 'supported', 'delta.columnMapping.mode' = 'name')");
        sql("ALTER TABLE " + old.name() + " ADD CONSTRAINT positive CHECK (id > 0)");
        sql("INSERT INTO " + old.name() + " VALUES (1, " + PUZZLE + ", 'abc')");
        Lake fresh = Lake.unused("delta");
        bitwalk("regenerate", old.name(), fresh.name()).expect(0);
        sql("INSERT INTO " + fresh.name() + " (input) VALUES ('x')");
        assertThat(fresh.select("id")).containsExactly("1", "7");
        assertThat(propertiesOf(fresh)).contains("delta.constraints.positive id > 0");
        assertThat(sql("DESCRIBE EXTENDED " + fresh.name())).anyMatch(line -> line.startsWith("Comment ours"));
        assertThatThrownBy(() -> sql("INSERT INTO " + fresh.name() + " (team) VALUES ('long')"))
                .hasMessageContaining("length");
    }

    @Test
    void aCopyHasNoNameMappingOfTheOldFiles() {
        Lake old = tests("iceberg");
        sql("ALTER TABLE " + old.name()
                + " SET TBLPROPERTIES ('schema.name-mapping.default' = '[{\"field-id\": 1, \"names\": [\"id\"]}]')");
        Lake fresh = Lake.unused("iceberg");
        bitwalk("regenerate", old.name(), fresh.name()).expect(0);
        assertThat(propertiesOf(fresh)).contains("team judges").noneMatch(line -> line.contains("name-mapping"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"spark.wap.branch", "spark.wap.id"})
    void aSessionThatAuditsItsWritesIsRefused(String setting) {
        Lake table = tests("iceberg");
        spark.conf().set(setting, "audit");
        try {
            bitwalk("solve", table.name()).expect(0);
            sql("ALTER TABLE " + table.name() + " SET TBLPROPERTIES ('write.wap.enabled' = 'true')");
            assertThat(bitwalk("check", table.name(), "--update").expect(2).err())
                    .contains(setting);
            assertThat(bitwalk("check", table.path()).expect(2).err()).contains(setting);
        } finally {
            spark.conf().unset(setting);
        }
        assertThat(table.select("output")).containsExactly("2", "9", "null", "9");
    }

    @Test
    void anIcebergFolderThatCannotSpeakForItselfIsRefused() throws IOException {
        Lake table = tests("iceberg");
        FileUtils.copyDirectory(table.path().toFile(), set.toFile());
        assertThat(bitwalk("check", set, "--update").expect(2).err())
                .contains("moved or copied", table.path().toString());
        Folder.write(table.path(), "metadata/00004-" + UUID.randomUUID() + ".metadata.json", "{}");
        assertThat(bitwalk("check", table.path(), "--update").expect(2).err()).contains("give its name");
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
        sql("CREATE TABLE " + old.name() + " USING " + format + " PARTITIONED BY (id) AS SELECT id, " + PUZZLE
                + " AS input, string(id) AS output FROM range(3)");
        Path fresh = folder.resolve("fresh");
        Files.deleteIfExists(Child.HOME.resolve("target/" + format + ".classpath"));
        // The launcher can't look into a URL, so here the JVM has to ask for the connector.
        assertThat(Child.run(folder, Map.of(), Child.LAUNCHER, "regenerate", "file:" + old.path(), fresh)
                        .expect(0)
                        .err())
                .contains("fetching the " + format + " connector");
        assertThat(Child.run(folder, Map.of(), Child.LAUNCHER, "check", old.path(), "--update")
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
                                old.path())
                        .expect(0)
                        .out())
                .isEqualTo("['2', '2', '2']\n".repeat(2));
    }
}
