/** Picks a set's cases from the candidates that a method draws. Internal. */
@NullMarked
package bitwalk.source.generated.draws;

import org.jspecify.annotations.NullMarked;
