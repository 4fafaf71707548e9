package bitwalk.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The reused buffer through which a {@link TokenReader} sees its stream. It reads no further than it is asked to. */
final class ByteWindow {
    /** The most that can be read again after {@link #pin}. */
    private static final int PIN_LIMIT = 1 << 22;

    private static final int UNPINNED = -1;
    private static final InputStream NOTHING = InputStream.nullInputStream();

    /** How much white space a writer may leave before it pauses. */
    private static final int MOST_IDLE_BYTES = 64;

    static final int FIRST_BYTES = 1 << 16;

    byte[] bytes = new byte[FIRST_BYTES];
    int position;
    int limit;

    private InputStream in = NOTHING;
    private long base;
    private int pinned = UNPINNED;
    private int pins;
    private boolean ended;

    void open(InputStream stream, long offset) {
        in = stream;
        base = offset;
        position = 0;
        limit = 0;
        pinned = UNPINNED;
        pins = 0;
        ended = false;
    }

    /** For a text of up to {@link #FIRST_BYTES}. */
    void open(byte[] whole) {
        open(NOTHING, 0);
        System.arraycopy(whole, 0, bytes, 0, whole.length);
        limit = whole.length;
        ended = true;
    }

    long offset() {
        return base + position;
    }

    /** The unsigned byte so far ahead, or -1 past the end. */
    int peek(int ahead) throws IOException {
        while (position + ahead >= limit) {
            if (!fill()) {
                return -1;
            }
        }
        return bytes[position + ahead] & 0xFF;
    }

    /**
     * Keeps all bytes from here on. Until {@link #unpin}, the stream seems to end after {@link #PIN_LIMIT} of them. Pins may
     * nest, and then the outermost counts.
     */
    void pin() {
        if (pins++ == 0) {
            pinned = position;
        }
    }

    void unpin() {
        if (--pins == 0) {
            pinned = UNPINNED;
        }
    }

    /** Whether only white space has arrived from here on, and the stream {@linkplain Pausing#fallsSilent falls silent}. */
    boolean fallsSilent() throws IOException {
        if (!(in instanceof Pausing pausing)) {
            return false;
        }
        // Keep this loop counted. As an endless one, it crashes the optimising compiler of JDK 17.0.15.
        for (int ahead = 0; ahead < MOST_IDLE_BYTES; ahead++) {
            if (position + ahead >= limit && pausing.fallsSilent()) {
                return true;
            }
            int next = peek(ahead);
            if (next < 0 || next > ' ') {
                return false;
            }
        }
        return false;
    }

    /** Goes back to an offset at or after the pin. */
    void rewind(long offset) {
        position = (int) (offset - base);
    }

    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        int keepFrom = pinned == UNPINNED ? position : pinned;
        if (keepFrom > 0) {
            System.arraycopy(bytes, keepFrom, bytes, 0, limit - keepFrom);
            base += keepFrom;
            position -= keepFrom;
            limit -= keepFrom;
            pinned = Math.min(pinned, 0);
        }
        if (limit == bytes.length) {
            if (limit >= PIN_LIMIT) {
                return false;
            }
            bytes = Arrays.copyOf(bytes, 2 * limit);
        }
        int count = in.read(bytes, limit, bytes.length - limit);
        ended = count < 0;
        limit += Math.max(count, 0);
        return !ended;
    }
}
