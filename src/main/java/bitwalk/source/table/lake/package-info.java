/** Delta and Iceberg tables, through their own Spark connectors. A snapshot is exported as plain Parquet, which the engine reads and rewrites like any table. */
@NullMarked
package bitwalk.source.table.lake;

import org.jspecify.annotations.NullMarked;
