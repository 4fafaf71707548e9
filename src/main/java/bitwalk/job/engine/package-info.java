/** What every job does: it plans tasks, runs the pipeline in each, and commits one attempt of each. Internal. */
@NullMarked
package bitwalk.job.engine;

import org.jspecify.annotations.NullMarked;
