package bitwalk.problem.puzzle.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Spells a case in the contest's layout. It fills an array, which is several times as quick as an append for each number. */
final class PuzzleText {
    /** Two digits, and a blank or a line end. */
    private static final int NUMBER_BYTES = 3;

    private final byte[] bytes;
    private int length;

    private PuzzleText(int numbers) {
        bytes = new byte[numbers * NUMBER_BYTES];
    }

    static void write(PuzzleCase puzzle, StringBuilder out) {
        Graph graph = puzzle.graph();
        int n = graph.size();
        int edges = graph.edgeCount();
        PuzzleText text = new PuzzleText(2 * edges + (n - 1));
        if (n != PuzzleCase.CONTEST_VERTICES) {
            out.append(n).append(' ');
        }
        out.append(edges).append('\n');
        for (int low = 0; low < n; low++) {
            for (int higher = graph.neighbours(low) & (-1 << low); higher != 0; higher &= higher - 1) {
                text.add(low + 1, ' ');
                text.add(Graph.lowest(higher) + 1, '\n');
            }
        }
        long vertices = verticesByPiece(puzzle.start(), n);
        for (int piece = 1; piece < n; piece++) {
            text.add(Position.pieceOn(vertices, piece) + 1, piece == n - 1 ? '\n' : ' ');
        }
        out.append(new String(text.bytes, 0, text.length, ISO_8859_1));
    }

    /** The inverse permutation, packed like a position. */
    private static long verticesByPiece(long position, int n) {
        long inverse = 0;
        for (int vertex = 0; vertex < n; vertex++) {
            inverse |= Position.placed(/* piece= */ vertex, /* vertex= */ Position.pieceOn(position, vertex));
        }
        return inverse;
    }

    /** The number is a vertex, so it has two digits at most. */
    private void add(int number, char after) {
        if (number >= 10) {
            bytes[length++] = (byte) ('0' + number / 10);
        }
        bytes[length++] = (byte) ('0' + number % 10);
        bytes[length++] = (byte) after;
    }
}
