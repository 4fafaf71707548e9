/** What tasks count of their rows, in states that merge. Internal. */
@NullMarked
package bitwalk.run.summary;

import org.jspecify.annotations.NullMarked;
