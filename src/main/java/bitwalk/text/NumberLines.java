package bitwalk.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads whole lines of small numbers straight from the buffer, if they have single blanks between them. It never waits for more bytes. */
final class NumberLines {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle FOUR = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_PAIR = 0x0001000100010001L;
    private static final long LOW_BYTES = 0xFF * EACH_PAIR;

    /** Those of the last line read. */
    final int[] numbers = new int[Long.SIZE];

    private final ByteWindow window;

    NumberLines(ByteWindow window) {
        this.window = window;
    }

    /** See {@link TokenReader#digitLines}. It doesn't move. */
    static boolean digitsFollow(ByteWindow window, byte[] into, int count, int perLine, int vertices) {
        byte[] text = window.bytes;
        int at = window.position;
        if (count == 0 || at + 2 * count >= window.limit || at + 2 * count + Long.BYTES > text.length) {
            return false;
        }
        long most = ('0' + Math.min(vertices, 9)) * EACH_PAIR;
        // Each fault sets a bit, so the loop needs no branch for them. A word has four digits, each after its blank or
        // line end.
        long faults = text[at + 2 * count] ^ '\n';
        for (int i = 0; i < count; i += 4) {
            long word = (long) WORD.get(text, at + 2 * i);
            long lineEnds = perLine == 2 ? 0x100000001L : i == 0 ? 1 : 0;
            long digits = (word >>> 8) & LOW_BYTES;
            long wrong = ((word & LOW_BYTES) ^ (' ' * EACH_PAIR) ^ (lineEnds * (' ' ^ '\n')))
                    | (((digits - '1' * EACH_PAIR) | (most - digits)) & ~LOW_BYTES);
            faults |= wrong & (-1L >>> (16 * Math.max(0, i + 4 - count)));
            long packed = (digits - '1' * EACH_PAIR) & LOW_BYTES;
            packed |= packed >>> 8;
            FOUR.set(into, i, (int) ((packed & 0xFFFF) | ((packed >>> 16) & 0xFFFF0000L)));
        }
        return faults == 0;
    }

    /** See {@link TokenReader#numberLine}. */
    int read(boolean afterLineEnd) {
        byte[] text = window.bytes;
        int lineEnd = afterLineEnd ? plainLineEndAt(window.position) : 0;
        int at = window.position + lineEnd - 1;
        int count = 0;
        do {
            int first = ++at;
            int value = 0;
            for (; at < window.limit && TokenReader.isDigit(text[at]); at++) {
                value = 10 * value + text[at] - '0';
            }
            if (at == first || at > first + 4 || at == window.limit || count == numbers.length) {
                return 0;
            }
            numbers[count++] = value;
        } while (text[at] == ' ');
        if (plainLineEndAt(at) == 0 || (lineEnd == 0 && afterLineEnd)) {
            return 0;
        }
        window.position = at;
        return count;
    }

    /** The length of an LF or a CR LF that has arrived whole, or 0. */
    private int plainLineEndAt(int at) {
        int length = at < window.limit && window.bytes[at] == '\r' ? 2 : 1;
        return at + length <= window.limit && window.bytes[at + length - 1] == '\n' ? length : 0;
    }
}
