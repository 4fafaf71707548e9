/** The options that several commands share. Internal. */
@NullMarked
package bitwalk.cli.options;

import org.jspecify.annotations.NullMarked;
