package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import bitwalk.testing.S3Server;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check --update} on Delta and Iceberg tables, alone and beside other writers. */
class LakeUpdateIT extends LakeTestBase {
    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void anUpdateIsOneCommitThatChangesOnlyAnswers(String format) throws IOException {
        Lake table = tests(format);
        List<String> others = table.select("id, input, day, string(notes)");
        int commits = table.commits();
        assertThat(bitwalk("check", table.name(), "--update", "--where", "id < 4")
                        .expect(0)
                        .out())
                .contains("Updated:   2 answers");
        assertThat(table.select("output")).containsExactly("2", "2", "2", "9");
        assertThat(table.commits()).isEqualTo(commits + 1);
        assertThat(sql("SELECT output FROM " + table.name() + " VERSION AS OF "
                        + Folder.manifest(run)
                                .at("/settings/snapshots/0/snapshot")
                                .asText() + " ORDER BY id"))
                .containsExactly("2", "9", "null", "9");

        assertThat(bitwalk("check", table.path(), "--update").expect(0).out()).contains("Updated:   1 answer");
        assertThat(bitwalk("check", table.path(), "--update").expect(0).out()).contains("no new commit");
        assertThat(table.commits()).isEqualTo(commits + 2);
        assertThat(table.select("output")).containsOnly("2");
        assertThat(table.select("id, input, day, string(notes)")).isEqualTo(others);
        assertThat(bitwalk("check", table.path(), "--update", "--output-column", "absent")
                        .expect(2)
                        .err())
                .contains("no column for the answers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void whatSomeoneElseCommitsMeanwhileIsKept(String format) throws Exception {
        Lake table = tests(format);
        BeforeMerge.ONCE.set(() -> meanwhile(table));
        assertThat(bitwalk("check", table.path(), "--update").expect(1).out())
                .contains("Updated:   2 answers", "1 row that someone else changed");
        table.refresh();
        JsonNode manifest = Folder.manifest(run);
        assertThat(manifest.at("/counts/mended").asInt()).isEqualTo(2);
        assertThat(sql("SELECT output FROM " + table.name() + " VERSION AS OF "
                        + manifest.at("/settings/new_snapshot").asText() + " ORDER BY id"))
                .containsExactly("2", "2", "theirs", "2", "new");
        assertThat(table.select("id, output, notes IS NULL"))
                .containsExactly("1 2 false", "2 2 true", "3 theirs false", "4 2 false", "6 new true");
    }

    private static void meanwhile(Lake table) {
        sql(
                "MERGE INTO " + table.name()
                        + " AS t USING (SELECT explode(array(2, 3, 6)) AS id) AS s ON t.id = s.id WHEN MATCHED AND t.id = 2 THEN UPDATE SET notes = NULL WHEN MATCHED THEN UPDATE SET output = 'theirs'"
                        + " WHEN NOT MATCHED THEN INSERT (id, input, output, day, notes) VALUES (s.id, 'x', 'new', NULL, NULL)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delta", "iceberg"})
    void aMissedRowIsNoticedBesideAnEqualOneAndTheCommitIsTimed(String format) throws IOException {
        Lake table = tests(format);
        AtomicLong reached = new AtomicLong();
        BeforeMerge.ONCE.set(() -> {
            sql("UPDATE " + table.name() + " SET output = '8' WHERE id = 4");
            reached.set(System.currentTimeMillis());
        });
        assertThat(bitwalk("check", table.name(), "--update").expect(1).out())
                .contains("Updated:   2 answers", "1 row that someone else changed");
        assertThat(table.select("output")).containsExactly("2", "2", "2", "8");
        JsonNode timings = Folder.manifest(run).path("timings");
        assertThat(Instant.parse(timings.path("started").asText()).toEpochMilli()
                        + timings.path("elapsed_ms").asLong())
                .isGreaterThan(reached.get());

        BeforeMerge.ONCE.set(() -> sql("UPDATE " + table.name() + " SET output = '7' WHERE id = 4"));
        assertThat(bitwalk("check", table.name(), "--update").expect(1).out())
                .contains("1 row that someone else changed");
        assertThat(Folder.manifest(run).at("/counts/mended").asInt()).isZero();
    }

    /** The last table has too many values of {@code at} for the statement to name each. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"delta | team, at | 3", "iceberg | team, at | 3", "iceberg | days(at) | 600"})
    void anUpdateFinishesWhileOtherPartitionsGetAppends(String format, String partitions, int rows) {
        Lake table = Lake.unused(format);
        sql("CREATE TABLE " + table.name()
                + " (id BIGINT, input STRING, output STRING, team STRING, at TIMESTAMP) USING " + format
                + " PARTITIONED BY (" + partitions + ")");
        sql("INSERT INTO " + table.name() + " SELECT id, " + PUZZLE
                + ", '9', if(id = 1, NULL, 'it\\'s $' || '{system:user.name}'),"
                + " if(id = 2, NULL, timestamp_micros(id * 1000001)) FROM range(" + rows + ")");
        String append =
                "INSERT INTO " + table.name() + " VALUES (-1, " + PUZZLE + ", '2', 'other', TIMESTAMP '2020-01-01')";
        AtomicBoolean over = new AtomicBoolean();
        CompletableFuture<Void> appends = new CompletableFuture<>();
        BeforeMerge.ONCE.set(() -> appends.completeAsync(() -> {
            while (!over.get()) {
                sql(append);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            }
            return null;
        }));
        int commits = table.commits();
        Outcome outcome = bitwalk("check", table.name(), "--update");
        over.set(true);
        assertThat(outcome.expect(0).out()).contains("Updated:   " + rows + " answers");
        appends.join();
        assertThat(table.select("output"))
                .containsOnly("2")
                .hasSizeGreaterThan(rows)
                .hasSize(rows + table.commits() - commits - 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "delta | output, price, ratio, local",
                "iceberg | output, bucket(4, price), truncate(1, about.team), hash, hours(local)"
            })
    void rowsAreFoundInPartitionsOfAnyType(String format, String partitions) {
        Lake table = Lake.unused(format);
        sql(
                "CREATE TABLE " + table.name() + " USING " + format + " PARTITIONED BY (" + partitions
                        + ") AS SELECT id, " + PUZZLE
                        + " AS input, '9' AS output, id * 0.25 AS price, float(id / 10) AS ratio, binary(string(id)) AS hash,"
                        + " named_struct('team', '100%s') AS about, TIMESTAMP_NTZ '2020-03-29 02:30:00.000001' AS local FROM range(2)");
        assertThat(bitwalk("check", table.name(), "--update").expect(0).out()).contains("Updated:   2 answers");
        assertThat(table.select("output")).containsExactly("2", "2");
    }

    /** A link to nowhere stands for a commit that lands between the connector's test of its name and the rename. */
    @ParameterizedTest
    @CsvSource({"delta, _delta_log/00000000000000000003.json", "iceberg, metadata/v4.metadata.json"})
    void aCommitOnALocalDiskNeverReplacesAnother(String format, String next) throws IOException {
        Lake table = tests(format);
        Path theirs = Files.createSymbolicLink(table.path().resolve(next), folder.resolve("nowhere"));
        bitwalk("check", table.path(), "--update").expect(3);
        assertThat(theirs).isSymbolicLink();
        Files.delete(theirs);
        assertThat(table.select("output")).containsExactly("2", "9", "null", "9");
    }

    @ParameterizedTest
    @CsvSource({"delta, spark.delta.logStore.s3a.impl", "iceberg, lock-impl"})
    void anObjectStoreWithoutSafeCommitsNeedsASoleWriter(String format, String setting) throws Exception {
        try (S3Server s3 = new S3Server(folder)) {
            s3.settings().forEach(spark.sparkContext().hadoopConfiguration()::set);
            spark.conf().set("spark.sql.catalog.store", "org.apache.iceberg.spark.SparkCatalog");
            spark.conf().set("spark.sql.catalog.store.type", "hadoop");
            spark.conf().set("spark.sql.catalog.store.cache-enabled", false);
            spark.conf().set("spark.sql.catalog.store.warehouse", s3.url("lake"));
            String url = s3.url("lake/db/t");
            String name = format.equals("delta") ? "default.on_s3" : "store.db.t";
            sql("CREATE TABLE " + name + " USING " + format + (format.equals("delta") ? " LOCATION '" + url + "'" : "")
                    + " AS SELECT " + PUZZLE + " AS input, '9' AS output");
            for (String table : List.of(url, name)) {
                assertThat(bitwalk("check", table, "--update").expect(2).err()).contains(setting, "--sole-writer");
            }
            assertThat(run).doesNotExist();
            bitwalk("check", url, "--update", "--sole-writer").expect(0);
            assertThat(sql("SELECT output FROM " + name)).containsExactly("2");
        }
    }

    @Test
    void optionsThatAnUpdateCannotHonourAreRefused() {
        Lake table = tests("iceberg");
        for (String option : List.of("--path", "--letters")) {
            assertThat(bitwalk("check", table.name(), "--update", "--problem", "board", option)
                            .expect(2)
                            .err())
                    .contains(option, "regenerate");
        }
        assertThat(bitwalk("check", table.name(), "--sole-writer").expect(2).err())
                .contains("needs --update");
        assertThat(run).doesNotExist();
    }
}
