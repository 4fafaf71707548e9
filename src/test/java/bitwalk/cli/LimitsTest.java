package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LimitsTest extends RunTestBase {
    private static final long MB = 1 << 20;

    /** What it does depends on the number of edges. */
    private static final String PROGRAM = """
            read m
            case $m in
            0) while :; do :; done;;
            1) perl -e '$x = 1; $x x= shift() << 20; sleep 600' 48;;
            *) sleep 0.3; echo 2;;
            esac""";

    @Test
    void verdictsFollowProcessorTimeAndResidentMemory() throws IOException {
        write("spins.in", "0\n1 2 3 4 5 6 7 8\n");
        write("grows.in", "1\n1 2\n1 2 3 4 5 6 7 8\n");
        write("waits.in", Cases.PUZZLE);
        String limits = "--cpu-limit 0.25 --memory-limit 24 --time-limit 60";
        bitwalk("stress", "puzzle", "--input", set, "--command", PROGRAM, "--no-shrink", List.of(limits.split(" ")))
                .expect(1);
        assertThat(Folder.rows(run))
                .satisfiesExactlyInAnyOrder(
                        spins -> {
                            assertThat(spins.text(Column.VERDICT)).isEqualTo("TLE");
                            assertThat(spins.text(Column.DETAIL)).endsWith("0.25 s of processor time");
                            assertThat(spins.number(Column.CPU_NS)).isGreaterThan(250_000_000);
                        },
                        grows -> {
                            assertThat(grows.text(Column.VERDICT)).isEqualTo("MLE");
                            assertThat(grows.number(Column.PEAK_BYTES)).isGreaterThan(24 * MB);
                        },
                        waits -> {
                            assertThat(waits.text(Column.VERDICT)).isEqualTo("AC");
                            assertThat(waits.number(Column.CPU_NS)).isBetween(1L, 250_000_000L);
                            assertThat(waits.number(Column.PEAK_BYTES)).isBetween(1L, 8 * MB);
                        });
    }
}
