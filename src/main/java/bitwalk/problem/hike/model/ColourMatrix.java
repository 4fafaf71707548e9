package bitwalk.problem.hike.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bitwalk.problem.Dice;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * The colour of every edge, row after row. It is read by words of eight colours, so a row's last word may run on into the
 * next row, or into the spare bytes after the last.
 */
public final class ColourMatrix {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    private final int size;
    private final byte[] colours;

    /** Its {@link #hash}, if {@link #hashTogether} has worked that out; else 0. */
    private long knownHash;

    /** Takes over {@code colours}, which came from {@link #roomFor}. */
    public ColourMatrix(int size, byte[] colours) {
        this.size = size;
        this.colours = colours;
    }

    /** Asks for the colours row by row. */
    public static ColourMatrix of(int size, IntBinaryOperator colour) {
        byte[] colours = roomFor(size);
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                colours[from * size + to] = (byte) colour.applyAsInt(from, to);
            }
        }
        return new ColourMatrix(size, colours);
    }

    /** Asks once for each edge, with {@code to <= from}. */
    public static ColourMatrix symmetric(int size, IntBinaryOperator colour) {
        ColourMatrix matrix = new ColourMatrix(size, roomFor(size));
        for (int from = 0; from < size; from++) {
            for (int to = 0; to <= from; to++) {
                matrix.paint(from, to, colour.applyAsInt(from, to));
            }
        }
        return matrix;
    }

    public static byte[] roomFor(int size) {
        return new byte[size * size + Long.BYTES - 1];
    }

    public int size() {
        return size;
    }

    public int colour(int from, int to) {
        return colours[from * size + to];
    }

    /** The colour of the edges that a piece may cross: that between the other two. */
    public int colourFor(long triple, int piece) {
        return colour(Triple.firstOther(triple, piece), Triple.secondOther(triple, piece));
    }

    /** The colours from one vertex to eight, the first lowest. */
    private long eightColours(int from, int first) {
        return (long) WORD.get(colours, from * size + first);
    }

    /** A copy with one edge recoloured, both ways. */
    public ColourMatrix recoloured(int from, int to, int colour) {
        ColourMatrix copy = new ColourMatrix(size, colours.clone());
        copy.paint(from, to, colour);
        return copy;
    }

    /** The graph with every edge turned round. It is written in bands of eight rows, which stay in the cache. */
    public ColourMatrix transposed() {
        byte[] turned = roomFor(size);
        for (int first = 0; first < size; first += 8) {
            int rows = Math.min(8, size - first);
            for (int from = 0; from < size; from++) {
                long eight = eightColours(from, first);
                for (int row = 0; row < rows; row++) {
                    turned[(first + row) * size + from] = (byte) (eight >>> (8 * row));
                }
            }
        }
        return new ColourMatrix(size, turned);
    }

    /** Orders two vertices by the colours of the edges that leave them. */
    public int compareRows(int one, int other) {
        return Arrays.compare(colours, one * size, (one + 1) * size, colours, other * size, (other + 1) * size);
    }

    /** The graph on the listed vertices, numbered by their place in the list. */
    public ColourMatrix induced(int[] vertices) {
        return of(vertices.length, (from, to) -> colour(vertices[from], vertices[to]));
    }

    /** The colours in use, in rising order. */
    public int[] palette() {
        return IntStream.range(0, size * size)
                .map(i -> colour(i / size, i % size))
                .distinct()
                .sorted()
                .toArray();
    }

    /** Compares blocks of 8 by 8 with their mirror images. The last blocks overlap those before them. */
    public boolean isSymmetric() {
        if (size < 8) {
            return isSymmetricEdgeByEdge();
        }
        for (int row = 0; row < size; row += 8) {
            for (int column = 0; column <= row; column += 8) {
                if (!isMirrored(Math.min(row, size - 8), Math.min(column, size - 8))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Whether some edge has the colour of the loop at its end. The last move of any solution goes along such an edge,
     * so without one the pieces never meet. Compares eight edges at a time.
     */
    public boolean hasLastMove() {
        for (int first = 0; first < size; first += 8) {
            long loops = eightLoops(first);
            int end = Math.min(first + 8, size);
            long differences = differencesInAll(0, first, first, loops) & differencesInAll(end, size, first, loops);
            for (int from = first; from < end; from++) {
                long ownLoop = 0x80L << (8 * (from - first));
                differences &= differences(eightColours(from, first), loops) | ownLoop;
            }
            if ((~differences & (EACH_BYTE << 7)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The top bit of each byte in which all of these rows differ from a word, in eight columns. */
    private long differencesInAll(int fromRow, int toRow, int first, long word) {
        long differences = -1;
        for (int at = fromRow * size + first, end = toRow * size; at < end; at += size) {
            differences &= differences((long) WORD.get(colours, at), word);
        }
        return differences;
    }

    /** One word of the mask of the vertices to which an edge of this colour leads. */
    public long neighbours(int from, int colour, int word) {
        int count = Math.min(Long.SIZE, size - word * Long.SIZE);
        long mask = 0;
        for (int bit = 0; bit < count; bit += 8) {
            mask |= equalBytes(eightColours(from, word * Long.SIZE + bit), colour * EACH_BYTE) << bit;
        }
        return mask & (-1L >>> (Long.SIZE - count));
    }

    /** The rows as the contest writes them. */
    String text() {
        int length = 2 * size * size;
        byte[] text = new byte[length + Long.BYTES];
        for (int at = 0; at < length; at += Long.BYTES) {
            // Four colours are spread to every other byte, with blanks between them.
            long four = (long) WORD.get(colours, at / 2) & 0xFFFFFFFFL;
            four = (four | (four << 16)) & 0x0000FFFF0000FFFFL;
            WORD.set(text, at, ((four | (four << 8)) & 0x00FF00FF00FF00FFL) | 0x2000200020002000L);
        }
        for (int end = 2 * size - 1; end < length; end += 2 * size) {
            text[end] = '\n';
        }
        return new String(text, 0, length, ISO_8859_1);
    }

    public long hash() {
        long hash = size;
        for (int from = 0; from < size && knownHash == 0; from++) {
            for (int first = 0; first < size; first += 8) {
                hash = mixedInto(hash, from, first);
            }
        }
        return knownHash == 0 ? hash : knownHash;
    }

    /** Each step of a hash waits for the one before, so four matrices of one size take hardly longer than one. */
    public static void hashTogether(ColourMatrix a, ColourMatrix b, ColourMatrix c, ColourMatrix d) {
        int size = a.size;
        if (b.size != size || c.size != size || d.size != size) {
            return;
        }
        long ofA = size;
        long ofB = size;
        long ofC = size;
        long ofD = size;
        for (int from = 0; from < size; from++) {
            for (int first = 0; first < size; first += 8) {
                ofA = a.mixedInto(ofA, from, first);
                ofB = b.mixedInto(ofB, from, first);
                ofC = c.mixedInto(ofC, from, first);
                ofD = d.mixedInto(ofD, from, first);
            }
        }
        a.knownHash = ofA;
        b.knownHash = ofB;
        c.knownHash = ofC;
        d.knownHash = ofD;
    }

    private long mixedInto(long hash, int from, int first) {
        long withinRow = -1L >>> (8 * Math.max(0, first + 8 - size));
        return Dice.mix(hash ^ (eightColours(from, first) & withinRow));
    }

    private boolean isSymmetricEdgeByEdge() {
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < from; to++) {
                if (colour(from, to) != colour(to, from)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The colours of eight loops. Past the last vertex they are 7F, which matches neither a colour nor a spare byte. */
    private long eightLoops(int first) {
        long loops = 0x7F * EACH_BYTE;
        for (int vertex = Math.min(first + 8, size) - 1; vertex >= first; vertex--) {
            loops = (loops << 8) | colour(vertex, vertex);
        }
        return loops;
    }

    /** One bit for each byte in which two words agree. No byte may have its top bit set. */
    private static long equalBytes(long one, long other) {
        return ((~differences(one, other) & (EACH_BYTE << 7)) * 0x0002040810204081L) >>> 56;
    }

    /** The top bit of each byte tells whether two words differ in it. No byte may have its top bit set. */
    private static long differences(long one, long other) {
        return (one ^ other) + 0x7F * EACH_BYTE;
    }

    /** Transposes a block in three rounds, which swap squares of side 4, 2 and 1. */
    private boolean isMirrored(int row, int column) {
        long halves = 0x00000000FFFFFFFFL;
        long quarters = 0x0000FFFF0000FFFFL;
        long bytes = 0x00FF00FF00FF00FFL;
        long a0 = lower(eightColours(row, column), eightColours(row + 4, column), halves, 32);
        long a4 = upper(eightColours(row, column), eightColours(row + 4, column), halves, 32);
        long a1 = lower(eightColours(row + 1, column), eightColours(row + 5, column), halves, 32);
        long a5 = upper(eightColours(row + 1, column), eightColours(row + 5, column), halves, 32);
        long a2 = lower(eightColours(row + 2, column), eightColours(row + 6, column), halves, 32);
        long a6 = upper(eightColours(row + 2, column), eightColours(row + 6, column), halves, 32);
        long a3 = lower(eightColours(row + 3, column), eightColours(row + 7, column), halves, 32);
        long a7 = upper(eightColours(row + 3, column), eightColours(row + 7, column), halves, 32);
        return (pairDiffers(lower(a0, a2, quarters, 16), lower(a1, a3, quarters, 16), column, row, bytes)
                        | pairDiffers(upper(a0, a2, quarters, 16), upper(a1, a3, quarters, 16), column + 2, row, bytes)
                        | pairDiffers(lower(a4, a6, quarters, 16), lower(a5, a7, quarters, 16), column + 4, row, bytes)
                        | pairDiffers(upper(a4, a6, quarters, 16), upper(a5, a7, quarters, 16), column + 6, row, bytes))
                == 0;
    }

    private long pairDiffers(long first, long second, int from, int to, long bytes) {
        return (lower(first, second, bytes, 8) ^ eightColours(from, to))
                | (upper(first, second, bytes, 8) ^ eightColours(from + 1, to));
    }

    /** The masked parts of two words, interleaved. */
    private static long lower(long first, long second, long mask, int shift) {
        return (first & mask) | ((second & mask) << shift);
    }

    /** The other parts of two words, interleaved. */
    private static long upper(long first, long second, long mask, int shift) {
        return ((first >>> shift) & mask) | (second & ~mask);
    }

    private void paint(int from, int to, int colour) {
        colours[from * size + to] = (byte) colour;
        colours[to * size + from] = (byte) colour;
    }
}
