package bitwalk.process;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds one running command against the limits on time and memory, and says afterwards which it passed. */
final class LimitMonitor {

    /** On a large tree of processes, readings take at most a tenth of the time, but are never further apart than this. */
    private static final long LONGEST_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final Limits limits;
    private final Supplier<@Nullable ProcessHandle> root;
    private final MemoryGuard guard;
    private @Nullable Meter meter;
    private long nextReading = System.nanoTime();
    private long cpuNanos;
    private long peakBytes;

    private boolean starving;

    record Breach(Termination termination, String detail) {}

    /** Finding the {@code root} of the processes takes a while, so a command that ends at once is spared that. */
    LimitMonitor(Limits limits, Supplier<@Nullable ProcessHandle> root, MemoryGuard guard) {
        this.limits = limits;
        this.root = root;
        this.guard = guard;
    }

    /** See {@link Supervisor#run}. The supervisor itself sees to the wall time. */
    boolean mustStop(long endedNanos) {
        ProcessHandle above = meter == null ? root.get() : null;
        if (above != null) {
            meter = new Meter(above);
        }
        long before = System.nanoTime();
        if (meter != null && before - nextReading >= 0) {
            Meter.Reading reading = meter.read();
            cpuNanos = Math.max(cpuNanos, endedNanos + reading.cpuNanos());
            peakBytes = Math.max(peakBytes, reading.peakBytes());
            starving = guard.mustStop(reading.residentBytes());
            long cost = System.nanoTime() - before;
            nextReading = before + Math.min(10 * cost, LONGEST_INTERVAL_NANOS);
        }
        return starving || isPastCpu(cpuNanos) || isPastMemory(peakBytes);
    }

    /** The supervisor's figures, raised to what was seen meanwhile: its peak is that of the largest single process. */
    Usage complete(Usage atExit) {
        return new Usage(
                atExit.wallNanos(), larger(atExit.cpuNanos(), cpuNanos), larger(atExit.peakBytes(), peakBytes));
    }

    /** {@code usage} is the complete one. Null if the command kept to the limits. */
    @Nullable
    Breach breach(Usage usage, boolean late) {
        long peak = requireNonNullElse(usage.peakBytes(), 0L);
        Long cpu = usage.cpuNanos();
        if (isPastMemory(peak)) {
            return new Breach(
                    Termination.MEMORY_LIMIT,
                    "held " + megabytes(peak) + " of memory, past the limit of "
                            + megabytes(requireNonNull(limits.memoryBytes())));
        }
        if (starving) {
            return new Breach(
                    Termination.MEMORY_LIMIT,
                    "stopped at " + megabytes(peak)
                            + ", because the machine or its container was running out of memory");
        }
        if (cpu != null && isPastCpu(cpu)) {
            return new Breach(
                    Termination.TIME_LIMIT,
                    "ran past the limit of "
                            + seconds(requireNonNull(limits.cpu()).toNanos()) + " of processor time");
        }
        if (!late) {
            return null;
        }
        String detail = "ran past the limit of " + seconds(limits.wall().toNanos());
        // A command that kept to its limit on processor time, or computed for little of the time, was probably waiting.
        if (cpu != null && (limits.cpu() != null || cpu < usage.wallNanos() * 3 / 4)) {
            detail += " of wall time with only " + seconds(cpu) + " of processor time: it was waiting"
                    + (limits.idleOnly() ? "" : ", or the machine was busy");
        }
        return new Breach(Termination.TIME_LIMIT, detail);
    }

    private boolean isPastCpu(long nanos) {
        return limits.cpu() != null && nanos > limits.cpu().toNanos();
    }

    private boolean isPastMemory(long bytes) {
        return limits.memoryBytes() != null && bytes > limits.memoryBytes();
    }

    private static @Nullable Long larger(@Nullable Long atExit, long seen) {
        return seen > requireNonNullElse(atExit, 0L) ? Long.valueOf(seen) : atExit;
    }

    private static String seconds(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(nanos) / 1000.0 + " s";
    }

    /** Rounded up, so that what is past a limit reads as more. */
    private static String megabytes(long bytes) {
        return ((bytes + (1 << 20) - 1) >> 20) + " MB";
    }
}
