/** The puzzle's tuned solver, and the searches that it chooses from. Internal. */
@NullMarked
package bitwalk.problem.puzzle.search;

import org.jspecify.annotations.NullMarked;
