package bitwalk.process;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryGuardTest {
    private static final long MB = 1 << 20;

    @TempDir
    Path system;

    @ParameterizedTest
    @CsvSource({"4000, 3000, false", "400, 3000, true", "400, 300, false", "10, 100, true", "10, 50, false"})
    void stopsOnlyAProgramThatHoldsMoreThanTheLittleThatIsLeft(long free, long held, boolean stops) throws IOException {
        Folder.write(system, "proc/meminfo", "MemTotal:  8000000 kB\nMemAvailable:  " + 1024 * free + " kB\n");
        assertThat(new MemoryGuard(system).mustStop(held * MB)).isEqualTo(stops);
    }

    @ParameterizedTest
    @CsvSource({
        "0::/pod/job, sys/fs/cgroup/pod, memory.max, memory.current, inactive_file",
        "4:memory:/docker/1, sys/fs/cgroup/memory, memory.limit_in_bytes, memory.usage_in_bytes, total_inactive_file"
    })
    void aContainersLimitCountsButNotItsFileCache(String member, String group, String limit, String usage, String cache)
            throws IOException {
        MemoryGuard guard = new MemoryGuard(system);
        Folder.write(system, "proc/self/cgroup", "1:cpu:/\n" + member + "\n");
        Folder.write(system, group + "/" + usage, 990 * MB + "\n");
        Folder.write(system, group + "/" + limit, "max\n");
        assertThat(guard.mustStop(500 * MB)).isFalse();
        Folder.write(system, group + "/" + limit, 1000 * MB + "\n");
        assertThat(guard.mustStop(500 * MB)).isTrue();
        Folder.write(system, group + "/memory.stat", cache + " " + 300 * MB + "\n");
        assertThat(guard.mustStop(500 * MB)).isFalse();
    }
}
