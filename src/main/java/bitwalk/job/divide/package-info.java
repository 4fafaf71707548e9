/** One hard case on many cores: its IDA* is divided among tasks, by the first moves of its paths. */
@NullMarked
package bitwalk.job.divide;

import org.jspecify.annotations.NullMarked;
