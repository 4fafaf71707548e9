/** The jobs {@code solve}, {@code check} and {@code generate}, and what they share with the jobs below. Internal. */
@NullMarked
package bitwalk.job;

import org.jspecify.annotations.NullMarked;
