package bitwalk.storage;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A scratch file of records. One task writes it from start to end, and any other then reads it by {@link ByteRange}. */
public final class Spool extends DataOutputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Location file;
    private final Buffer buffer;

    public Spool(Storage storage, Location file) throws IOException {
        this(file, new Buffer(storage.create(file)));
    }

    private Spool(Location file, Buffer buffer) {
        super(buffer);
        this.file = file;
        this.buffer = buffer;
    }

    public long position() {
        return buffer.flushed + buffer.count;
    }

    /** What has been written since this position. */
    public ByteRange since(long start) {
        return new ByteRange(file, start, position() - start);
    }

    /** Writes the bytes, and returns where they are. */
    public ByteRange add(byte[] bytes) throws IOException {
        write(bytes);
        return since(position() - bytes.length);
    }

    /** Writes the bytes after their length. */
    public static void writeValue(DataOutputStream out, byte @Nullable [] value) throws IOException {
        out.writeInt(value == null ? -1 : value.length);
        if (value != null) {
            out.write(value);
        }
    }

    public static byte @Nullable [] readValue(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0) {
            return null;
        }
        byte[] value = new byte[length];
        in.readFully(value);
        return value;
    }

    /** Records have many small fields, and the JDK's buffer takes a lock for each. */
    private static final class Buffer extends FilterOutputStream {
        private final byte[] bytes = new byte[BUFFER_BYTES];
        private int count;
        private long flushed;

        Buffer(OutputStream file) {
            super(file);
        }

        @Override
        public void write(int value) throws IOException {
            if (count == bytes.length) {
                drain();
            }
            bytes[count++] = (byte) value;
        }

        @Override
        public void write(byte[] values, int offset, int length) throws IOException {
            if (length > bytes.length - count) {
                drain();
            }
            if (length > bytes.length) {
                out.write(values, offset, length);
                flushed += length;
            } else {
                System.arraycopy(values, offset, bytes, count, length);
                count += length;
            }
        }

        @Override
        public void flush() throws IOException {
            drain();
            out.flush();
        }

        private void drain() throws IOException {
            out.write(bytes, 0, count);
            flushed += count;
            count = 0;
        }
    }

    /** Reads the records of one range. */
    public static final class Reader extends DataInputStream {
        private final ByteRange range;
        private final Blocks blocks;

        public Reader(Storage storage, ByteRange range) throws IOException {
            this(range, new Blocks(range.open(storage)));
        }

        private Reader(ByteRange range, Blocks blocks) {
            super(blocks);
            this.range = range;
            this.blocks = blocks;
        }

        public boolean hasNext() {
            return blocks.position() < range.length();
        }

        /** What has not been read yet. */
        public ByteRange rest() {
            return range.slice(blocks.position(), range.length() - blocks.position());
        }
    }

    /** As {@link Buffer}, for reading. */
    private static final class Blocks extends InputStream {
        private final InputStream file;
        private final ByteBuffer block = ByteBuffer.allocate(BUFFER_BYTES).limit(0);
        private long fetched;

        Blocks(InputStream file) {
            this.file = file;
        }

        long position() {
            return fetched - block.remaining();
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? block.get() & 0xFF : -1;
        }

        @Override
        public int read(byte[] values, int offset, int length) throws IOException {
            if (length > 0 && !hasMore()) {
                return -1;
            }
            int count = Math.min(length, block.remaining());
            block.get(values, offset, count);
            return count;
        }

        private boolean hasMore() throws IOException {
            if (!block.hasRemaining()) {
                int count = file.readNBytes(block.array(), 0, BUFFER_BYTES);
                block.rewind().limit(count);
                fetched += count;
            }
            return block.hasRemaining();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
