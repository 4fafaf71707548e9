/** What a file's name, {@code --exclude} and {@code --pair} say about it. Internal. */
@NullMarked
package bitwalk.source.find.names;

import org.jspecify.annotations.NullMarked;
