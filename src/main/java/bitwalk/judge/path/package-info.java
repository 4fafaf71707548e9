/** Reads and replays the moves that an answer claims. Internal. */
@NullMarked
package bitwalk.judge.path;

import org.jspecify.annotations.NullMarked;
