/** {@code diff}: two runs are compared case by case. Internal. */
@NullMarked
package bitwalk.job.diff;

import org.jspecify.annotations.NullMarked;
