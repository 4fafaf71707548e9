/** The sinks that give a table its right answers: in new files, in a new Delta or Iceberg table, or in place. Internal. */
@NullMarked
package bitwalk.job.tables;

import org.jspecify.annotations.NullMarked;
