/** A run's rows, and their writers and readers for Parquet and text. Internal. */
@NullMarked
package bitwalk.run.rows;

import org.jspecify.annotations.NullMarked;
