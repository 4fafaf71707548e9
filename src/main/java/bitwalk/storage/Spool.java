package bitwalk.storage;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/** A scratch file of records. One task writes it from start to end, and any other then reads it by {@link ByteRange}. */
public final class Spool extends DataOutputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Location file;
    private final CountingOutputStream counted;

    public Spool(Storage storage, Location file) throws IOException {
        this(file, new CountingOutputStream(new BufferedOutputStream(storage.create(file), BUFFER_BYTES)));
    }

    private Spool(Location file, CountingOutputStream counted) {
        super(counted);
        this.file = file;
        this.counted = counted;
    }

    public long position() {
        return counted.getByteCount();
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

    /** Reads the records of one range. */
    public static final class Reader extends DataInputStream {
        private final ByteRange range;
        private final BoundedInputStream counted;

        public Reader(Storage storage, ByteRange range) throws IOException {
            this(
                    range,
                    BoundedInputStream.builder()
                            .setInputStream(new BufferedInputStream(range.open(storage), BUFFER_BYTES))
                            .get());
        }

        private Reader(ByteRange range, BoundedInputStream counted) {
            super(counted);
            this.range = range;
            this.counted = counted;
        }

        public boolean hasNext() {
            return counted.getCount() < range.length();
        }

        /** What has not been read yet. */
        public ByteRange rest() {
            return range.slice(counted.getCount(), range.length() - counted.getCount());
        }
    }
}
