/** What the reference solvers are made of. It is plain, and no tuned solver uses it. Internal. */
@NullMarked
package bitwalk.reference;

import org.jspecify.annotations.NullMarked;
