package bitwalk.source.generated.draws;

import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A spool that has, for each case of a set, the number of its draw and the place where it is stored. */
record Picks(Location file) {
    private static final int PICK_BYTES = 2 * Long.BYTES;

    static void add(Spool out, long draw, long place) throws IOException {
        out.writeLong(draw);
        out.writeLong(place);
    }

    Reader open(Storage storage) {
        return new Reader(file, new Window(storage));
    }

    record Reader(Location file, Window window) {
        long draw(long index) throws IOException {
            return window.at(file, index * PICK_BYTES, Long.BYTES).getLong();
        }

        long place(long index) throws IOException {
            return window.at(file, index * PICK_BYTES + Long.BYTES, Long.BYTES).getLong();
        }
    }

    /** Reads small pieces of the work folder's files. Pieces that follow each other share one request. */
    static final class Window {
        private static final int BYTES = 1 << 18;

        private final Storage storage;
        private @Nullable Location file;
        private long start;
        private byte[] bytes = new byte[0];

        Window(Storage storage) {
            this.storage = storage;
        }

        static IOException damaged(Location file) {
            return new IOException(file.shown() + " is damaged; run the command without --resume");
        }

        ByteBuffer at(Location wanted, long offset, int length) throws IOException {
            if (!wanted.equals(file) || offset < start || offset + length > start + bytes.length) {
                try (InputStream in = storage.on(wanted).open(wanted, offset)) {
                    bytes = in.readNBytes(Math.max(BYTES, length));
                }
                file = wanted;
                start = offset;
                if (bytes.length < length) {
                    throw damaged(wanted);
                }
            }
            return ByteBuffer.wrap(bytes, (int) (offset - start), length);
        }
    }
}
