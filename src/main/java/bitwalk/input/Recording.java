package bitwalk.input;

import bitwalk.text.Pausing;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream that keeps its start, so that other readers can try the same text before its own reader goes on. */
final class Recording extends InputStream implements Pausing {
    static final int MOST_MEGABYTES = 4;

    private static final int MOST_BYTES = MOST_MEGABYTES << 20;
    private static final int CHUNK_BYTES = 1 << 16;

    /** How long a replay goes on waiting for a pipe that never pauses. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private InputStream in = InputStream.nullInputStream();
    private byte[] kept = new byte[0];
    private int length;
    private int given;
    private boolean recording;
    private boolean ended;

    /** Met by a replay, and left for the stream's own reader. */
    private @Nullable IOException failure;

    /** A replay has come to the end of what can be kept or waited for, and the text may go on. */
    static final class CutOffException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    void open(InputStream text) {
        in = text;
        length = 0;
        given = 0;
        recording = true;
        ended = false;
        failure = null;
    }

    /** After this there is no replay. */
    void stop() {
        recording = false;
    }

    /** The text from its start. */
    InputStream replay() {
        return new Replay();
    }

    @Override
    public int read(byte[] buffer, int offset, int wanted) throws IOException {
        if (given == length && recording && length < MOST_BYTES) {
            keepMore();
        }
        if (given < length) {
            int count = copy(given, buffer, offset, wanted);
            given += count;
            return count;
        }
        if (failure != null) {
            throw failure;
        }
        return ended ? -1 : in.read(buffer, offset, wanted);
    }

    @Override
    public int read() throws IOException {
        return oneByteOf(this);
    }

    @Override
    public boolean fallsSilent() throws IOException {
        return fallsSilentAt(given);
    }

    private boolean fallsSilentAt(int position) throws IOException {
        return position == length && !ended && failure == null && in instanceof Pausing pipe && pipe.fallsSilent();
    }

    private void keepMore() {
        if (ended || failure != null) {
            return;
        }
        int wanted = Math.min(CHUNK_BYTES, MOST_BYTES - length);
        if (length + wanted > kept.length) {
            kept = Arrays.copyOf(kept, Math.min(MOST_BYTES, 2 * (length + wanted)));
        }
        try {
            int count = in.read(kept, length, wanted);
            ended = count < 0;
            length += Math.max(count, 0);
        } catch (IOException e) {
            failure = e;
        }
    }

    private int copy(int from, byte[] buffer, int offset, int wanted) {
        int count = Math.min(wanted, length - from);
        System.arraycopy(kept, from, buffer, offset, count);
        return count;
    }

    private static int oneByteOf(InputStream stream) throws IOException {
        byte[] one = new byte[1];
        return stream.readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
    }

    private final class Replay extends InputStream implements Pausing {
        private final long deadline = System.nanoTime() + PATIENCE.toNanos();
        private int position;

        @Override
        public int read(byte[] buffer, int offset, int wanted) throws IOException {
            if (position == length && !ended) {
                boolean late = in instanceof Pausing && System.nanoTime() - deadline > 0;
                if (length == MOST_BYTES || late || fallsSilent()) {
                    throw new CutOffException();
                }
                keepMore();
            }
            if (position == length && failure != null) {
                throw failure;
            }
            int count = copy(position, buffer, offset, wanted);
            position += count;
            return count == 0 && ended ? -1 : count;
        }

        @Override
        public int read() throws IOException {
            return oneByteOf(this);
        }

        @Override
        public boolean fallsSilent() throws IOException {
            return fallsSilentAt(position);
        }
    }
}
