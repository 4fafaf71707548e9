package bitwalk.job.engine;

import bitwalk.run.SavedFailure;
import bitwalk.run.Standings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a job found. */
public interface JobResult {
    Totals totals();

    /** The job's own entries for the manifest's counts. */
    Map<String, ?> counts();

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
