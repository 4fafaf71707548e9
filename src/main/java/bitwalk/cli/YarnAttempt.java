package bitwalk.cli;

import bitwalk.cli.host.SparkHost;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a driver that YARN runs in cluster mode knows of its application. */
final class YarnAttempt {
    /** A container's id ends in the number of its attempt, and then its own. */
    private static final Pattern OF_FIRST_ATTEMPT = Pattern.compile(".*_0*1_\\d+");

    private YarnAttempt() {}

    /** Null for any other driver. */
    static @Nullable String application() {
        return SparkOptions.isClusterDeployMode() ? System.getProperty("spark.yarn.app.id") : null;
    }

    /** Whether YARN has started this application before. */
    static boolean isRetry() {
        String container = System.getenv("CONTAINER_ID");
        return application() != null
                && container != null
                && !OF_FIRST_ATTEMPT.matcher(container).matches();
    }

    /**
     * Starts a context and stops it again, unless this driver has had one. A driver registers with YARN when its context starts.
     * One that ends before then is reported as a container that failed with status 13, whatever it returned or threw.
     */
    static void register(Streams streams) {
        if (SparkHost.hasTriedToStart() || SparkHost.isSparkRunning()) {
            return;
        }
        // No task will run, so there is no need to wait for executors.
        Map<String, String> settings = Map.of("spark.scheduler.minRegisteredResourcesRatio", "0");
        try (SparkHost host = SparkHost.owning("bitwalk", Map.of(), settings)) {
            host.context();
        } catch (IOException e) {
            streams.warn("YARN can't be told how the command ended: " + e.getMessage());
        }
    }
}
