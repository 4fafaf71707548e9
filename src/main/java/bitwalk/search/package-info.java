/** Building blocks of a search: levels, a priority queue, permutation ranks, and limits on its memory and time. Internal. */
@NullMarked
package bitwalk.search;

import org.jspecify.annotations.NullMarked;
