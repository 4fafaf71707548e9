package bitwalk.cli;

import bitwalk.testing.Cases;
import bitwalk.testing.Notebook;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.catalyst.parser.ParserInterface;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import scala.Function1;
import scala.runtime.BoxedUnit;

/** Delta and Iceberg tables through their real connectors, in one session that the commands borrow. */
abstract class LakeTestBase extends RunTestBase {
    static final String PUZZLE = "'" + Cases.PUZZLE.replace("\n", "\\n") + "'";
    private static final AtomicInteger TABLES = new AtomicInteger();

    @TempDir
    static Path warehouse;

    static SparkSession spark;

    /** A table's name in SQL, and its folder. */
    record Lake(String name, Path path) {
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

        void refresh() {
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
                "io.delta.sql.DeltaSparkSessionExtension," + BeforeMerge.class.getName(),
                "spark.databricks.delta.maxCommitAttempts",
                20,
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
    static List<String> sql(String statement) {
        return Notebook.lines(spark.sql(statement));
    }

    /** Row 1 is right, 2 and 4 are wrong, 3 has no answer, and 5 is wrong but has been deleted without its file being rewritten. */
    static Lake tests(String format) {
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

    /** Lets another thread act at the last moment before a MERGE starts. */
    public static final class BeforeMerge implements Function1<SparkSessionExtensions, BoxedUnit> {
        static final AtomicReference<@Nullable Runnable> ONCE = new AtomicReference<>();

        @Override
        public BoxedUnit apply(SparkSessionExtensions extensions) {
            extensions.injectParser((session, parser) -> (ParserInterface) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {ParserInterface.class}, (proxy, method, arguments) -> {
                        Runnable action =
                                String.valueOf(arguments[0]).startsWith("MERGE") ? ONCE.getAndSet(null) : null;
                        if (action != null) {
                            CompletableFuture.runAsync(action).join();
                        }
                        try {
                            return method.invoke(parser, arguments);
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    }));
            return BoxedUnit.UNIT;
        }
    }
}
