/** {@code regenerate}: a table is written anew with the right answers. Internal. */
@NullMarked
package bitwalk.job.regenerate;

import org.jspecify.annotations.NullMarked;
