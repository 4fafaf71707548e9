package bitwalk.input;

import bitwalk.text.Pausing;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A stream that keeps its first few megabytes, so that they can be read again with other options, even from a pipe. */
final class Rereadable extends BufferedInputStream implements Pausing {
    private static final int MOST_BYTES = 4 << 20;

    /** A rereading has come to the end of what can be kept or waited for, and the text may go on. */
    static final class CutOffException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final @Nullable Pipe pipe;
    private boolean rereading;

    /** {@code pipe} lies below {@code in}, if that may pause. */
    Rereadable(InputStream in, int bufferBytes, @Nullable Pipe pipe) {
        super(in, bufferBytes);
        this.pipe = pipe;

        mark(MOST_BYTES);
    }

    /** The first bytes, which stay unread. Of a pipe, only those that come at once. */
    byte[] head(int length) throws IOException {
        byte[] head = new byte[length];
        int got = pipe == null ? readNBytes(head, 0, length) : Math.max(0, read(head, 0, length));
        reset();
        return Arrays.copyOf(head, got);
    }

    /** Lets a second reader have this stream from its start, and then goes on where the first one was. */
    <T> T fromStart(IOSupplier<T> reader) throws IOException {
        int reached = pos;
        pos = 0;
        rereading = true;
        try {
            return reader.get();
        } finally {
            pos = reached;
            rereading = false;
        }
    }

    /** After this it keeps nothing more. A second reader has no say. */
    void forgetStart() {
        markpos = rereading ? markpos : -1;
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) throws IOException {
        if (rereading && (markpos < 0 || pos >= MOST_BYTES || fallsSilent())) {
            throw new CutOffException();
        }
        return super.read(buffer, offset, rereading ? Math.min(length, MOST_BYTES - pos) : length);
    }

    @Override
    public boolean fallsSilent() throws IOException {
        return pipe != null && available() == 0 && pipe.fallsSilent();
    }
}
