package bitwalk.problem.puzzle;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads one case.
 *
 * <p>A case is only numbers, so one with a number missing would borrow from the next case and might still look valid.
 * This reader watches the line breaks, and accepts a break inside an edge or the list of pieces only where it can't be
 * such damage.
 */
final class PuzzleReader {
    private static final int CONTEST_EDGES = 36;

    private final TokenReader tokens;
    private final LastGraph last;
    private final byte[] digits;
    private int n = PuzzleCase.CONTEST_VERTICES;
    private int edges;
    private long firstLine;

    /** A number that was read to see whether the first line is a header, and belongs to what follows. */
    private int heldNumber;

    private boolean holdsNumber;
    private @Nullable Fault firstBreak;
    private int numbersOnLine;
    private boolean piecesStandAlone = true;

    /** The cases of a data set often have one graph, which is then built once. */
    static final class LastGraph {
        private byte[] digits = {};
        private byte[] edges = {};
        private int length;
        private @Nullable Graph graph;
    }

    PuzzleReader(TokenReader tokens, LastGraph last) {
        if (last.digits.length == 0) {
            last.digits = new byte[2 * CONTEST_EDGES];
            last.edges = new byte[2 * CONTEST_EDGES];
        }
        this.tokens = tokens;
        this.last = last;
        this.digits = last.digits;
    }

    @Nullable
    Case read() throws IOException, BadInputException {
        readHeader();
        if (n > PuzzleCase.MAX_VERTICES) {
            skipTooLarge();
            return null;
        }
        try {
            boolean quick = !tokens.isStrict() && !holdsNumber && edges <= CONTEST_EDGES;
            Graph graph = quick && tokens.digitLines(digits, edges, 2, n) ? graphOfDigits() : readEdges();
            long start = quick && firstBreak == null && tokens.digitLines(digits, 1, n - 1, n)
                    ? piecesOfDigits()
                    : readPieces();
            checkEnd();
            return tokens.hasFlaw() ? null : new PuzzleCase(graph, start);
        } catch (BadInputException e) {
            throw firstBreak == null || e.fault().tooLarge() ? e : new BadInputException(firstBreak);
        }
    }

    private void readHeader() throws IOException, BadInputException {
        boolean startsLine = tokens.atLineStart();
        edges = tokens.number("the number of edges");
        firstLine = tokens.line();
        tokens.expectLineEnd();
        if (tokens.hasMoreOnLine()) {
            heldNumber = tokens.number("a vertex");
            holdsNumber = !startsLine || tokens.hasMoreOnLine();
            if (!holdsNumber) {
                n = edges;
                edges = heldNumber;
            }
        }
        if (n < PuzzleCase.MIN_VERTICES || edges < 0) {
            throw new BadInputException(Fault.invalid(
                    firstLine,
                    edges < 0
                            ? "expected 0 or more edges, found " + edges
                            : "expected " + PuzzleCase.MIN_VERTICES + " or more vertices in the header 'N M', found "
                                    + n));
        }
        if (tokens.isStrict() && edges > CONTEST_EDGES) {
            tokens.flaw(edges + " edges; the contest allows " + CONTEST_EDGES);
        }
    }

    private Graph graphOfDigits() {
        if (last.graph == null
                || last.graph.size() != n
                || !Arrays.equals(digits, 0, 2 * edges, last.edges, 0, last.length)) {
            int[] neighbours = new int[n];
            for (int edge = 0; edge < edges; edge++) {
                Graph.join(neighbours, digits[2 * edge], digits[2 * edge + 1]);
            }
            last.graph = new Graph(neighbours);
            last.length = 2 * edges;
            System.arraycopy(digits, 0, last.edges, 0, last.length);
        }
        return last.graph;
    }

    private long piecesOfDigits() {
        long position = 0;
        for (int piece = 1; piece < n; piece++) {
            position = withPiece(position, piece, digits[piece - 1]);
        }
        return position;
    }

    private Graph readEdges() throws IOException, BadInputException {
        int[] neighbours = new int[n];
        for (int edge = 0; edge < edges; edge++) {
            int u = vertex("the first vertex of an edge");
            tokens.expectBlank();
            if (!tokens.hasMoreOnLine()) {
                noteBreak("expected 2 vertices for edge " + (edge + 1) + " of " + edges + ", found 1");
            }
            int v = vertex("the second vertex of an edge");
            if (tokens.isStrict() && (u == v || (neighbours[u] & (1 << v)) != 0)) {
                tokens.flaw("edge " + (u + 1) + " " + (v + 1) + (u == v ? " is a loop" : " is repeated")
                        + ", which the contest forbids");
            }
            tokens.expectLineEnd();
            Graph.join(neighbours, u, v);
        }
        return new Graph(neighbours);
    }

    private long readPieces() throws IOException, BadInputException {
        long position = 0;
        for (int piece = 1; piece < n; piece++) {
            if (piece > 1) {
                tokens.expectBlank();
                if (!tokens.hasMoreOnLine()) {
                    noteBreak("expected the vertices of " + (n - 1) + " pieces after " + edgesText() + ", found "
                            + (piece - 1));
                }
            }
            int vertex = vertex("the vertex of a piece");
            piecesStandAlone &= numbersOnLine == 1;
            position = withPiece(position, piece, vertex);
        }
        tokens.expectLineEnd();
        return position;
    }

    private long withPiece(long position, int piece, int vertex) {
        int occupant = Position.pieceOn(position, vertex);
        if (occupant != 0) {
            tokens.flaw("pieces " + occupant + " and " + piece + " both stand on vertex " + (vertex + 1));
        }
        return position | Position.placed(piece, vertex);
    }

    private void checkEnd() throws IOException, BadInputException {
        if (tokens.hasMoreOnLine() && tokens.line() != firstLine) {
            throw tokens.unexpected("the end of the line after " + edgesText() + " and " + (n - 1) + " pieces");
        }
        if (firstBreak != null) {
            // A last line of one or two numbers may be the header of the next case.
            boolean onlyWrapped = numbersOnLine > 2 || piecesStandAlone || !tokens.hasNext();
            if (tokens.hasFlaw() || !onlyWrapped) {
                throw new BadInputException(firstBreak);
            }
        }
    }

    private int vertex(String what) throws IOException, BadInputException {
        if (holdsNumber) {
            holdsNumber = false;
            numbersOnLine = 2;
            return tokens.checkedVertex(heldNumber, n);
        }
        numbersOnLine = tokens.hasNext() && tokens.atLineStart() ? 1 : numbersOnLine + 1;
        return tokens.vertex(what, n);
    }

    private String edgesText() {
        return edges + (edges == 1 ? " edge" : " edges");
    }

    private void noteBreak(String cause) {
        if (firstBreak == null) {
            firstBreak = Fault.invalid(tokens.line(), cause);
        }
    }

    private void skipTooLarge() throws IOException, BadInputException {
        Fault fault = Format.tooManyVertices(firstLine, n, PuzzleCase.MAX_VERTICES);
        boolean whole = n <= Format.MAX_SKIPPED_VERTICES;
        for (int edge = 0; whole && edge < edges; edge++) {
            whole = skipLine() == 2;
        }
        if (!whole || skipLine() != n - 1) {
            throw new BadInputException(fault);
        }
        tokens.flaw(fault);
    }

    private long skipLine() throws IOException {
        long words = 0;
        for (boolean more = tokens.hasNext(); more; more = tokens.hasMoreOnLine()) {
            tokens.word();
            words++;
        }
        return words;
    }
}
