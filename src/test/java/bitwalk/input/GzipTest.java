package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.cli.Cli;
import bitwalk.testing.Cases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;

class GzipTest {
    @Test
    void readsAllMembersOfAGzipAndReportsADamagedOne() {
        byte[] member = Cases.gzip(Cases.PUZZLE.getBytes(UTF_8));
        byte[] two =
                ByteBuffer.allocate(2 * member.length).put(member).put(member).array();
        assertThat(Cli.pipe(two, "answer").expect(0).out()).isEqualTo("2\n2\n");
        assertThat(Cli.pipe(Arrays.copyOf(two, 10_240), "answer").expect(0).out())
                .as("padded with zeros")
                .isEqualTo("2\n2\n");
        two[member.length] = 0;
        assertThat(Cli.pipe(two, "answer").expect(1).err()).contains("other bytes follow the compressed data");
    }

    @Test
    void refusesADecompressionBomb() {
        byte[] blanks = new byte[80 << 20];
        Arrays.fill(blanks, (byte) ' ');
        assertThat(Cli.pipe(Cases.gzip(blanks), "answer").expect(1).err()).contains("decompresses past the limit");
    }

    @Test
    void aFailingDiskIsNoDamage() throws IOException {
        byte[] start = Arrays.copyOf(Cases.gzip(Cases.PUZZLE.getBytes(UTF_8)), 15);
        IOException failure = new IOException("the disk failed");
        try (InputStream in =
                Gzip.unpacked(new SequenceInputStream(new ByteArrayInputStream(start), new BrokenInputStream(failure) {
                    @Override
                    public void close() {}
                }))) {
            assertThatThrownBy(in::readAllBytes).isSameAs(failure);
        }
    }
}
