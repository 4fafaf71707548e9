package bitwalk.manifest;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@code _run.json}. A key that an earlier release didn't write reads as 0 or empty.
 *
 * @param version the release that wrote the run
 * @param applicationId Spark's id for the application that wrote it
 * @param settings the keys of every run, and then those of its command; likewise {@code counts}
 * @param standings null unless programs were tested
 * @param inventory with {@code firstPartTime}, see {@link bitwalk.run.commit.Inventory}
 */
public record Manifest(
        int formatVersion,
        String program,
        String version,
        int generatorVersion,
        String command,
        @Nullable String applicationId,
        int exitStatus,
        JsonNode settings,
        JsonNode counts,
        Timings timings,
        List<SavedFailure> failures,
        @Nullable Standings standings,
        int parts,
        Map<String, String> inventory,
        long firstPartTime) {
    public static final String PROGRAM = "bitwalk";

    private static final ObjectMapper JSON = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** {@code started} is in ISO 8601. */
    public record Timings(
            String started,
            long elapsedMs,
            long solveNsMedian,
            long solveNsP99,
            long solveNsMax,
            long cpuMs,
            @Nullable Map<String, Long> phasesMs) {
        /** The phase in which a run waits for Spark and its executors. */
        public static final String WAIT = "wait";

        public Duration busy() {
            return Duration.ofMillis(elapsedMs - (phasesMs == null ? 0 : phasesMs.getOrDefault(WAIT, 0L)));
        }
    }

    /** One JSON object with the entries of all these records and maps. A later value of a key replaces an earlier one. */
    public static JsonNode section(List<?> parts) {
        ObjectNode section = JSON.createObjectNode();
        parts.forEach(part -> section.setAll(JSON.<ObjectNode>valueToTree(part)));
        return section;
    }

    /** Null if it is no manifest of ours. */
    static @Nullable Manifest read(InputStream in) throws IOException {
        try {
            Manifest manifest = JSON.readValue(in, Manifest.class);
            return manifest != null && PROGRAM.equals(manifest.program) && manifest.formatVersion > 0 ? manifest : null;
        } catch (JacksonException e) {
            return null;
        }
    }

    public String text() {
        return JSON.valueToTree(this).toPrettyString() + "\n";
    }

    /** Null if the run has no such setting. */
    public @Nullable String setting(String key) {
        return settings.path(key).textValue();
    }

    public long count(String key) {
        return counts.path(key).asLong();
    }

    /** Whether the run's rows have the {@code input} column filled. */
    public boolean hasInputColumn() {
        return "parquet".equals(setting("format"))
                && Set.of("generate", "stress").contains(command);
    }
}
