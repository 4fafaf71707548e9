/** The sink that counts the cases which repeat an earlier one. */
@NullMarked
package bitwalk.run.repeats;

import org.jspecify.annotations.NullMarked;
