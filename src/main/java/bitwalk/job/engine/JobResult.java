package bitwalk.job.engine;

import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a job found. */
public interface JobResult {
    Totals totals();

    /** The job's own entries for the manifest's counts. */
    Map<String, ?> counts();

    /** Its entries for the manifest's settings that are known only at the end. */
    default Map<String, ?> settings() {
        return Map.of();
    }

    default List<SavedFailure> failures() {
        return List.of();
    }

    default @Nullable Standings standings() {
        return null;
    }

    default boolean hasFindings() {
        return totals().tally().findings() > 0;
    }

    /** As the manifest records it. */
    default int exitStatus() {
        return hasFindings() ? ExitStatus.FINDINGS : ExitStatus.OK;
    }
}
