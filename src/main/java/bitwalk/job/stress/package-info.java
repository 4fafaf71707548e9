/** {@code stress}: solutions are judged in rounds, and their failures are shrunk and saved. Internal. */
@NullMarked
package bitwalk.job.stress;

import org.jspecify.annotations.NullMarked;
