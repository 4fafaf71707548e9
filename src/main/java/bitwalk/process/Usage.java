package bitwalk.process;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * What one process took, together with its children. A null is a figure that could not be measured.
 *
 * @param cpuNanos processor time, user and system
 * @param peakBytes the most resident memory
 */
public record Usage(
        long wallNanos, @Nullable Long cpuNanos, @Nullable Long peakBytes) {
    /** Processor time, or else wall time. */
    public long nanos() {
        return requireNonNullElse(cpuNanos, wallNanos);
    }
}
