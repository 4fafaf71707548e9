package bitwalk.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells when a program must be stopped because the machine, or a control group that this JVM is in, is running out of
 * memory. Off Linux it never does.
 *
 * @param system the folder that holds {@code proc} and {@code sys}
 */
record MemoryGuard(Path system) {
    static final MemoryGuard OF_THIS_MACHINE = new MemoryGuard(Path.of("/"));

    /** A program that holds less is never the one to blame. */
    private static final long HARMLESS = 64 << 20;

    /** The reserve is a tenth of the memory, up to this. */
    private static final long LARGEST_RESERVE = 512 << 20;

    /** Where each version of control groups keeps its figures. */
    private static final List<Groups> VERSIONS = List.of(
            new Groups(
                    "\\d+:([^:]*,)?memory(,[^:]*)?:/.*",
                    "sys/fs/cgroup/memory",
                    "memory.limit_in_bytes",
                    "memory.usage_in_bytes",
                    "total_"),
            new Groups("0::/.*", "sys/fs/cgroup", "memory.max", "memory.current", ""));

    private record Groups(String membership, String mount, String limit, String usage, String statPrefix) {}

    private record Pool(long total, long free) {}

    /** Whether less than the reserve is free, and less than this program holds. */
    boolean mustStop(long residentBytes) {
        return residentBytes > HARMLESS
                && pools().stream()
                        .anyMatch(pool -> pool.free() < Math.min(pool.total() / 10, LARGEST_RESERVE)
                                && pool.free() < residentBytes);
    }

    private List<Pool> pools() {
        List<Pool> pools = new ArrayList<>();
        KernelFile machine = KernelFile.read(system.resolve("proc/meminfo"));
        if (machine.text().contains("MemAvailable:")) {
            pools.add(new Pool(1024 * machine.number("MemTotal:"), 1024 * machine.number("MemAvailable:")));
        }
        for (String line : KernelFile.read(system.resolve("proc/self/cgroup"))
                .text()
                .lines()
                .toList()) {
            for (Groups groups : VERSIONS) {
                if (line.matches(groups.membership)) {
                    addGroups(groups, StringUtils.substringAfter(line, ":/"), pools);
                }
            }
        }
        return pools;
    }

    /** A group's parents limit it too. In a container, the mount itself may be the group. */
    private void addGroups(Groups groups, String name, List<Pool> pools) {
        Path mount = system.resolve(groups.mount);
        for (Path group = mount.resolve(name); group != null && group.startsWith(mount); group = group.getParent()) {
            long limit = KernelFile.read(group.resolve(groups.limit)).numberOr(Long.MAX_VALUE);
            // Version 1 writes "no limit" as a number close to the largest.
            if (limit < Long.MAX_VALUE / 2) {
                KernelFile stat = KernelFile.read(group.resolve("memory.stat"));
                long cache = stat.number(groups.statPrefix + "active_file")
                        + stat.number(groups.statPrefix + "inactive_file");
                pools.add(new Pool(
                        limit,
                        limit - KernelFile.read(group.resolve(groups.usage)).numberOr(0) + cache));
            }
        }
    }
}
