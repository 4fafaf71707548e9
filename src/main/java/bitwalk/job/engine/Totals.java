package bitwalk.job.engine;

import bitwalk.run.summary.Tally;
import bitwalk.source.Notes;
import bitwalk.storage.Location;
import java.time.Duration;

/**
 * What every run counts.
 *
 * @param keptTasks how many of its parts are those of an interrupted run
 * @param elapsed since this driver began
 * @param waited the part of that in which it waited for Spark and its executors
 */
public record Totals(
        Location output,
        Tally tally,
        FileCount files,
        Notes notes,
        int parts,
        int keptTasks,
        Duration elapsed,
        Duration waited) {}
