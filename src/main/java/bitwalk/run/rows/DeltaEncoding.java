package bitwalk.run.rows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Parquet's {@code DELTA_BINARY_PACKED}. Each block has its least difference between neighbours, and what each difference has more. That
 * takes whole bytes here, so no bit is shifted, and a column that is constant or counts up takes none.
 */
final class DeltaEncoding {
    private static final int BLOCK = 128;
    private static final int MINIBLOCKS = 4;
    private static final int MINIBLOCK = BLOCK / MINIBLOCKS;

    private DeltaEncoding() {}

    /** It overwrites the numbers, of which there is at least one. Unless they are {@code wide}, differences wrap round at 32 bits. */
    static ByteBuffer of(long[] numbers, int count, boolean wide) {
        ByteBuffer bytes =
                ByteBuffer.allocate((Long.BYTES + 1) * (count + BLOCK)).order(ByteOrder.LITTLE_ENDIAN);
        for (long value : new long[] {BLOCK, MINIBLOCKS, count, zigzag(numbers[0])}) {
            putVarint(bytes, value);
        }
        for (int first = 0; first < count - 1; first += BLOCK) {
            int end = Math.min(first + BLOCK, count - 1);
            long least = Long.MAX_VALUE;
            long most = Long.MIN_VALUE;
            for (int i = first; i < end; i++) {
                numbers[i] = wide ? numbers[i + 1] - numbers[i] : (int) (numbers[i + 1] - numbers[i]);
                least = Math.min(least, numbers[i]);
                most = Math.max(most, numbers[i]);
            }
            int width = Long.BYTES - Long.numberOfLeadingZeros(most - least) / Byte.SIZE;
            putVarint(bytes, zigzag(least));
            int at = bytes.putInt(Byte.SIZE * width * 0x01010101).position();
            for (int i = first; width > 0 && i < end; i++) {
                bytes.putLong(at + (i - first) * width, numbers[i] - least);
            }
            // The last miniblock is padded, and those after it are left out.
            bytes.position(at + (end - first + MINIBLOCK - 1) / MINIBLOCK * MINIBLOCK * width);
        }
        return bytes.flip();
    }

    /** Seven bits to a byte, the lowest first. */
    static void putVarint(ByteBuffer bytes, long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes.put((byte) (rest | 0x80));
        }
        bytes.put((byte) rest);
    }

    private static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }
}
