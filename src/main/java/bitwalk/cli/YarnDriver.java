package bitwalk.cli;

import bitwalk.cli.host.SparkHost;
import java.io.IOException;
import java.util.Map;

/**
 * What YARN needs of a driver in cluster deploy mode. Such a driver registers with YARN when its Spark context starts. One
 * that ends before then is reported as a container that failed with status 13, whatever it returned or threw.
 */
final class YarnDriver {
    private YarnDriver() {}

    /** Starts a context and stops it again, unless this driver has had one. */
    static void register(Streams streams) {
        if (SparkHost.hasTriedToStart() || SparkHost.isSparkRunning()) {
            return;
        }
        // No task will run, so there is no need to wait for executors.
        try (SparkHost host =
                SparkHost.owning("bitwalk", Map.of(), Map.of("spark.scheduler.minRegisteredResourcesRatio", "0"))) {
            host.context();
        } catch (IOException e) {
            streams.warn("YARN can't be told how the command ended: " + e.getMessage());
        }
    }
}
