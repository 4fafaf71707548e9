/** Boards, their sizes and their goals. */
@NullMarked
package bitwalk.problem.board.model;

import org.jspecify.annotations.NullMarked;
