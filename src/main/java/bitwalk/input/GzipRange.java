package bitwalk.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * A range of what a gzip file decompresses to: a member of a compressed tar. Reading it decompresses all that comes
 * before it, so many members are better copied out in one pass.
 *
 * @param head none or some of its first bytes, one to a character. Reading these costs nothing
 */
public record GzipRange(long start, long size, String head) implements Packing {
    @Override
    public InputStream unpack(InputStream stored, long storedLength) throws IOException {
        InputStream whole;
        try {
            whole = Gzip.unpacked(stored);
        } catch (IOException e) {
            stored.close();
            throw e;
        }
        InputStream rest = new ProxyInputStream(whole) {
            private long toSkip = start + head.length();

            @Override
            protected void beforeRead(int count) throws IOException {
                whole.skipNBytes(toSkip);
                toSkip = 0;
            }
        };
        return BoundedInputStream.builder()
                .setInputStream(new SequenceInputStream(new ByteArrayInputStream(head.getBytes(ISO_8859_1)), rest))
                .setMaxCount(size)
                .get();
    }
}
