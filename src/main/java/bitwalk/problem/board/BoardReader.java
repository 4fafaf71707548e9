package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board. A wrong tile or too large a size is a flaw, after which the next board is read. A wrong number of rows or
 * columns is thrown, since the next board's start is then unknown, unless each board has a line of its own.
 */
final class BoardReader {
    private static final String SIZE = "a board's size, as 'N' or 'ROWS COLUMNS'";
    private static final String TILE = "a tile, or 0, x or _ for the empty cell";
    private static final String ONE_LAYOUT = "all boards of a file must be laid out like its first";

    private final TokenReader tokens;
    private final Lines lines;
    private final Goal goal;

    private BoardReader(TokenReader tokens, Lines lines, Goal goal) {
        this.tokens = tokens;
        this.lines = lines;
        this.goal = goal;
    }

    static @Nullable Case read(TokenReader tokens, Layout layout, Goal goal) throws IOException, BadInputException {
        if (tokens.isStrict() && layout != Layout.SIZED) {
            tokens.flaw("the board has no size line");
        }
        try (Lines lines = new Lines(tokens)) {
            BoardReader reader = new BoardReader(tokens, lines, goal);
            Line first = lines.take();
            return switch (layout) {
                case SIZED -> reader.sized(first);
                case BARE -> reader.bare(first);
                case ONE_LINE -> reader.oneLine(first);
                case UNCLEAR ->
                    throw refusal(
                            first,
                            "this line may be a size or a row of a 2 by 2 board, and the boards are damaged either way; check that each has all its rows");
            };
        }
    }

    private @Nullable Case sized(Line header) throws IOException, BadInputException {
        Size size = header.asSize();
        if (size == null) {
            throw header.isClean()
                    ? refusal(
                            header,
                            "expected " + SIZE + ", found "
                                    + (header.count() > 2 ? header.count() + " numbers" : "a side of 0"))
                    : new BadInputException(header.strayFault(SIZE));
        }
        if (!size.fits()) {
            return skipTooLarge(header, size, 0);
        }
        Tiles tiles = new Tiles(size.cells());
        for (int row = 0; row < size.rows(); row++) {
            awaitRow(size, row);
            tiles.add(checkedRow(lines.take(), size, row));
        }
        return unlessBorrowing(header, Layout.SIZED, size.rows() + 1, tiles, size);
    }

    private @Nullable Case bare(Line first) throws IOException, BadInputException {
        Size size = new Size(first.count(), first.count());
        checkedRow(first, size, 0);
        if (first.count() == 1) {
            throw refusal(first, "expected a row of tiles, found one number; " + ONE_LAYOUT);
        }
        if (!size.fits()) {
            return skipTooLarge(first, size, 1);
        }
        Tiles tiles = new Tiles(size.cells());
        tiles.add(first);
        for (int row = 1; row < size.rows(); row++) {
            awaitRow(size, row);
            Line line = checkedRow(lines.take(), size, row);
            if (lines.stepTo(row) != lines.stepTo(1)) {
                throw refusal(
                        line, "an empty line divides the " + size.rows() + " rows of a board; one may be missing");
            }
            tiles.add(line);
        }
        Case board = unlessBorrowing(first, Layout.BARE, size.rows(), tiles, size);
        Line next = lines.pauseAfter(size.rows()) ? null : lines.get(size.rows());
        if (next != null && next.extendsBoard(size)) {
            throw refusal(next, "the board has more rows than columns; give its size on a line before it");
        }
        if (next != null && Layout.SIZED.endOfBoard(lines, 0) > size.rows()) {
            throw refusal(first, "expected a row of tiles, found a size; " + ONE_LAYOUT);
        }
        return board;
    }

    private @Nullable Case oneLine(Line line) throws IOException, BadInputException {
        Size size = line.count() > 1 ? Size.square(line.count()) : null;
        if (!line.isClean()) {
            tokens.flaw(line.strayFault(TILE));
            return null;
        }
        if (size == null) {
            tokens.flaw("expected the 4, 9 or 16 tiles of a square board, found " + line.count());
            requireNoSequel(line);
            return null;
        }
        if (!size.fits()) {
            tokens.flaw(tooLarge(line, size));
            return null;
        }
        Tiles tiles = new Tiles(size.cells());
        boolean valid = tiles.add(line);
        Case board = boardOf(tiles, size);
        if (!valid || size.rows() == 2) {
            requireNoSequel(line);
        }
        return board;
    }

    /** Throws if the next line seems to belong to the same board, as the rest of a wrapped line or as a further row. */
    private void requireNoSequel(Line line) throws IOException, BadInputException {
        Line next = lines.pauseAfter(1) ? null : lines.get(1);
        if (next == null || !next.isClean()) {
            return;
        }
        int cells = line.count() + next.count();
        Tiles joined = cells <= Size.MAX_CELLS && Size.square(cells) != null ? new Tiles(cells) : null;
        boolean wrapped = joined != null && joined.add(line) && joined.add(next);
        if (wrapped || (next.count() == line.count() && next.looksLikeRow())) {
            throw refusal(
                    line,
                    "expected a whole board on this line, but it goes on in the next; put each board on one line, or its size before its rows");
        }
    }

    private @Nullable Case unlessBorrowing(Line first, Layout layout, int taken, Tiles tiles, Size size)
            throws IOException, BadInputException {
        Case board = boardOf(tiles, size);
        if (MissingRowCheck.isPossible(lines, layout, taken)) {
            throw refusal(
                    first,
                    "a row may be missing, since another board could begin within the " + taken + " lines of this one"
                            + (layout == Layout.BARE ? "; put an empty line between the boards" : ""));
        }
        return board;
    }

    private @Nullable Case boardOf(Tiles tiles, Size size) {
        Fault fault = tiles.fault();
        if (fault != null) {
            tokens.flaw(fault);
        }
        return tokens.hasFlaw() ? null : tiles.board(size, goal);
    }

    /** Its rows are counted and not kept. */
    private @Nullable Case skipTooLarge(Line first, Size size, int rowsRead) throws IOException, BadInputException {
        if (Math.max(size.rows(), size.columns()) > Format.MAX_SKIPPED_VERTICES) {
            throw new BadInputException(tooLarge(first, size));
        }
        tokens.flaw(tooLarge(first, size));
        for (int row = rowsRead; row < size.rows(); row++) {
            awaitRow(size, row);
            checkedRow(new Line(tokens), size, row);
        }
        return null;
    }

    private void awaitRow(Size size, int row) throws IOException, BadInputException {
        if (!Line.follows(tokens)) {
            throw tokens.unexpected("row " + (row + 1) + " of a board of " + size);
        }
    }

    private static Line checkedRow(Line line, Size size, int row) throws BadInputException {
        if (!line.isClean()) {
            throw new BadInputException(line.strayFault(TILE));
        }
        if (line.count() != size.columns()) {
            throw refusal(
                    line,
                    "expected " + size.columns() + (size.columns() == 1 ? " tile" : " tiles") + " in row " + (row + 1)
                            + " of a board of " + size + ", found " + line.count());
        }
        return line;
    }

    private static Fault tooLarge(Line first, Size size) {
        return Fault.pastLimit(first.number(), "a board of " + size + "; the limit is " + Size.MAX_CELLS + " cells");
    }

    private static BadInputException refusal(Line line, String cause) {
        return new BadInputException(Fault.invalid(line.number(), cause));
    }
}
