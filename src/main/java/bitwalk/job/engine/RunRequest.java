package bitwalk.job.engine;

import static java.util.Objects.requireNonNullElse;

import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.RunFormat;
import bitwalk.search.CaseLimit;
import bitwalk.solve.KnownAnswers;
import bitwalk.solve.PathNotation;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where and how the user wants a run written.
 *
 * @param output null for a new folder under {@code runs/}
 * @param resume whether to go on from the finished tasks of an interrupted run
 * @param path how each case gets one shortest sequence of moves, if at all
 * @param partitions how many tasks; null to choose by the work
 * @param started when the command began, from which the run's time counts
 */
public record RunRequest(
        @Nullable String output,
        boolean overwrite,
        Takeover takeover,
        boolean resume,
        RunFormat format,
        PathNotation path,
        CaseLimit caseLimit,
        @Nullable Integer partitions,
        Reuse reuse,
        Instant started) {
    /** The run of {@code --reuse}, if any, and what is taken from it. */
    public record Reuse(@Nullable String run, KnownAnswers answers) {
        public static final Reuse NONE = new Reuse(null, KnownAnswers.NONE);
    }

    /** Each call names another default. */
    public String outputOrDefault(String command) {
        String time = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").format(started.atZone(ZoneId.systemDefault()));
        String random = UUID.randomUUID().toString().substring(0, 4);
        return requireNonNullElse(output, "runs/" + time + "-" + command + "-" + random);
    }
}
