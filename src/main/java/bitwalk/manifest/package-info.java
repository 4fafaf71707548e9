/** The format of a run folder: its files' names, its manifest and its checksums. Internal. */
@NullMarked
package bitwalk.manifest;

import org.jspecify.annotations.NullMarked;
