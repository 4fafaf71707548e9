package bitwalk.testing;

import bitwalk.job.engine.RunRequest;
import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.RunFormat;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import java.time.Instant;

/** Requests for jobs that tests run without a command line. */
public final class Requests {
    private Requests() {}

    /** For a text run that replaces any earlier one. */
    public static RunRequest textRun(Object output, Integer partitions) {
        return textRun(output, partitions, false, Takeover.NONE);
    }

    public static RunRequest textRun(Object output, Integer partitions, boolean resume, Takeover takeover) {
        return new RunRequest(
                output.toString(),
                true,
                takeover,
                resume,
                RunFormat.TEXT,
                PathNotation.NONE,
                CaseLimit.DEFAULT,
                partitions,
                RunRequest.Reuse.NONE,
                Instant.now());
    }
}
