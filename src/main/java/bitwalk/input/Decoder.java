package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** Tells from a file's first four bytes how it was saved, and undoes that. */
public final class Decoder {
    /** Compressed data may grow to any size up to this, and beyond it by at most {@link #MAX_EXPANSION} times. */
    private static final long FREE_EXPANSION_BYTES = 64L << 20;

    private static final int MAX_EXPANSION = 500;
    private static final long MAX_DECOMPRESSED_BYTES = 64L << 30;
    private static final String GZIP_MAGIC = "\u001F\u008B";

    /** Why a decompression bomb is refused. */
    public static final String EXPANSION_LIMIT = "it decompresses past the limit of " + (MAX_DECOMPRESSED_BYTES >> 30)
            + " GB, or of " + MAX_EXPANSION + " times its size beyond " + (FREE_EXPANSION_BYTES >> 20)
            + " MB; unpack it first";

    private Decoder() {}

    /** Uses up the start of the stream. */
    public static boolean isGzip(InputStream file) {
        return new Peeked(file).startsWith(GZIP_MAGIC);
    }

    /** Closing the result closes {@code file}. */
    public static Text decode(InputStream file) throws IOException {
        Peeked saved = new Peeked(file);
        boolean gzipped = saved.startsWith(GZIP_MAGIC);
        Peeked unpacked = gzipped ? new Peeked(Gunzip.of(saved)) : saved;
        String wide = wideEncoding(unpacked);
        // A byte-order mark stays in the text, since the token reader takes it for a blank.
        Peeked utf8 = wide == null ? unpacked : new Peeked(Transcoded.of(unpacked, wide));
        return new Text(utf8, utf8, gzipped, wide);
    }

    /** The file's bytes as they were saved, unpacked if they are gzip. */
    public static InputStream unpacked(InputStream file) throws IOException {
        Peeked saved = new Peeked(file);
        return saved.startsWith(GZIP_MAGIC) ? Gunzip.of(saved) : saved;
    }

    /** Refuses compressed data that grows as only a decompression bomb does. */
    public static void checkExpansion(long compressed, long decompressed) throws UnreadableException {
        if (decompressed > MAX_DECOMPRESSED_BYTES
                || (decompressed > FREE_EXPANSION_BYTES && decompressed / MAX_EXPANSION > compressed)) {
            throw new UnreadableException(EXPANSION_LIMIT, true);
        }
    }

    private static @Nullable String wideEncoding(Peeked in) {
        if (in.startsWith("\u00FF\u00FE\0\0")) {
            return "UTF-32LE";
        }
        if (in.startsWith("\0\0\u00FE\u00FF")) {
            return "UTF-32BE";
        }
        if (in.startsWith("\u00FF\u00FE")) {
            return "UTF-16LE";
        }
        if (in.startsWith("\u00FE\u00FF")) {
            return "UTF-16BE";
        }
        return null;
    }

    /** Text in another encoding, as UTF-8. What can't be decoded becomes U+FFFD, which no format accepts. */
    private static final class Transcoded extends ReaderInputStream {
        @SuppressWarnings("deprecation") // The builder that replaces this constructor can't make a subclass.
        private Transcoded(InputStream in, String encoding) {
            super(new InputStreamReader(in, Charset.forName(encoding)), UTF_8);
        }

        static InputStream of(InputStream in, String encoding) {
            return new Transcoded(in, encoding);
        }

        /** Waits for one byte only. The library would wait until the buffer is full, and so stall a slow pipe. */
        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return super.read(buffer, offset, Math.min(length, Math.max(1, available())));
        }
    }
}
