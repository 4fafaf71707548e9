package bitwalk.problem.board;

import static java.util.Objects.requireNonNull;

import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines from the start of a board on, counted from 0 and without the empty ones. Some are taken, and those after them can
 * be looked at. Closing leaves the reader behind the last that was taken.
 */
final class Lines implements AutoCloseable {
    private final TokenReader tokens;
    private final List<Line> known = new ArrayList<>();

    /** Where the looking ahead began, and the flaw that had been noted by then. */
    private @Nullable Mark behindTaken;

    private @Nullable Fault flawOfTaken;

    Lines(TokenReader tokens) {
        this.tokens = tokens;
    }

    /** The next line, which must exist. No line may have been looked at. */
    Line take() throws IOException {
        Line line = new Line(tokens);
        known.add(line);
        return line;
    }

    /** Null past the end of the file. */
    @Nullable
    Line get(int index) throws IOException {
        if (index >= known.size() && behindTaken == null) {
            flawOfTaken = tokens.takeFlaw();
            behindTaken = tokens.pin();
        }
        while (index >= known.size() && Line.follows(tokens)) {
            known.add(new Line(tokens));
        }
        return index < known.size() ? known.get(index) : null;
    }

    /** Whether the lines so far are all that a pipe's writer has to say for now. It may be waiting for their answer. */
    boolean pauseAfter(int count) throws IOException {
        return known.size() == count && tokens.fallsSilent();
    }

    /** Whether nothing but text comes from this line on, as far as the line itself shows. */
    boolean endAt(int index) throws IOException {
        Line line = get(index);
        return line == null || !line.isClean();
    }

    /** How far below the line before it this one stands: 1 if no empty line is between them. Both must exist. */
    long stepTo(int index) throws IOException {
        return requireNonNull(get(index)).number()
                - requireNonNull(get(index - 1)).number();
    }

    /** Whether the lines from {@code first} on are the rows of a valid board of this size. */
    boolean areBoard(int first, Size size) throws IOException {
        if (!size.fits()) {
            return false;
        }
        Tiles tiles = new Tiles(size.cells());
        for (int row = 0; row < size.rows(); row++) {
            Line line = get(first + row);
            if (line == null || !line.isRow(size.columns()) || !tiles.add(line)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        if (behindTaken != null) {
            tokens.rewind(behindTaken);
            tokens.unpin();
            tokens.flaw(flawOfTaken);
        }
    }
}
