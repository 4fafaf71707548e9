package bitwalk.job.engine;

import bitwalk.manifest.Manifest;
import bitwalk.work.Cluster;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/** The wall time of each phase of a run. The wait for Spark and its executors is a phase of its own, wherever it fell. */
final class Phases {
    private final Cluster cluster;
    private final Instant started;
    private final Map<String, Long> millis = new LinkedHashMap<>();
    private Duration counted = Duration.ZERO;

    Phases(Cluster cluster, Instant started) {
        this.cluster = cluster;
        this.started = started;
    }

    /** Counts the time since the last call as this phase's. */
    void end(String phase) {
        Duration waited = cluster.spent().waited();
        Duration busy = Duration.between(started, Instant.now()).minus(waited);
        millis.put(Manifest.Timings.WAIT, waited.toMillis());
        millis.merge(phase, Math.max(0, busy.minus(counted).toMillis()), Long::sum);
        counted = busy;
    }

    Map<String, Long> millis() {
        return millis;
    }
}
