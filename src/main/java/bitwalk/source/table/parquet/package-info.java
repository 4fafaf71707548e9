/** Reads Parquet tables, and rewrites their answer column. Internal. */
@NullMarked
package bitwalk.source.table.parquet;

import org.jspecify.annotations.NullMarked;
