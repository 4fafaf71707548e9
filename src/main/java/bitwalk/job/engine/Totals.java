package bitwalk.job.engine;

import bitwalk.run.summary.Tally;
import bitwalk.storage.Location;
import java.time.Duration;

/**
 * What every run counts.
 *
 * @param tasks how many parts it has, of which {@code keptTasks} are those of an interrupted run
 * @param elapsed since this driver began
 */
public record Totals(
        Location output, Tally tally, FileCount files, long warnings, int tasks, int keptTasks, Duration elapsed) {}
