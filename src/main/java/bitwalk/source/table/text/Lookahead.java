package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Lets a scanner look any way ahead into a stream, and then take a record's bytes. */
public final class Lookahead {
    static final int MAX_RECORD_BYTES = 128 << 20;

    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    public Lookahead(InputStream in) {
        this.in = in;
    }

    /** The byte this far after the last record; -1 past the end. */
    int at(int offset) throws IOException {
        return start + offset < end || fill(offset) ? buffer[start + offset] & 0xFF : -1;
    }

    /** Where the line that holds this offset ends, after its LF, CR or CR LF. */
    int endOfLine(int offset) throws IOException {
        int at = offset;
        int next = at(at);
        while (next >= 0 && next != '\n' && next != '\r') {
            next = at(++at);
        }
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
