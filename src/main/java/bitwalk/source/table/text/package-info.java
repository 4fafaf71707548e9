/** Reads CSV and JSON tables, and rewrites their answers byte for byte. Internal. */
@NullMarked
package bitwalk.source.table.text;

import org.jspecify.annotations.NullMarked;
