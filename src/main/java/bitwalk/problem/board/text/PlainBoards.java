package bitwalk.problem.board.text;

import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.model.Size;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a board that is nothing but numbers with single blanks, without making its {@link Lines}. It takes only what {@link
 * BoardFormat} would read as the same valid board whatever follows: that has three columns or more, so it can't have borrowed a size line.
 */
final class PlainBoards {
    static final Layout SIZED = new Layout(Layout.Form.SIZED, false, Map.of());
    static final Layout LINE = new Layout(Layout.Form.LINE, false, Map.of());

    private PlainBoards() {}

    /** Null at the first surprise, and then the reader has not moved. */
    static @Nullable BoardCase read(TokenReader tokens, Layout layout, Goal goal) {
        boolean sized = layout.form() == Layout.Form.SIZED;
        if (tokens.isStrict() || tokens.hasFlaw() || layout.runs() || !(sized || layout.form() == Layout.Form.LINE)) {
            return null;
        }
        Mark start = tokens.mark();
        int count = tokens.numberLine();
        int side = (int) Math.sqrt(count);
        Size size =
                sized && count > 0 ? new Size(tokens.numberAt(0), tokens.numberAt(count - 1)) : new Size(side, side);
        boolean plain = size.rows() > 1
                && size.columns() > 2
                && size.cells() < Long.SIZE
                && (sized ? count <= 2 : count == size.cells());
        int[] tiles = new int[plain ? size.cells() : 0];
        int perLine = sized ? size.columns() : count;
        long seen = 0;
        for (int first = 0; plain && first < tiles.length; first += perLine) {
            plain = !sized || tokens.numberLine() == perLine;
            for (int i = 0; i < perLine; i++) {
                tiles[first + i] = tokens.numberAt(i);
                seen |= 1L << Math.min(tiles[first + i], Long.SIZE - 1);
            }
        }
        if (plain && seen == (1L << tiles.length) - 1 && goal.fits(size)) {
            return BoardCase.of(size, goal, tiles);
        }
        tokens.rewind(start);
        return null;
    }

    /** The layout of a file that is just one such board, as in a table's row; else null. Leaves the reader where it was. */
    static @Nullable Layout layoutIfAlone(TokenReader tokens, Goal goal) throws IOException {
        try (Lines unused = new Lines(tokens)) {
            Layout layout = read(tokens, SIZED, goal) != null ? SIZED : read(tokens, LINE, goal) != null ? LINE : null;
            return layout == null || tokens.fallsSilent() || tokens.hasNext() ? null : layout;
        }
    }
}
