/** Puts a run or a new table in place, whole or not at all, under a lock. Internal. */
@NullMarked
package bitwalk.run.commit;

import org.jspecify.annotations.NullMarked;
