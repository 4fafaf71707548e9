/** What all formats of tables share: files, columns, tests, and the splits of their rows. Internal. */
@NullMarked
package bitwalk.source.table.rows;

import org.jspecify.annotations.NullMarked;
