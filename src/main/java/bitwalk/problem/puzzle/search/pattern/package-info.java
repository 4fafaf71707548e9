/** IDA* with pattern databases, for 13 to 16 vertices. Internal. */
@NullMarked
package bitwalk.problem.puzzle.search.pattern;

import org.jspecify.annotations.NullMarked;
