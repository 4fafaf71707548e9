package bitwalk.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Checks, eight bytes at a time, that puzzles of 9 vertices have the contest's exact layout. It keeps nothing of them. */
final class DigitGraphs {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** A word holds four pairs: a digit, and the byte after it. */
    private static final long EACH_PAIR = 0x0001000100010001L;

    private static final long MID_LINE = ((' ' << 8) | '0') * EACH_PAIR;
    private static final long LINE_END = MID_LINE ^ ((long) (' ' ^ '\n') << 56);
    private static final long TWO_EDGES = LINE_END ^ ((' ' ^ '\n') << 24);
    private static final int EDGE_BYTES = 4;

    private DigitGraphs() {}

    /** How many edges the case at this place has, if they are at least 2, and the case ends before {@code limit}. Else 0. */
    static int edgesAt(byte[] text, int at, int limit) {
        if (at + 2 >= limit || !TokenReader.isDigit(text[at]) || text[at] == '0') {
            return 0;
        }
        int edges = TokenReader.isDigit(text[at + 1]) ? 10 * (text[at] - '0') + text[at + 1] - '0' : text[at] - '0';
        int first = at + (edges < 10 ? 2 : 3);
        int pieces = first + EDGE_BYTES * edges;
        if (edges < 2 || at + lengthOf(edges) >= limit || text[first - 1] != '\n') {
            return 0;
        }
        long faults = faultsAt(text, pieces - Long.BYTES, TWO_EDGES)
                | faultsAt(text, pieces, MID_LINE)
                | faultsAt(text, pieces + Long.BYTES, LINE_END);
        for (int word = first; word < pieces - Long.BYTES; word += Long.BYTES) {
            faults |= faultsAt(text, word, TWO_EDGES);
        }
        return faults == 0 ? edges : 0;
    }

    /** With its last line feed. */
    static int lengthOf(int edges) {
        return (edges < 10 ? 2 : 3) + EDGE_BYTES * edges + 2 * Long.BYTES;
    }

    /** A digit has the upper half of '0', and keeps it when 6 is added. */
    private static long faultsAt(byte[] text, int at, long pattern) {
        long word = (long) WORD.get(text, at);
        return ((word ^ pattern) | ((word + 6 * EACH_PAIR) ^ pattern)) & ~(0x0F * EACH_PAIR);
    }
}
