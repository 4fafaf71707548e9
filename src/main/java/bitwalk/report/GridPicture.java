package bitwalk.report;

import bitwalk.problem.Drawing;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board as the template draws it: its start, and beside it the goal. Each is a table of rows.
 *
 * @param rows of the start
 */
record GridPicture(List<Row> rows, List<Row> goal) {
    record Row(List<Cell> cells) {}

    /** {@code kind} is a class of the style sheet: "empty", "home" or "away". */
    record Cell(String text, String kind) {}

    static GridPicture of(Drawing.Grid grid) {
        return new GridPicture(rowsOf(grid.start(), grid), rowsOf(grid.goal(), grid));
    }

    private static List<Row> rowsOf(List<Integer> tiles, Drawing.Grid grid) {
        int columns = grid.columns();
        return IntStream.range(0, tiles.size() / columns)
                .mapToObj(row -> new Row(IntStream.range(row * columns, (row + 1) * columns)
                        .mapToObj(cell -> cell(tiles.get(cell), grid.goal().get(cell)))
                        .toList()))
                .toList();
    }

    private static Cell cell(int tile, int wanted) {
        return tile == 0 ? new Cell("", "empty") : new Cell(Integer.toString(tile), tile == wanted ? "home" : "away");
    }
}
