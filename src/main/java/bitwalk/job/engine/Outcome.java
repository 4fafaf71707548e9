package bitwalk.job.engine;

import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standings;
import bitwalk.run.summary.FileCount;
import bitwalk.run.summary.SummaryLines;
import bitwalk.run.summary.Tally;
import bitwalk.source.Notes;
import bitwalk.storage.Location;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a job has found. The engine counts the rows, and each sink adds its own counts, summary lines and findings. */
public final class Outcome {
    /** Where the sinks' lines stand in the summary. */
    public enum Place {
        AFTER_VERDICTS,
        AFTER_TIMES,
        LAST
    }

    private final Location output;
    private final Tally tally;
    private final FileCount files;
    private final Notes notes;
    private final Map<Place, SummaryLines> lines = new EnumMap<>(Place.class);
    final Map<String, Object> counts = new LinkedHashMap<>();
    final Map<String, @Nullable Object> settings = new LinkedHashMap<>();
    List<SavedFailure> failures = List.of();

    @Nullable
    Standings standings;

    String summary = "";
    private boolean verdictsFixed;
    private boolean otherFindings;

    Outcome(Location output, Tally tally, FileCount files, Notes notes) {
        this.output = output;
        this.tally = tally;
        this.files = files;
        this.notes = notes;
    }

    public Location output() {
        return output;
    }

    public Tally tally() {
        return tally;
    }

    FileCount files() {
        return files;
    }

    public Notes notes() {
        return notes;
    }

    public SummaryLines lines(Place place) {
        return lines.computeIfAbsent(place, unused -> new SummaryLines());
    }

    /** Sets an entry of the manifest's counts. */
    public void count(String key, Object value) {
        counts.put(key, value);
    }

    /** Sets an entry of the manifest's settings that is known only at the end. */
    public void setting(String key, @Nullable Object value) {
        settings.put(key, value);
    }

    /** {@code ofSolutions} is null for a test of bitwalk's own solver. */
    public void tested(List<SavedFailure> saved, @Nullable Standings ofSolutions) {
        failures = saved;
        standings = ofSolutions;
    }

    /** For a job that goes on to replace wrong and missing answers. They are then no findings. */
    public void excuseWrongAnswers() {
        verdictsFixed = true;
    }

    /** Counts findings that no row shows. */
    public void addFindings(long count) {
        otherFindings |= count > 0;
    }

    public boolean hasFindings() {
        return otherFindings || (verdictsFixed ? tally.unanswered() : tally.findings()) > 0;
    }

    /** As the published run has it. */
    public String summary() {
        return summary;
    }
}
