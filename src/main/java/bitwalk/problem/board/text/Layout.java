package bitwalk.problem.board.text;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.board.model.Size;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a file lays out its boards, and so how one is read from any line on. Reading changes nothing.
 *
 * @param runs whether each character is a tile
 * @param heights for bare rows of each length, the most that a board at the file's start has. One with fewer may have lost a row
 */
record Layout(Form form, boolean runs, Map<Integer, Integer> heights) {
    private static final String TILE = "a tile, or 0, -1, x, _, - or . for the empty cell";
    private static final String SIZE = "a board's size, as 'N' or 'ROWS COLUMNS'";
    private static final String ONE_LAYOUT = "all boards of a file must be laid out like its first";

    enum Form {
        /** A line {@code N} or {@code ROWS COLUMNS}, and then the rows, or all tiles on one line. */
        SIZED(0, 0),
        LINE(0, 0),
        NUMBERED_LINE(1, 0),
        LINE_WITH_LENGTH(0, 1),
        NUMBERED_LINE_WITH_LENGTH(1, 1),
        ROWS(0, 0);

        /** The fields before and after a board that has a line to itself. */
        private final int before;

        private final int after;

        Form(int before, int after) {
            this.before = before;
            this.after = after;
        }

        boolean isLine() {
            return this != SIZED && this != ROWS;
        }
    }

    /** The way back from {@link #name}. */
    static Layout named(String name) {
        String[] words = name.split(" ", -1);
        Map<Integer, Integer> heights = new TreeMap<>();
        for (int i = 2; i < words.length; i++) {
            String[] sides = words[i].split("x", 2);
            heights.put(Integer.valueOf(sides[1]), Integer.valueOf(sides[0]));
        }
        return new Layout(Form.valueOf(words[0]), Boolean.parseBoolean(words[1]), heights);
    }

    String name() {
        StringBuilder name = new StringBuilder(form.name()).append(' ').append(runs);
        heights.forEach(
                (width, height) -> name.append(' ').append(height).append('x').append(width));
        return name.toString();
    }

    /** Line {@code at} must exist. */
    Reading read(Lines lines, int at) throws IOException {
        Line first = requireNonNull(lines.get(at));
        return form == Form.SIZED
                ? sized(lines, at, first)
                : form == Form.ROWS ? bare(lines, at, first) : alone(lines, at, first);
    }

    Tiles tilesOn(Line line) {
        return Tiles.on(line, 0, line.fields().size(), runs);
    }

    private Reading sized(Lines lines, int at, Line header) throws IOException {
        Size size = header.asSize();
        if (size == null) {
            Fault stray = Tiles.on(header, 0, header.fields().size(), false).strayFault(SIZE);
            return stray != null
                    ? Reading.failed(0, stray)
                    : Reading.refused(
                            header,
                            "expected " + SIZE + ", found "
                                    + (header.fields().size() > 2
                                            ? header.fields().size() + " numbers"
                                            : "a side of 0"));
        }
        Line next = lines.get(at + 1);
        Tiles all = next == null ? null : tilesOn(next);
        if (all != null
                && size.rows() > 1
                && all.count() > 2
                && all.stray() == null
                && all.count() == (long) size.rows() * size.columns()) {
            // With a wrong size, a first row may pass for all the tiles.
            return !size.fits()
                    ? Reading.tooLarge(2, header, size)
                    : !lines.pauseAt(at + 2) && hasHigherTiles(lines.get(at + 2), all.count(), size)
                            ? Reading.refused(header, "the board has more tiles than its size says")
                            : Reading.of(2, size, List.of(all));
        }
        return size.fits() ? rows(lines, at, at + 1, size) : Reading.tooLarge(1 + size.rows(), header, size);
    }

    /** They are a square, unless the rows up to the next break are a board of another shape. */
    private Reading bare(Lines lines, int at, Line first) throws IOException {
        int width = tilesOn(first).count();
        if (width == 1) {
            return Reading.refused(first, "expected a row of tiles, found one number; " + ONE_LAYOUT);
        }
        Size square = new Size(width, width);
        int height = 1;
        while (height * width <= Size.MAX_CELLS
                && !(height == width && isWhole(lines, at, square))
                && !lines.breakAt(at + height, at)) {
            height++;
        }
        Size size = new Size(height, width);
        Reading oblong = height > 1 && height != width && size.fits() ? rows(lines, at, at, size) : null;
        Reading reading = oblong != null && oblong.isValid()
                ? oblong
                : square.fits() ? rows(lines, at, at, square) : Reading.tooLarge(width, first, square);
        if (!reading.isValid()) {
            return reading;
        }
        if (reading.size().rows() != height) {
            return Reading.refused(
                    first,
                    height < width
                            ? "an empty line divides the " + width + " rows of this board; one may be missing"
                            : "the board has more rows than columns, but they are no permutation of its tiles");
        }
        if (height < heights.getOrDefault(width, 0) || size.equals(first.asSize())) {
            return Reading.refused(
                    first, "a board of " + size + " may be one that has lost a row; give its size on a line before it");
        }
        return width == 2 && !lines.pauseAt(at + height) && isLongerIfSized(lines, at, height)
                ? Reading.refused(first, "expected a row of tiles, found a size; " + ONE_LAYOUT)
                : reading;
    }

    /** Whether these rows are a permutation, and the next line is no further row. A small board may begin a larger one despite a pause. */
    private boolean isWhole(Lines lines, int at, Size size) throws IOException {
        int end = at + size.rows();
        Size ifSized = requireNonNull(lines.get(at)).asSize();
        return rows(lines, at, at, size).isValid()
                && ((size.rows() > 2 && lines.pauseAt(end))
                        || lines.breakAt(end, at)
                        || !(hasHigherTiles(lines.get(end), size.columns(), size)
                                || (ifSized != null && hasHigherTiles(lines.get(end), ifSized.columns(), size))));
    }

    /** Whether it is a row of this width, with a tile that a board of this size lacks. */
    private boolean hasHigherTiles(@Nullable Line line, int width, Size size) {
        return line != null
                && tilesOn(line).count() == width
                && Collections.max(tilesOn(line).values()) >= size.cells();
    }

    private boolean isLongerIfSized(Lines lines, int at, int height) throws IOException {
        Reading sized = sized(lines, at, requireNonNull(lines.get(at)));
        return sized.isValid() && sized.lines() > height;
    }

    /** The board begins on line {@code at}, and its rows on line {@code first}. */
    private Reading rows(Lines lines, int at, int first, Size size) throws IOException {
        List<Tiles> rows = new ArrayList<>();
        for (int row = 1; row <= size.rows(); row++) {
            Line line = lines.get(first + row - 1);
            if (line == null) {
                return Reading.refused(
                        requireNonNull(lines.get(first + row - 2)),
                        "expected row " + row + " of a board of " + size + ", found the end of the file");
            }
            Tiles tiles = tilesOn(line);
            if (tiles.stray() != null) {
                return Reading.failed(0, requireNonNull(tiles.strayFault(TILE)));
            }
            if (tiles.count() != size.columns()) {
                return Reading.refused(
                        line,
                        "expected " + size.columns() + (size.columns() == 1 ? " tile" : " tiles") + " in row " + row
                                + " of a board of " + size + ", found " + tiles.count());
            }
            rows.add(tiles);
        }
        return Reading.of(first - at + size.rows(), size, rows);
    }

    private Reading alone(Lines lines, int at, Line line) throws IOException {
        int end = line.fields().size() - form.after;
        boolean numbered = form.before == 0 || line.fields().get(0).matches("\\d+[.:]?");
        if (end <= form.before
                || !numbered
                || (form.after > 0 && !line.fields().get(end).matches("\\d+|-1"))) {
            return Reading.failed(
                    1,
                    Fault.invalid(
                            line.number(),
                            "expected a board with a number "
                                    + (form.before == 0 ? "after it" : form.after == 0 ? "before it" : "on each side")
                                    + "; " + ONE_LAYOUT));
        }
        Tiles tiles = Tiles.on(line, form.before, end, runs);
        Size size = tiles.shape();
        Fault stray = tiles.strayFault(TILE);
        Reading reading = stray != null
                ? Reading.failed(1, stray)
                : size == null
                        ? Reading.failed(
                                1,
                                Fault.invalid(
                                        line.number(),
                                        "expected the tiles of a square board, or rows of one length in brackets, found "
                                                + tiles.count() + (tiles.count() == 1 ? " tile" : " tiles")))
                        : size.fits() ? Reading.of(1, size, List.of(tiles)) : Reading.tooLarge(1, line, size);
        return stray == null && (!reading.isValid() || tiles.count() <= 4) && goesOn(lines, at)
                ? Reading.refused(
                        line,
                        "expected a whole board on this line, but it goes on in the next; put each board on one line, or its size before its rows")
                : reading;
    }

    /** Whether the next line seems to belong to the same board, as the rest of a wrapped line or as a further row. */
    private boolean goesOn(Lines lines, int at) throws IOException {
        Line next = lines.pauseAt(at + 1) ? null : lines.get(at + 1);
        List<Tiles> both = next == null ? List.of() : List.of(tilesOn(requireNonNull(lines.get(at))), tilesOn(next));
        return next != null
                && (Tiles.unlessPermutation(both) == null
                        || (form == Form.LINE
                                && both.get(0).count() == both.get(1).count()
                                && both.get(1).looksLikeRow()));
    }
}
