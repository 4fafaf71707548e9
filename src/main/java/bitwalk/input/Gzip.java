package bitwalk.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.TaggedInputStream;
import org.jspecify.annotations.Nullable;

/** Undoes gzip, whatever a file is called, and refuses decompression bombs. */
public final class Gzip {
    /** Compressed data may grow to any size up to this, and beyond it by at most {@link #MAX_EXPANSION} times. */
    private static final long FREE_EXPANSION_BYTES = 64L << 20;

    private static final int MAX_EXPANSION = 500;
    private static final long MAX_DECOMPRESSED_BYTES = 64L << 30;

    private static final String EXPANSION_LIMIT =
            "it decompresses past the limit of " + (MAX_DECOMPRESSED_BYTES >> 30) + " GB, or of " + MAX_EXPANSION
                    + " times its size beyond " + (FREE_EXPANSION_BYTES >> 20) + " MB; unpack it first";

    private Gzip() {}

    /** The stream is left where it was. */
    public static boolean startsHere(BufferedInputStream file) throws IOException {
        file.mark(2);
        byte[] start = file.readNBytes(2);
        file.reset();
        return GzipCompressorInputStream.matches(start, start.length);
    }

    /** The file's bytes as they were saved, unpacked if they are gzip. Closing the result closes {@code file}. */
    public static InputStream unpacked(InputStream file) throws IOException {
        BufferedInputStream saved = new BufferedInputStream(file);
        return startsHere(saved) ? new Members(saved) : saved;
    }

    /** Refuses compressed data that grows as only a decompression bomb does. */
    public static void checkExpansion(long compressed, long decompressed) throws UnreadableException {
        if (decompressed > MAX_DECOMPRESSED_BYTES
                || (decompressed > FREE_EXPANSION_BYTES && decompressed / MAX_EXPANSION > compressed)) {
            throw new UnreadableException(EXPANSION_LIMIT, true);
        }
    }

    private static UnreadableException damaged(@Nullable String detail) {
        return new UnreadableException(
                "the gzip data is damaged or cut short" + (detail == null ? "" : " (" + detail + ")"));
    }

    /** The library could join the members itself, but it refuses the zeros with which tar fills its last block on a pipe. */
    private static final class Members extends InputStream {
        private final BufferedInputStream saved;
        private final TaggedInputStream tagged;
        private @Nullable GzipCompressorInputStream member;
        private long earlierBytes;
        private long decompressed;

        Members(BufferedInputStream saved) {
            this.saved = saved;
            this.tagged = new TaggedInputStream(saved);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            while (member != null || skipZeros()) {
                int count;
                try {
                    member = member != null
                            ? member
                            : new GzipCompressorInputStream(CloseShieldInputStream.wrap(tagged));
                    count = member.read(buffer, offset, length);
                } catch (IOException e) {
                    // A failing disk or network is no damage, and another attempt may succeed.
                    tagged.throwIfCauseOf(e);
                    throw damaged(e.getMessage());
                }
                if (count >= 0) {
                    decompressed += count;
                    checkExpansion(earlierBytes + member.getCompressedCount(), decompressed);
                    return count;
                }
                earlierBytes += member.getCompressedCount();
                member.close();
                member = null;
            }
            return -1;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(member, saved);
        }

        /** Returns whether anything follows them. */
        private boolean skipZeros() throws IOException {
            int next;
            do {
                saved.mark(1);
                next = saved.read();
            } while (next == 0);
            saved.reset();
            if (next > 0 && !startsHere(saved)) {
                throw damaged("other bytes follow the compressed data");
            }
            return next > 0;
        }
    }
}
