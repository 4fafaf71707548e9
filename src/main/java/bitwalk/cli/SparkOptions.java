package bitwalk.cli;

import bitwalk.cli.host.ExtraJars;
import bitwalk.cli.host.SparkHost;
import bitwalk.job.engine.ExitStatus;
import bitwalk.spark.SparkCluster;
import bitwalk.spark.SparkWorker;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.function.IOFunction;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;
import org.apache.spark.util.Utils;
import org.apache.spark.util.Utils$;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where and how Spark runs. */
final class SparkOptions {
    @Option(
            names = "--master",
            paramLabel = "URL",
            description = "Spark's master. Default: spark-submit's, or all cores of this machine.")
    private @Nullable String master;

    @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "A Spark setting. May be repeated.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Mixin
    private ExtraJars jars = new ExtraJars();

    @Option(
            names = "--fail-on-findings",
            description = "In cluster deploy mode, fail the application on a finding too.")
    private boolean failOnFindings;

    /** On Kubernetes the driver's pod runs spark-submit again, in client mode, with the second property. */
    static boolean isClusterDeployMode() {
        return "cluster".equals(System.getProperty("spark.submit.deployMode"))
                || Boolean.getBoolean("spark.kubernetes.submitInDriver");
    }

    /** Lends Spark to a command's work, and returns what that returns. */
    <T> T withSpark(Commands top, IOFunction<SparkCluster, T> work) throws IOException {
        jars.check();
        try (SparkHost host = host(top);
                SparkCluster spark = new SparkCluster(top.name, host, new Progress(top.streams))) {
            if (SparkWorker.isYarn(host.master())) {
                // YARN fails a driver that has no context after 100 s, and listing the input may take longer.
                spark.context();
            }
            return work.apply(spark);
        }
    }

    private SparkHost host(Commands top) throws IOException {
        if (SparkHost.isSparkRunning()) {

            if (master != null || !settings.isEmpty()) {
                top.streams.warn("Spark is already running, so --master and --conf have no effect");
            }
            return SparkHost.borrowing();
        }
        // A cluster keeps its driver's log apart from the output, and someone may need it.
        if (!top.verbose && !isClusterDeployMode()) {
            Log.silence();
        }
        Map<String, String> overrides = new LinkedHashMap<>(settings);
        if (master != null) {
            overrides.put("spark.master", master);
        }
        return SparkHost.owning(top.name, launcherDefaults(), overrides);
    }

    /** A cluster manager may run a failed application again, so there a finding is no failure unless asked. */
    int exitStatus(boolean findings) {
        return findings && (failOnFindings || !isClusterDeployMode()) ? ExitStatus.FINDINGS : ExitStatus.OK;
    }

    private static Map<String, String> launcherDefaults() throws IOException {
        Map<String, String> defaults = new HashMap<>();
        String file = System.getProperty("bitwalk.defaults");
        if (file != null && new File(file).exists()) {
            Properties properties = new Properties();
            properties.load(new StringReader(Files.readString(Path.of(file))));
            properties.forEach((key, value) ->
                    defaults.put(key.toString(), value.toString().strip()));
        }
        return defaults;
    }

    /** Apart, so that Log4j is needed only once Spark is. */
    private static final class Log {
        /** Spark replaces a log configuration that is Log4j's default, so this installs one of our own. */
        static void silence() {
            Configurator.reconfigure(ConfigurationBuilderFactory.newConfigurationBuilder()
                    .setConfigurationName("bitwalk")
                    .build());
            // Under spark-submit it replaces ours too, when it first logs. So let that happen before the level is set.
            try {
                Utils$.MODULE$.initializeLogIfNecessary(false, true);
                Utils.setLogLevel(Level.OFF);
            } catch (NoSuchMethodError expected) {
                // These are no public API, and a later Spark may lack them.
            }
            // Spark's call may be missing, or reach another Log4j context than this class loader's.
            Configurator.setRootLevel(Level.OFF);
        }
    }
}
