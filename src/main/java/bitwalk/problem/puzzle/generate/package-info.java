/** Makes puzzles: from profiles, with a given answer, for the census, and simpler ones. Internal. */
@NullMarked
package bitwalk.problem.puzzle.generate;

import org.jspecify.annotations.NullMarked;
