package bitwalk.problem.hike;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line {@code n p1 p2 p3} and n rows of n colours; a {@code 0} ends the file. */
public final class HikeFormat implements Format {
    public static final HikeFormat INSTANCE = new HikeFormat();

    private static final Optional<String> END_MARK = Optional.of("0");

    private HikeFormat() {}

    @Override
    public Optional<String> endMark() {
        return END_MARK;
    }

    @Override
    public int affinity(int numbersOnFirstLine) {
        return numbersOnFirstLine == 4 ? 2 : 0;
    }

    @Override
    public @Nullable Case read(TokenReader tokens) throws IOException, BadInputException {
        int n = tokens.number("the number of vertices");
        long firstLine = tokens.line();
        if (n < 1) {
            throw new BadInputException(Fault.invalid(firstLine, "expected 1 or more vertices, found " + n));
        }
        if (tokens.isStrict() && n > HikeCase.CONTEST_VERTICES) {
            tokens.flaw(n + " vertices; the contest allows " + HikeCase.CONTEST_VERTICES);
        }
        if (n > HikeCase.MAX_VERTICES) {
            skipTooLarge(tokens, n);
            return null;
        }
        long start = Triple.of(piece(tokens, n), piece(tokens, n), piece(tokens, n));
        tokens.expectLineEnd();
        ColourMatrix matrix = new MatrixReader(tokens, n, firstLine).read();
        return tokens.hasFlaw() ? null : new HikeCase(matrix, start);
    }

    /** {@link MatrixReader} refuses nothing in a matrix that has no digit, and a row on each line. */
    @Override
    public long skip(TokenReader tokens) throws IOException, BadInputException {
        int n = tokens.number("the number of vertices");
        for (int piece = 0; piece < 3; piece++) {
            piece(tokens, n);
        }
        return n > 0 && n <= HikeCase.MAX_VERTICES && tokens.skipLetterRows(n) ? HikeCase.effortOf(n) : 0;
    }

    private static int piece(TokenReader tokens, int n) throws IOException, BadInputException {
        tokens.expectBlank();
        return tokens.vertex("the vertex of a piece", n);
    }

    private static void skipTooLarge(TokenReader tokens, int n) throws IOException, BadInputException {
        Fault fault = Format.tooManyVertices(tokens.line(), n, HikeCase.MAX_VERTICES);
        // The header's line has three more characters at least; then come n lines of exactly n.
        boolean whole = n <= MAX_SKIPPED_VERTICES && skipLine(tokens) >= 3;
        for (int row = 0; whole && row < n; row++) {
            whole = tokens.hasNext() && skipLine(tokens) == n;
        }
        if (!whole) {
            throw new BadInputException(fault);
        }
        tokens.flaw(fault);
    }

    private static long skipLine(TokenReader tokens) throws IOException {
        long characters = 0;
        try {
            for (; tokens.hasMoreOnLine(); characters++) {
                tokens.character("a colour");
            }
            return characters;
        } catch (BadInputException e) {
            return -1;
        }
    }
}
