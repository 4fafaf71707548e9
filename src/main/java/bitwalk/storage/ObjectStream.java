package bitwalk.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * Reads a range of an object in stretches that grow, since a reader seldom knows where it will stop. So a long read takes few
 * requests, and a short one downloads little. A small object takes one request.
 */
final class ObjectStream extends InputStream {
    private static final long FIRST_STRETCH = 1 << 20;
    private static final long LARGEST_STRETCH = 256 << 20;

    private final Volume volume;
    private final BlockCache cache;
    private final Stat file;
    private final long start;
    private final long end;

    private InputStream stretch = InputStream.nullInputStream();
    private long stretchEnd;
    private long position;

    ObjectStream(Volume volume, BlockCache cache, Stat file, long start, long end) throws IOException {
        this.volume = volume;
        this.cache = cache;
        this.file = file;
        this.start = start;
        this.end = end;
        this.position = start;
        if (start < end) {
            openStretch();
        }
    }

    private void openStretch() throws IOException {
        stretch.close();
        long done = position - start;
        boolean wholeFile = start == 0 && end == file.length();
        if (wholeFile || done >= FIRST_STRETCH) {
            stretchEnd = Math.min(end, position + Math.min(LARGEST_STRETCH, Math.max(FIRST_STRETCH, 3 * done)));
            stretch = cache.fetch(volume, file, position, stretchEnd);
        } else {
            int within = (int) (position % BlockCache.BLOCK);
            stretchEnd = Math.min(end, position - within + BlockCache.BLOCK);
            byte[] block = cache.block(volume, file, position / BlockCache.BLOCK);
            stretch = new ByteArrayInputStream(block, within, (int) (stretchEnd - position));
        }
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, buffer.length);
        if (length == 0) {
            return 0;
        } else if (position >= end) {
            return -1;
        } else if (position == stretchEnd) {
            openStretch();
        }
        int count = stretch.read(buffer, offset, length);
        if (count < 0) {
            throw new ChangedException(file.location().shown());
        }
        position += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public void close() throws IOException {
        stretch.close();
    }
}
