package bitwalk.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
    private final Storage storage = new Storage(new Configuration());

    @Test
    void aRangeGivesItsRecordsAndNoOthers(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<byte[]> values = new ArrayList<>();
        List<Long> ends = new ArrayList<>();
        ByteRange range;
        try (Spool spool = new Spool(storage, Location.local(folder.resolve("spool")))) {
            long start = spool.add(new byte[7]).length();
            for (int i = 0; i < 20_000; i++) {
                byte[] value = i % 97 == 0 ? null : new byte[i % 1999 == 0 ? 200_000 : random.nextInt(40)];
                if (value != null) {
                    random.nextBytes(value);
                }
                spool.writeByte(i);
                Spool.writeValue(spool, value);
                values.add(value);
                ends.add(spool.position());
            }
            range = spool.since(start);
            spool.add(new byte[9]);
        }

        try (Spool.Reader reader = new Spool.Reader(storage, range)) {
            for (int i = 0; i < values.size(); i++) {
                assertThat(reader.hasNext()).isTrue();
                assertThat(reader.readUnsignedByte()).isEqualTo(i & 0xFF);
                assertThat(Spool.readValue(reader)).isEqualTo(values.get(i));
                long end = ends.get(i);
                assertThat(reader.rest())
                        .isEqualTo(new ByteRange(range.file(), end, range.offset() + range.length() - end));
            }
            assertThat(reader.hasNext()).isFalse();
            assertThatThrownBy(reader::readByte).isInstanceOf(EOFException.class);
            assertThatThrownBy(reader::readLong).isInstanceOf(EOFException.class);
        }
    }
}
