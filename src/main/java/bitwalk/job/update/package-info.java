/** {@code check --update}: wrong answer files are replaced. Internal. */
@NullMarked
package bitwalk.job.update;

import org.jspecify.annotations.NullMarked;
