package bitwalk.cli.host;

import bitwalk.source.table.lake.LakeConnectors;
import bitwalk.spark.SparkCluster;
import bitwalk.spark.SparkWorker;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.net.URL;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Where a command's Spark context comes from. If one is running in this JVM, as in a notebook, that is used as it is. If not,
 * one is made when it is first asked for, and stopped at the end.
 */
public final class SparkHost implements SparkCluster.Lender, AutoCloseable {
    private static final String MAIN_CLASS = "bitwalk.cli.Main";

    private static volatile boolean triedToStart;

    private final SparkConf conf;
    private final Configuration hadoopConfiguration;
    private final boolean owner;
    private @Nullable JavaSparkContext context;

    private SparkHost(SparkConf conf, Configuration hadoopConfiguration, @Nullable JavaSparkContext running) {
        this.conf = conf;
        this.hadoopConfiguration = hadoopConfiguration;
        this.context = running;
        this.owner = running == null;
    }

    public static boolean isSparkRunning() {
        return SparkEnv.get() != null;
    }

    public static boolean hasTriedToStart() {
        return triedToStart;
    }

    /** As in Spark's own sources, the settings of this thread's session go over the context's Hadoop settings. */
    public static SparkHost borrowing() {
        JavaSparkContext running = JavaSparkContext.fromSparkContext(SparkContext.getOrCreate());
        Configuration settings = Stream.of(SparkSession.getActiveSession(), SparkSession.getDefaultSession())
                .filter(session ->
                        session.isDefined() && !session.get().sparkContext().isStopped())
                .map(session -> session.get().sessionState().newHadoopConf())
                .findFirst()
                .orElse(running.hadoopConfiguration());
        return new SparkHost(running.getConf(), settings, running);
    }

    /**
     * A host that starts its own context.
     *
     * @param defaults settings that yield to those of spark-submit
     * @param overrides settings that don't
     */
    public static SparkHost owning(String name, Map<String, String> defaults, Map<String, String> overrides) {
        SparkConf conf = new SparkConf();
        overrides.forEach(conf::set);
        defaults.forEach(conf::setIfMissing);
        // Unless it is given a name, spark-submit takes that of the main class.
        if (conf.get("spark.app.name", MAIN_CLASS).equals(MAIN_CLASS)) {
            conf.setAppName(name);
        }
        LakeConnectors.configure(conf);
        conf.setIfMissing("spark.master", "local[*]").set("spark.ui.showConsoleProgress", "false");
        // The driver keeps all that tasks return, so its heap is the only limit that makes sense.
        conf.setIfMissing("spark.driver.maxResultSize", "0");
        if (SparkWorker.isLocal(conf.get("spark.master"))) {
            // Otherwise a task that runs out of memory ends the JVM, with Spark's own exit status.
            conf.setIfMissing("spark.executor.killOnFatalError.depth", "0");
            conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
                    .setIfMissing("spark.driver.host", "127.0.0.1")
                    .setIfMissing("spark.ui.enabled", "false");
        } else if (!conf.contains("spark.submit.deployMode")) {
            // Without spark-submit, nobody else hands the jar to the executors.
            URL jar = SparkHost.class.getProtectionDomain().getCodeSource().getLocation();
            conf.set("spark.jars", ExtraJars.addedTo(conf.get("spark.jars", jar.toString())));
        }
        Configuration configuration = new Configuration();
        for (Tuple2<String, String> setting : conf.getAllWithPrefix("spark.hadoop.")) {
            configuration.set(setting._1(), setting._2());
        }
        StoreSettings.complete(configuration, System.getenv());
        return new SparkHost(conf, configuration, null);
    }

    @Override
    public JavaSparkContext context() throws IOException {
        if (context == null) {
            triedToStart = true;
            try {
                context = new JavaSparkContext(conf);
                StoreSettings.complete(context.hadoopConfiguration(), System.getenv());
            } catch (Exception e) {
                RefusedException refusal = new RefusedException("Spark can't start: " + Reason.of(e));
                refusal.initCause(e);
                throw refusal;
            }
        }
        return context;
    }

    @Override
    public String master() {
        return conf.get("spark.master");
    }

    @Override
    public boolean hasCatalog() {
        return !owner
                || conf.getAllWithPrefix("spark.sql.catalog.").length > 0
                || conf.get("spark.sql.catalogImplementation", "").equals("hive");
    }

    @Override
    public Configuration hadoopConfiguration() {
        return hadoopConfiguration;
    }

    @Override
    public void close() {
        if (owner && context != null) {
            context.stop();
        }
    }
}
