/** Finds the solutions that a user wants judged, builds them, and reads the rules of their package. Internal. */
@NullMarked
package bitwalk.judge.solution;

import org.jspecify.annotations.NullMarked;
