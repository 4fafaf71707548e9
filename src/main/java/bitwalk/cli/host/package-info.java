/** Borrows a Spark context, or starts one. Internal. */
@NullMarked
package bitwalk.cli.host;

import org.jspecify.annotations.NullMarked;
