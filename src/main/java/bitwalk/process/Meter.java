package bitwalk.process;

import java.time.Duration;

/** Measures the running processes of one command. Its figures may be too low, but never too high. */
interface Meter {
    /**
     * What the processes have taken so far.
     *
     * @param residentBytes what the processes hold now, together
     * @param peakBytes at least that, and the most that any one of them has held
     */
    record Reading(long cpuNanos, long residentBytes, long peakBytes) {}

    Reading read();

    /** For a system with no {@code /proc}. It sees the processor time of living processes, and no memory. */
    static Meter portable(ProcessHandle root) {
        return () -> new Reading(
                root.descendants()
                        .mapToLong(process -> process.info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toNanos())
                        .sum(),
                0,
                0);
    }
}
