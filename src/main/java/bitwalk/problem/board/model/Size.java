package bitwalk.problem.board.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows and columns of a board. Its cells count from 0, row by row. */
public record Size(int rows, int columns) {
    public static final int MAX_CELLS = 100;

    /** That of the 8-puzzle. */
    public static final int USUAL_CELLS = 9;

    /** In so many ways a board can be turned and mirrored. */
    static final int IMAGES = 8;

    /** Every way to lay out so many cells. */
    public static List<Size> all(int cells) {
        return IntStream.rangeClosed(1, cells)
                .filter(rows -> cells % rows == 0)
                .mapToObj(rows -> new Size(rows, cells / rows))
                .toList();
    }

    /** Of some sizes with the same cells, the one or two that are nearest to a square. */
    public static List<Size> squarest(List<Size> sizes) {
        int side = sizes.stream().mapToInt(Size::shortSide).max().orElseThrow();
        return sizes.stream().filter(size -> size.shortSide() == side).toList();
    }

    /** The square of so many cells, if there is one. */
    public static @Nullable Size square(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells ? new Size(side, side) : null;
    }

    /** Only for a size that {@link #fits}. */
    public int cells() {
        return rows * columns;
    }

    public boolean fits() {
        return (long) rows * columns <= MAX_CELLS;
    }

    /** Whether it has one row or one column, so that no tile can pass another. */
    public boolean isStrip() {
        return shortSide() == 1;
    }

    /** The steps along rows and columns between two cells. */
    public int distance(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    /** The cell that lies up, down, left or right of this one, by the first letter; -1 past the edge. */
    public int step(int cell, char way) {
        int row = cell / columns + (way == 'D' ? 1 : way == 'U' ? -1 : 0);
        int column = cell % columns + (way == 'R' ? 1 : way == 'L' ? -1 : 0);
        return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
    }

    /** Where a cell lies in an image. Its bit 0 flips the rows, bit 1 the columns, and bit 2 then swaps rows with columns. */
    int placeIn(int image, int cell) {
        int row = (image & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (image & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        return (image & 4) == 0 ? row * columns + column : column * rows + row;
    }

    public List<Integer> neighbours(int cell) {
        List<Integer> cells = new ArrayList<>(4);
        for (char way : new char[] {'U', 'L', 'R', 'D'}) {
            if (step(cell, way) >= 0) {
                cells.add(step(cell, way));
            }
        }
        return cells;
    }

    private int shortSide() {
        return Math.min(rows, columns);
    }

    @Override
    public String toString() {
        return rows + " by " + columns;
    }
}
