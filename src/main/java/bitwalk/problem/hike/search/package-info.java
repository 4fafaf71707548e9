/** Hike's tuned solver, and the searches that it chooses from. Internal. */
@NullMarked
package bitwalk.problem.hike.search;

import org.jspecify.annotations.NullMarked;
