/** Finds what INPUT arguments stand for, in two steps: {@link bitwalk.source.find.listing.Walk}, and then {@link Pairer}. Internal. */
@NullMarked
package bitwalk.source.find;

import org.jspecify.annotations.NullMarked;
