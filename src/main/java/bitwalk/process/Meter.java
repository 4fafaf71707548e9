package bitwalk.process;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Measures the running descendants of a process. Its figures may be too low, but never too high. */
final class Meter {
    private static final Path PROC = Path.of("/proc");
    private static final boolean HAS_PROC = Files.exists(PROC.resolve("self/status"));
    private static final boolean LISTS_CHILDREN = Files.exists(PROC.resolve("thread-self/children"));
    private static final long NANOS_PER_TICK = 10_000_000;

    /** In {@code stat}, counting from the field after the name: user and system time, then those of ended children. */
    private static final int FIRST_TIME = 11;

    /** Finding shared pages takes a walk over all pages, which is not worth it for less than this. */
    private static final long NEGLIGIBLE_SHARING = 8 << 20;

    private final ProcessHandle root;

    private Set<String> seen = Set.of();

    /**
     * What the processes have taken so far.
     *
     * @param residentBytes what the processes hold now, together
     * @param peakBytes at least that, and the most that any one of them has held
     */
    record Reading(long cpuNanos, long residentBytes, long peakBytes) {}

    Meter(ProcessHandle root) {
        this.root = root;
    }

    /** With no {@code /proc}, it sees the processor time of living processes, and no memory. */
    Reading read() {
        if (!HAS_PROC) {
            long nanos = root.descendants()
                    .flatMap(process -> process.info().totalCpuDuration().stream())
                    .mapToLong(Duration::toNanos)
                    .sum();
            return new Reading(nanos, 0, 0);
        }

        // Parents come before their children, so a child that ends meanwhile is missed, and not counted twice.
        List<String> tree = descendants();
        long ticks = 0;
        long peak = 0;
        Map<String, Long> resident = new HashMap<>();
        for (String pid : tree) {
            ticks += ticks(pid);
            KernelFile status = file(pid, "status");
            peak = Math.max(peak, 1024 * status.number("VmHWM:"));
            // A process just made by vfork shows its parent's memory as its own.
            if (seen.contains(pid)) {
                resident.put(pid, 1024 * status.number("VmRSS:"));
            }
        }
        seen = Set.copyOf(tree);
        long together = together(resident);
        return new Reading(NANOS_PER_TICK * ticks, together, Math.max(peak, together));
    }

    /** Pages that several processes share, as after a fork, count once. */
    private static long together(Map<String, Long> resident) {
        LongSummaryStatistics each =
                resident.values().stream().mapToLong(Long::longValue).summaryStatistics();
        if (resident.isEmpty() || each.getSum() - each.getMax() < NEGLIGIBLE_SHARING) {
            return each.getSum();
        }
        long shares = resident.keySet().stream()
                .mapToLong(pid -> 1024 * file(pid, "smaps_rollup").number("Pss:"))
                .sum();
        return Math.max(each.getMax(), shares);
    }

    private List<String> descendants() {
        if (!LISTS_CHILDREN) {
            return root.descendants()
                    .map(process -> Long.toString(process.pid()))
                    .toList();
        }
        List<String> tree = new ArrayList<>(List.of(Long.toString(root.pid())));
        for (int i = 0; i < tree.size(); i++) {
            String pid = tree.get(i);
            for (String thread :
                    requireNonNullElse(PROC.resolve(pid + "/task").toFile().list(), new String[0])) {
                tree.addAll(List.of(StringUtils.split(
                        file(pid, "task/" + thread + "/children").text())));
            }
        }
        return tree.stream().skip(1).distinct().toList();
    }

    private static long ticks(String pid) {
        String[] fields = StringUtils.split(
                StringUtils.substringAfterLast(file(pid, "stat").text(), ")"));
        return Stream.of(fields)
                .skip(FIRST_TIME)
                .limit(4)
                .mapToLong(Long::parseLong)
                .sum();
    }

    private static KernelFile file(String pid, String name) {
        return KernelFile.read(PROC.resolve(pid + "/" + name));
    }
}
