/** Gives each input its answer file, and the place for a new one. Internal. */
@NullMarked
package bitwalk.source.find.pairing;

import org.jspecify.annotations.NullMarked;
