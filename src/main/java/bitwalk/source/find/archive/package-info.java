/** Zip and tar archives, seen as folders. Internal. */
@NullMarked
package bitwalk.source.find.archive;

import org.jspecify.annotations.NullMarked;
