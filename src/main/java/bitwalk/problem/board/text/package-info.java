/** Reads boards as people write them. A board's tiles are a permutation, which shows where it ends and whether anything was lost. */
@NullMarked
package bitwalk.problem.board.text;

import org.jspecify.annotations.NullMarked;
