package bitwalk.problem.board;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows and columns of a board. Its cells count from 0, row by row. */
record Size(int rows, int columns) {
    static final int MAX_CELLS = 16;

    /** That of the 8-puzzle. */
    static final int USUAL_CELLS = 9;

    /** Every way to lay out so many cells. */
    static List<Size> all(int cells) {
        return IntStream.rangeClosed(1, cells)
                .filter(rows -> cells % rows == 0)
                .mapToObj(rows -> new Size(rows, cells / rows))
                .toList();
    }

    /** Of those, the one or two that are nearest to a square. */
    static List<Size> squarest(int cells) {
        int side = all(cells).stream().mapToInt(Size::shortSide).max().orElseThrow();
        return all(cells).stream().filter(size -> size.shortSide() == side).toList();
    }

    /** The square of so many cells, if there is one. */
    static @Nullable Size square(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells ? new Size(side, side) : null;
    }

    /** Only for a size that {@link #fits}. */
    int cells() {
        return rows * columns;
    }

    boolean fits() {
        return (long) rows * columns <= MAX_CELLS;
    }

    /** Whether it has one row or one column, so that no tile can pass another. */
    boolean isStrip() {
        return shortSide() == 1;
    }

    /** The steps along rows and columns between two cells. */
    int distance(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    List<Integer> neighbours(int cell) {
        return IntStream.range(0, cells())
                .filter(other -> distance(cell, other) == 1)
                .boxed()
                .toList();
    }

    private int shortSide() {
        return Math.min(rows, columns);
    }

    @Override
    public String toString() {
        return rows + " by " + columns;
    }
}
