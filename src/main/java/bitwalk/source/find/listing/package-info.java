/** Lists what the arguments lead to, and classifies each file. Internal. */
@NullMarked
package bitwalk.source.find.listing;

import org.jspecify.annotations.NullMarked;
