package bitwalk.process;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one process may take, together with its children.
 *
 * @param idleOnly whether {@code wall} counts only the time in which no thread is on a core or waiting for one
 * @param cpu processor time, user and system; null for no limit
 * @param memoryBytes resident memory; null for no limit but the machine's
 */
public record Limits(
        Duration wall,
        boolean idleOnly,
        @Nullable Duration cpu,
        @Nullable Long memoryBytes) {
    private static final long DEFAULT_STACK_BYTES = 1L << 30;
    private static final long LEAST_STACK_BYTES = 8L << 20;

    public static Limits ofWall(Duration wall) {
        return new Limits(wall, false, null, null);
    }

    /** Never unlimited, since the C library then gives each further thread a mere 2 MB. */
    long stackBytes() {
        return memoryBytes == null ? DEFAULT_STACK_BYTES : Math.max(LEAST_STACK_BYTES, memoryBytes);
    }
}
