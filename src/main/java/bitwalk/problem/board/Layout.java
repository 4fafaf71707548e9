package bitwalk.problem.board;

import static java.util.Objects.requireNonNull;

import bitwalk.text.TokenReader;
import java.io.IOException;

/**
 * How a file lays out its boards. Many lines could belong to several layouts, so the start of a file decides for all of it.
 */
enum Layout {
    /** A line {@code N} or {@code ROWS COLUMNS}, and then the rows. */
    SIZED,
    /** Only the rows, of a square board. */
    BARE,
    /** A square board on each line. */
    ONE_LINE,
    /** The first line is two numbers, and what follows doesn't show whether they are a size or a row. */
    UNCLEAR;

    /** A line of four tiles takes this many lines to judge, since two rows of a 4 by 4 board may both have low tiles. */
    private static final int LINES_TO_JUDGE = 4;

    /** The widest square board that fits has rows of this many tiles. */
    private static final int LONGEST_ROW = 4;

    private static final Size TWO_BY_TWO = new Size(2, 2);

    /** Leaves the reader where it was. */
    static Layout of(TokenReader tokens) throws IOException {
        try (Lines lines = new Lines(tokens)) {
            Line first = lines.get(0);
            if (first == null) {
                return SIZED;
            }
            if (first.count() <= 2) {
                return first.count() == 2 && first.isClean() ? afterTwoNumbers(first, lines) : SIZED;
            }
            return hasRows(first, lines) ? BARE : ONE_LINE;
        }
    }

    /** The index of the line after the valid board that begins at {@code first} in this layout; or 0 if none does. */
    int endOfBoard(Lines lines, int first) throws IOException {
        Line line = lines.get(first);
        if (line == null) {
            return 0;
        }
        Size size = this == SIZED ? line.asSize() : new Size(line.count(), line.count());
        int rows = this == SIZED ? first + 1 : first;
        return size != null && line.isClean() && lines.areBoard(rows, size) ? rows + size.rows() : 0;
    }

    /**
     * The two numbers are a size, or the first row of a 2 by 2 board. A damaged board of 3 by 2 or 2 by 3 may begin like a
     * valid one of 2 by 2, so they count as a row only if the file's end, an empty line or another such board follows.
     */
    private static Layout afterTwoNumbers(Line first, Lines lines) throws IOException {
        Size size = first.asSize();
        if (size == null) {
            return BARE;
        }
        Line second = lines.get(1);
        boolean mayBeRows =
                Math.max(size.rows(), size.columns()) < TWO_BY_TWO.cells() && second != null && second.isRow(2);
        if (!mayBeRows || SIZED.endOfBoard(lines, 0) > 0) {
            return SIZED;
        }
        if (lines.areBoard(0, TWO_BY_TWO)) {
            return lines.endAt(2) || lines.stepTo(2) > lines.stepTo(1) || BARE.endOfBoard(lines, 2) > 0
                    ? BARE
                    : UNCLEAR;
        }
        // The first board is damaged either way, so the second must tell.
        for (int next = 1; next <= size.rows() + 2; next++) {
            if (SIZED.endOfBoard(lines, next) > 0) {
                return SIZED;
            }
        }
        return BARE.endOfBoard(lines, 2) > 0 ? BARE : lines.endAt(size.rows() + 1) ? SIZED : UNCLEAR;
    }

    /** Whether a board's rows have a line each. On a pipe, a long line before a pause is taken for a whole board. */
    private static boolean hasRows(Line first, Lines lines) throws IOException {
        boolean isLong = first.count() > LONGEST_ROW;
        for (int index = 0; index < (isLong ? 2 : LINES_TO_JUDGE); index++) {
            Line line = isLong && lines.pauseAfter(index) ? null : lines.get(index);
            if (line != null && Math.abs(line.count() - first.count()) <= 1 && line.looksLikeRow()) {
                return true;
            }
        }
        return first.count() == 3
                && Size.square(lines.endAt(1) ? 3 : requireNonNull(lines.get(1)).count()) == null;
    }
}
