/** Sliding-tile boards, such as the 8-puzzle and the 15-puzzle, which are solved as puzzles on a grid. Internal. */
@NullMarked
package bitwalk.problem.board;

import org.jspecify.annotations.NullMarked;
