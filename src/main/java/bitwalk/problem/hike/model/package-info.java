/** A Hike's colours and the places of its pieces. Internal. */
@NullMarked
package bitwalk.problem.hike.model;

import org.jspecify.annotations.NullMarked;
