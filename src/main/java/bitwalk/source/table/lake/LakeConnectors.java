package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNullElse;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.SparkConf;
import scala.util.Properties$;

/** What Spark needs in order to read a Delta or Iceberg table. No code here is compiled against a connector. */
public final class LakeConnectors {
    static final String DELTA_CATALOG = "org.apache.spark.sql.delta.catalog.DeltaCatalog";
    static final String ICEBERG_CATALOG = "org.apache.iceberg.spark.SparkCatalog";

    private static final String EXTENSIONS = "spark.sql.extensions";
    private static final String DELTA_EXTENSION = "io.delta.sql.DeltaSparkSessionExtension";

    private LakeConnectors() {}

    /** The launcher may be able to fetch it. */
    public static final class MissingException extends RefusedException {
        private static final long serialVersionUID = 1L;

        private final Format format;

        private MissingException(LakeTable table) {
            super(table.shown() + " needs the " + table.format().provider()
                    + " connector; give spark-submit --packages " + packageOf(table.format())
                    + ", or give an installed bitwalk that package's jars with --jars");
            this.format = table.format();
        }

        public String connector() {
            return format.provider();
        }
    }

    /** For a context that has yet to start, since a session's extensions can't be added later. */
    public static void configure(SparkConf conf) {
        String extensions = conf.get(EXTENSIONS, "");
        if (has(Format.DELTA) && !extensions.contains(DELTA_EXTENSION)) {
            conf.set(EXTENSIONS, extensions.isEmpty() ? DELTA_EXTENSION : extensions + "," + DELTA_EXTENSION);
        }
    }

    static boolean has(Format format) {
        String catalog = format == Format.DELTA ? DELTA_CATALOG : ICEBERG_CATALOG;
        return Thread.currentThread().getContextClassLoader().getResource(catalog.replace('.', '/') + ".class") != null;
    }

    static void require(SparkCluster spark, LakeTable table) throws IOException {
        if (!has(table.format())) {
            throw new MissingException(table);
        }
        if (table.format() == Format.DELTA
                && !spark.context().getConf().get(EXTENSIONS, "").contains(DELTA_EXTENSION)) {
            throw new RefusedException(table.shown() + " is a Delta table, so Spark must be started with " + EXTENSIONS
                    + "=" + DELTA_EXTENSION);
        }
    }

    /** Follows a chain of getters from an object of a connector. */
    static Object get(Object start, String... getters) throws IOException {
        Object value = start;
        try {
            for (String getter : getters) {
                value = MethodUtils.invokeMethod(value, getter);
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    @CanIgnoreReturnValue
    static Object callStatic(String type, String method, Object... arguments) throws IOException {
        try {
            return MethodUtils.invokeStaticMethod(ClassUtils.getClass(type), method, arguments);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    private static IOException failure(ReflectiveOperationException e) {
        Throwable cause = requireNonNullElse(e.getCause(), e);
        return new IOException(Reason.of(cause), cause);
    }

    private static String packageOf(Format format) {
        String spark = majorAndMinor(org.apache.spark.package$.MODULE$.SPARK_VERSION());
        String scala = majorAndMinor(Properties$.MODULE$.versionNumberString());
        if (format == Format.ICEBERG) {
            return "org.apache.iceberg:iceberg-spark-runtime-" + spark + "_" + scala + ":1.12.0";
        }
        return spark.equals("3.5")
                ? "io.delta:delta-spark_" + scala + ":3.3.2"
                : "io.delta:delta-spark_" + spark + "_" + scala + ":4.4.1";
    }

    private static String majorAndMinor(String version) {
        return version.replaceFirst("(\\d+\\.\\d+).*", "$1");
    }
}
