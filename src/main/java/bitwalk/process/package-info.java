/** Runs other people's programs under limits and in a sandbox, and measures them. Internal. */
@NullMarked
package bitwalk.process;

import org.jspecify.annotations.NullMarked;
