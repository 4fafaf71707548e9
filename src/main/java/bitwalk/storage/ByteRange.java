package bitwalk.storage;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Some bytes of a file that bitwalk wrote itself, and that doesn't change. */
public record ByteRange(Location file, long offset, long length) {
    public InputStream open(Storage storage) throws IOException {
        return storage.counted(storage.on(file).open(file, offset, offset + length));
    }

    /** So many of its bytes, after the first {@code skipped}. */
    public ByteRange slice(long skipped, long bytes) {
        return new ByteRange(file, offset + skipped, bytes);
    }

    /** One range for this and the next, if they touch. */
    public @Nullable ByteRange joinedWith(ByteRange next) {
        return file.equals(next.file) && offset + length == next.offset
                ? new ByteRange(file, offset, length + next.length)
                : null;
    }

    /** Their bytes, one range after another. */
    public static Storage.Content joined(Storage storage, List<ByteRange> ranges) {
        return out -> {
            for (ByteRange range : ranges) {
                try (InputStream in = range.open(storage)) {
                    in.transferTo(out);
                }
            }
        };
    }

    public byte[] read(Storage storage) throws IOException {
        try (InputStream in = open(storage)) {
            return IOUtils.toByteArray(in, length);
        }
    }

    /** Creates a file that must not exist. */
    public void copyTo(Storage storage, Location copy) throws IOException {
        storage.write(copy, joined(storage, List.of(this)));
    }
}
