/** Makes Hikes: from profiles, with a given answer, and simpler ones. Internal. */
@NullMarked
package bitwalk.problem.hike.generate;

import org.jspecify.annotations.NullMarked;
