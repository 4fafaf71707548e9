/** A puzzle's graph and position, and what can be told of them without a search. Internal. */
@NullMarked
package bitwalk.problem.puzzle.model;

import org.jspecify.annotations.NullMarked;
