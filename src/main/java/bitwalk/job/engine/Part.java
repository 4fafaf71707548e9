package bitwalk.job.engine;

import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.StashedAnswers;
import bitwalk.run.summary.Tally;
import bitwalk.source.NonTests;
import bitwalk.source.Split;
import bitwalk.work.Warnings;
import java.util.List;
import java.util.Map;

/**
 * What one attempt of a task did. Its files count only if the driver is handed this result.
 *
 * @param files how many contest files began in its splits
 * @param states those of its {@link Sink}s, by their names
 * @param untried what it left undone because its judge wanted no more
 */
public record Part(
        int number,
        AttemptFolder folder,
        Tally tally,
        Warnings warnings,
        NonTests sightings,
        FileCount files,
        List<StashedAnswers> stashed,
        Map<String, Object> states,
        List<Split> untried) {}
