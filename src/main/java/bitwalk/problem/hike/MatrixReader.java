package bitwalk.problem.hike;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one matrix of colours.
 *
 * <p>Contest solutions take the next n * n characters wherever they stand, and digits are colours too. So after a
 * short row they swallow the next case's header and answer a case that nobody wrote. This reader takes the same
 * characters, but watches the line breaks, and accepts an odd layout only where it can't be such damage.
 */
final class MatrixReader {
    private final TokenReader tokens;
    private final int n;
    private final long headerLine;
    private final byte[] colours;

    private @Nullable Fault firstOddity;
    private int brokenRows;
    private boolean rowsShareLines;
    private boolean digitAfterBreak;

    MatrixReader(TokenReader tokens, int n, long headerLine) {
        this.tokens = tokens;
        this.n = n;
        this.headerLine = headerLine;
        this.colours = ColourMatrix.roomFor(n);
    }

    ColourMatrix read() throws IOException, BadInputException {
        if (tokens.line() != headerLine && tokens.hasMoreOnLine() && tokens.hasDigitNext()) {
            throw tokens.unexpected("the end of the line after the three pieces");
        }
        try {
            for (int row = 0; row < n; ) {
                row = readRows(row);
            }
        } catch (BadInputException e) {
            throw brokenRows > 0 ? oddity() : e;
        }
        ColourMatrix matrix = new ColourMatrix(n, colours);
        checkLastRow();
        if (brokenRows > 0 && !isOnlyWrapped(matrix)) {
            throw oddity();
        }
        if (tokens.isStrict()) {
            checkPromises(matrix);
        }
        return matrix;
    }

    /** Reads one row or more, and returns the next. */
    private int readRows(int first) throws IOException, BadInputException {
        if (!tokens.hasNext()) {
            throw tokens.unexpected("row " + (first + 1) + " of " + n);
        }
        int next = first + (brokenRows > 0 ? 0 : tokens.tidyRows(colours, first * n, n, n - first));
        if (next == first) {
            readUntidyRow(next++);
        }
        tokens.expectLineEnd();
        if (next < n && tokens.hasMoreOnLine()) {
            rowsShareLines = true;
            noteOddity(next - 1, "more");
        }
        return next;
    }

    private void readUntidyRow(int row) throws IOException, BadInputException {
        boolean broken = false;
        for (int column = 0; column < n; column++) {
            if (column > 0) {
                tokens.expectBlank();
                if (!broken && !tokens.hasMoreOnLine()) {
                    broken = true;
                    brokenRows++;
                    noteOddity(row, Integer.toString(column));
                }
            }
            byte colour = tokens.character("a colour (one printable ASCII character)");
            colours[row * n + column] = colour;
            digitAfterBreak |= brokenRows > 0 && isDigit(colour);
        }
    }

    /** Whether the breaks inside rows look like the wrapping of long lines. */
    private boolean isOnlyWrapped(ColourMatrix matrix) {
        if (rowsShareLines) {
            return !digitAfterBreak && matrix.isSymmetric();
        }
        return !digitAfterBreak || brokenRows == n;
    }

    /** The last row must not be too long, nor be the next case's header standing in for a missing row. */
    private void checkLastRow() throws IOException, BadInputException {
        long line = tokens.line();
        if (tokens.hasMoreOnLine() && (!tokens.hasDigitNext() || (hasDigit(n - 1) && line != headerLine))) {
            noteOddity(n - 1, "more");
            throw brokenRows > 0 ? oddity() : new BadInputException(wrongLength(n - 1, "more"));
        }
        if (brokenRows == 0
                && n > 1
                && isDigit(colours[(n - 1) * n])
                && !hasDigit(n - 2)
                && tokens.hasNext()
                && !tokens.hasDigitNext()) {
            throw new BadInputException(
                    Fault.invalid(line, "expected row " + n + " of " + n + ", found what looks like the next case"));
        }
    }

    private void checkPromises(ColourMatrix matrix) {
        for (int from = 0; from < n && !tokens.hasFlaw(); from++) {
            for (int to = 0; to < n; to++) {
                char colour = (char) matrix.colour(from, to);
                long line = headerLine + 1 + from;
                if (colour < 'a' || colour > 'z') {
                    tokens.flaw(Fault.invalid(line, "colour '" + colour + "' is not a lower-case letter"));
                } else if (to < from && colour != matrix.colour(to, from)) {
                    tokens.flaw(Fault.invalid(
                            line,
                            "the matrix is not symmetric: row " + (from + 1) + ", column " + (to + 1)
                                    + " differs from row " + (to + 1) + ", column " + (from + 1)));
                }
            }
        }
    }

    private void noteOddity(int row, String found) {
        if (firstOddity == null) {
            firstOddity = wrongLength(row, found);
        }
    }

    private Fault wrongLength(int row, String found) {
        return Fault.invalid(tokens.line(), "expected " + n + " colours in row " + (row + 1) + ", found " + found);
    }

    private BadInputException oddity() {
        return new BadInputException(requireNonNull(firstOddity));
    }

    private boolean hasDigit(int row) {
        for (int column = 0; column < n; column++) {
            if (isDigit(colours[row * n + column])) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDigit(byte colour) {
        return colour >= '0' && colour <= '9';
    }
}
