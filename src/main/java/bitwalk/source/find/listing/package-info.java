/** Walks through what the arguments lead to, and gives each file one verdict. Internal. */
@NullMarked
package bitwalk.source.find.listing;

import org.jspecify.annotations.NullMarked;
