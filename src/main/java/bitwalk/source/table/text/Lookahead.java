package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.UnreadableException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Lets a scanner look any way ahead into a stream, and then take a record's bytes. */
final class Lookahead implements Closeable {
    static final int MAX_RECORD_BYTES = 128 << 20;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    private InputStream in;
    private long taken;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    Lookahead(InputStream in) {
        this.in = in;
    }

    /** How many bytes of the file lie before the next record. */
    long offset() {
        return taken;
    }

    /** Goes on with another stream, which starts at that offset. */
    void jumpTo(long from, InputStream rest) throws IOException {
        InputStream old = in;
        in = rest;
        taken = from;
        start = end;
        old.close();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** The byte this far after the last record; -1 past the end. */
    int at(int offset) throws IOException {
        return start + offset < end || fill(offset) ? buffer[start + offset] & 0xFF : -1;
    }

    /** Where the first of two ASCII characters stands from this offset on; or where the text ends, or about the limit. It tests eight bytes at a time. */
    int find(int offset, int limit, char one, char other) throws IOException {
        int at = offset;
        for (; start + at + Long.BYTES <= end; at += Long.BYTES) {
            long word = (long) WORD.get(buffer, start + at);
            long found = zeroBytes(word ^ (one * EACH_BYTE)) | zeroBytes(word ^ (other * EACH_BYTE));
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        for (int next = at(at); next >= 0 && next != one && next != other && at < limit; next = at(at)) {
            at++;
        }
        return at;
    }

    /** Its lowest bit lies in the word's first zero byte. */
    private static long zeroBytes(long word) {
        return (word - EACH_BYTE) & ~word & (EACH_BYTE << 7);
    }

    /** Where the line that holds this offset ends, after its LF, CR or CR LF. */
    int endOfLine(int offset) throws IOException {
        int at = find(offset, Integer.MAX_VALUE, '\n', '\r');
        int next = at(at);
        return next < 0 ? at : next == '\r' && at(at + 1) == '\n' ? at + 2 : at + 1;
    }

    boolean startsWith(String latin1) throws IOException {
        for (int i = 0; i < latin1.length(); i++) {
            if (at(i) != latin1.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The line that starts at this offset, without the blanks around it. */
    String line(int offset) throws IOException {
        int length = endOfLine(offset) - offset;
        return new String(buffer, start + offset, length, UTF_8).strip();
    }

    /** The next bytes, which have been looked at, without taking them. */
    byte[] peek(int length) {
        return Arrays.copyOfRange(buffer, start, start + length);
    }

    byte[] take(int length) {
        start += length;
        taken += length;
        return Arrays.copyOfRange(buffer, start - length, start);
    }

    private boolean fill(int offset) throws IOException {
        if (offset >= MAX_RECORD_BYTES) {
            throw new UnreadableException("a record passes the limit of " + (MAX_RECORD_BYTES >> 20) + " MB", true);
        }
        while (end - start <= offset) {
            if (end == buffer.length) {
                byte[] next = end - start > buffer.length / 2 ? new byte[2 * buffer.length] : buffer;
                System.arraycopy(buffer, start, next, 0, end - start);
                buffer = next;
                end -= start;
                start = 0;
            }
            int read = in.read(buffer, end, buffer.length - end);
            if (read < 0) {
                return false;
            }
            end += read;
        }
        return true;
    }
}
